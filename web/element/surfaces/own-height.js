// A picture has a height of its own. The style sheets give it a --room to aim for, in em, and hear
// back through --took. A strip may instead be sized from outside.

/** The height to aim for, in pixels, or 0 where the box is sized from outside. @param {HTMLElement} node */
export function roomOf(node) {
  const style = getComputedStyle(node);
  const ems = Number.parseFloat(style.getPropertyValue('--room'));
  if (!ems) return 0;
  // The greatest height is the author's --stone-game-height, in any unit.
  return Number.parseFloat(style.maxHeight) || ems * Number.parseFloat(style.fontSize);
}

/** Asks for a height. A figure that is itself given one may grant more or less.
 * @param {HTMLElement} node @param {number} height */
export const askFor = (node, height) => node.style.setProperty('--took', `${Math.ceil(height)}px`);
