// A lesson's sections: arriving at one, and marking the present one in the contents.
import { nextTurn } from '../../src/lib/slices.js';

/** A figure learns its height only when it is drawn, and left to itself it waits until the reader
 * comes near. Drawing them all now keeps the page still while she reads. */
async function drawFigures() {
  await customElements.whenDefined('stone-game');
  for (const figure of document.querySelectorAll('stone-game')) {
    await nextTurn();
    if (figure.offsetParent) await figure.ready;
  }
}

/** The figures may push the heading that a link led to out of place, so the page goes to it again. */
export async function holdAnchor() {
  let hasMoved = false;
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, () => (hasMoved = true), { once: true, passive: true });
  await drawFigures();
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  // After a reload or Back, the browser returns to where she was reading.
  if (arrival?.type === 'navigate' && !hasMoved)
    document.querySelector(':target')?.scrollIntoView();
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
