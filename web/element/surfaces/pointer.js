/** Where an event is within a node, as fractions of its sides, whatever transform the page applies.
 * @param {MouseEvent} event @param {Element} node */
export function shareOf({ clientX, clientY }, node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: Math.max(0, (clientX - left) / width), y: Math.max(0, (clientY - top) / height) };
}

// Browsers count clicks up to half a second apart as a run, and people click on purpose faster than that.
const DOUBLE_CLICK_MS = 250;
let lastClickAt = Number.NEGATIVE_INFINITY;

/** Not the second half of a double click, which would land on something that the reader has not yet
 * seen. @param {MouseEvent} event */
export function isFirstClick({ detail, timeStamp }) {
  const isSoon = timeStamp - lastClickAt < DOUBLE_CLICK_MS;
  lastClickAt = timeStamp;
  return detail < 2 || !isSoon;
}
