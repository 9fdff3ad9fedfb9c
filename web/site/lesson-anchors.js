// A lesson's sections: arriving at one, and marking the present one in the contents.

/** A figure learns its height only when it is drawn, which would push a heading below it out of
 * place. So the figures are drawn first, and then the page goes to it again. */
async function goToTarget() {
  const target = document.querySelector(':target');
  if (!target) return;
  let hasMoved = false;
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, () => (hasMoved = true), { once: true, passive: true });
  await customElements.whenDefined('stone-game');
  for (const figure of document.querySelectorAll('stone-game')) await figure.ready;
  if (!hasMoved) target.scrollIntoView();
}

export function holdAnchors() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  // After a reload or Back, the browser returns to where she was reading.
  if (arrival?.type === 'navigate') addEventListener('load', goToTarget);
  for (const link of document.querySelectorAll('a[href^="#"]'))
    link.addEventListener('click', () => setTimeout(goToTarget));
}

export function followSections() {
  const headings = [...document.querySelectorAll('article > h2')];
  function mark() {
    const present = headings.findLast((each) => each.getBoundingClientRect().top < innerHeight / 3);
    for (const link of document.querySelectorAll('.contents a[href^="#"]'))
      if (link.getAttribute('href') === `#${present?.id}`)
        link.setAttribute('aria-current', 'location');
      else link.removeAttribute('aria-current');
  }
  addEventListener('scroll', mark, { passive: true });
}
