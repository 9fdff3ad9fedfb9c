// A stone, and the hollow that it leaves.
import { mix } from './palette.js';

/** @import { Palette } from './palette.js' */
/** @import { Point, Shape } from './pen.js' */
/** @import { Easel } from './picture.js' */

/** @param {Easel} easel @param {Point} center @param {number} side @param {Shape['attributes']} look */
export const paintDisc = ({ pen }, { x, y }, side, look) =>
  pen.add('circle', { cx: x, cy: y, r: side / 2, fill: 'none', ...look });

/** @param {Easel} easel @param {Point} center @param {number} side @param {string} color */
export function paintStone(easel, { x, y }, side, color) {
  paintDisc(easel, { x, y }, side, { fill: color });
  paintDisc(easel, { x: x - side * 0.16, y: y - side * 0.18 }, side * 0.3, {
    fill: mix('#ffffff', color, 0.25),
  });
}

/** @param {Palette} palette */
export const stoneColor = ({ muted, background }) => mix(muted, background, 0.85);
