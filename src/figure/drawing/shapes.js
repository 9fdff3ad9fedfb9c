// The few shapes that every picture is made of.
import { inkOn, mix, valueColor } from './palette.js';
import { textWidth } from './pen.js';

/** @import { Palette } from './palette.js' */
/** @import { Pen, Point } from './pen.js' */
/** @import { Look } from './picture.js' */

/** @param {Look} look @param {Palette} palette */
export function fillOf({ outcome, value, faded }, palette) {
  if (value !== undefined)
    return faded ? mix(valueColor(value), palette.background, 0.25) : valueColor(value);
  return outcome === 'unknown' ? palette.background : palette[outcome];
}

/** @param {Look} look @param {Palette} palette */
export const inkOf = (look, palette) =>
  look.outcome === 'unknown' ? palette.muted : inkOn(fillOf(look, palette));

/**
 * Losing positions are round, so that colour is never the only sign.
 * @param {Pen} pen @param {Point} center @param {number} width @param {number} height
 * @param {Look} look @param {Palette} palette
 * @param {boolean} [isPlain] Whether it lies on the plain background, where a pale box needs no edge.
 */
export function paintShape(pen, center, width, height, look, palette, isPlain) {
  const side = Math.min(width, height);
  const fill = fillOf(look, palette);
  // The darkest values would vanish into a dark background, and a pale square into a pale band.
  const standsOut = look.outcome === 'losing' || (isPlain && look.outcome === 'winning');
  const stroke = standsOut && look.value === undefined ? undefined : palette.line;
  if (look.outcome === 'losing') pen.box(center, width, side, side / 2, { fill, stroke });
  else pen.box(center, width, height, side * 0.14, { fill, stroke });
}

/** @param {number} side */
const nodeFont = (side) => Math.max(11, side * 0.4);

/** How wide a cell must be for its number. @param {number} position @param {number} side */
export const nodeWidth = (position, side) =>
  Math.max(side, textWidth(String(position), nodeFont(side)) + side * 0.25);

/** A cell on its own, as in a tree.
 * @param {Pen} pen @param {Point} center @param {number} side @param {number} position
 * @param {Look & { selected?: boolean }} look @param {Palette} palette */
export function paintNode(pen, center, side, position, look, palette) {
  const width = nodeWidth(position, side);
  paintShape(pen, center, width, side, look, palette);
  pen.text(String(position), center, { size: nodeFont(side), color: inkOf(look, palette) });
  const radius = look.outcome === 'losing' ? side / 2 + 3 : side * 0.14 + 3;
  if (look.selected)
    pen.box(center, width + 6, side + 6, radius, { stroke: palette.text, width: 2.5 });
}

/** @param {string} text @param {number} size */
export const pillWidth = (text, size) => textWidth(text, size) + size * 0.9;

/** @param {Pen} pen @param {Point} center @param {string} text @param {number} size
 * @param {string} color @param {string} [backdrop] Makes it an outline, filled with this. */
export function paintPill(pen, center, text, size, color, backdrop) {
  const ink = backdrop ? { fill: backdrop, stroke: color } : { fill: color };
  pen.box(center, pillWidth(text, size), size + 5, size / 2 + 2.5, ink);
  pen.text(text, center, { size, color: backdrop ? color : inkOn(color), bold: true });
}

/** @param {Palette} palette */
export const bandColor = (palette) => mix(palette.accent, palette.background, 0.45);
