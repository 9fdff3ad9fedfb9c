// Functions that run in the page, on a shadow root or a body.

/** All that is written or read out, but for code and addresses. */
export function textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement?.closest('style, script, noscript, code, pre, .address'))
      texts.push(walker.currentNode.data);
  for (const name of ['aria-label', 'title', 'placeholder'])
    for (const node of root.querySelectorAll(`[${name}]`)) texts.push(node.getAttribute(name));
  return texts;
}

/** The text that leaves its button, its picture, its frame or a box that cuts it off, and the words
 * that are broken across lines. */
export function clippedIn(root) {
  const SLACK = 1.5;
  const UNSEEN = '.unseen, option, code, pre';
  const [SCROLLS_DOWN, SCROLLS_ACROSS] = ['.panel, .picture, dialog, html', '.picture'];
  const clipped = [];
  const range = document.createRange();

  function fits(rect, element) {
    // A line's box is taller than its letters.
    const [top, bottom] = [rect.top + rect.height / 4, rect.bottom - rect.height / 4];
    let [down, across] = [true, true];
    for (let box = element; box; box = box.parentElement) {
      if (box.matches(SCROLLS_DOWN)) down = false;
      if (box.matches(SCROLLS_ACROSS)) across = false;
      if (!box.matches('button, .figure, html') && getComputedStyle(box).overflow === 'visible')
        continue;
      const edge = box.getBoundingClientRect();
      if (across && (rect.left < edge.left - SLACK || rect.right > edge.right + SLACK))
        return false;
      if (down && (top < edge.top - SLACK || bottom > edge.bottom + SLACK)) return false;
      // A saved picture need not fit the page that it is measured in.
      if (box.matches('body > svg')) break;
    }
    return true;
  }

  const shows = (node) =>
    node?.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !node.closest(UNSEEN);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || !shows(node.parentElement)) continue;
    range.selectNode(node);
    if (![...range.getClientRects()].every((rect) => !rect.width || fits(rect, node.parentElement)))
      clipped.push(node.data.trim());
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) clipped.push(`broken: ${word}`);
    }
  }
  for (const control of root.querySelectorAll('select, input, button'))
    if (shows(control) && !fits(control.getBoundingClientRect(), control.parentElement))
      clipped.push(`${control.localName}: ${control.textContent.trim()}`);
  return clipped;
}
