// A stone, and the hollow that it leaves.
import { mix, playerColor } from './palette.js';

/** @import { Palette } from './palette.js' */
/** @import { Point, Shape } from './pen.js' */
/** @import { Easel } from './picture.js' */

/** The class of the hollows that the latest move left. */
export const VACATED = 'vacated';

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

/** In the colour of who took the stone. The latest move's are filled in, which tells it without motion.
 * @param {Easel} easel @param {Point} center @param {number} side
 * @param {{ pile: number, left: number }[]} turns @param {number} pile @param {number} stone */
export function paintHollow(easel, center, side, turns, pile, stone) {
  const turn = turns.findIndex((turn) => turn.pile === pile && turn.left <= stone);
  const color = playerColor(easel.palette, turn % 2);
  /** @param {number} share */
  const pale = (share) => mix(color, easel.palette.background, share);
  const look =
    turn === turns.length - 1
      ? { class: VACATED, fill: pale(0.1), stroke: color }
      : { stroke: pale(0.5) };
  paintDisc(easel, center, side, { ...look, 'stroke-dasharray': '2 3' });
}

/** @param {Palette} palette */
export const stoneColor = ({ muted, background }) => mix(muted, background, 0.85);
