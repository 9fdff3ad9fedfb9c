// Draws the nim values that a pile's moves reach, in order, so that the first gap can be seen.
import { textWidth } from './pen.js';
import { inkOf, paintShape } from './shapes.js';

/** @import { Point } from './pen.js' */
/** @import { Drawing, Easel, Look } from './picture.js' */

/**
 * @typedef {object} Working
 * @property {number} n
 * @property {Map<number, number[]>} reached Each value, with the piles one move away that have it.
 * @property {number} [value] That of n, once it is decided.
 *
 * @typedef {[first: number, last: number]} Slot One value, or several that have no room.
 */

const LEAST_SLOTS = 6;
const PITCH = { least: 46, most: 76 };
const FONT = 12;
const CAPTION_FONT = 11;
// Commas, spaces and small letters are narrower than the digits that textWidth allows for.
const CAPTION_SHARE = 0.9;

/** @param {number} value @returns {Look} */
export const lookOfValue = (value) => ({ outcome: value ? 'winning' : 'losing', value });

/** Every value up to `top`, or else 0 and those round the focus, with the rest folded.
 * @param {number} top @param {number} focus @param {number} count At least 4. @returns {Slot[]} */
export function slotsFor(top, focus, count) {
  /** @param {number} first @param {number} length @returns {Slot[]} */
  const singles = (first, length) => Array.from({ length }, (_, at) => [first + at, first + at]);
  if (top < count) return singles(0, top + 1);
  if (focus < count - 1) return [...singles(0, count - 1), [count - 1, top]];
  const length = count - 3;
  const first = Math.max(3, focus - (length >> 1));
  if (first + length >= top)
    return [[0, 0], [1, top - length - 1], ...singles(top - length, length + 1)];
  return [[0, 0], [1, first - 1], ...singles(first, length), [first + length, top]];
}

/** As many of the piles as fit. @param {Easel} easel @param {number[]} piles @param {number} width */
function whereFrom({ say }, piles, width) {
  /** @param {number} count */
  const naming = (count) =>
    `${say('mex.at', { piles: piles.slice(0, count) })}${count < piles.length ? '…' : ''}`;
  const fitting = [4, 3, 2].map(naming);
  return fitting.find((text) => textWidth(text, CAPTION_FONT * CAPTION_SHARE) < width) ?? naming(1);
}

/** @param {Easel} easel @param {Working} working @param {Slot} slot
 * @param {Point & { side: number, pitch: number }} place */
function paintSlot(easel, { reached, value }, [first, last], place) {
  const { pen, palette, say } = easel;
  const { x, y, side, pitch } = place;
  const text = first === last ? `${first}` : `${first}–${last}`;
  const font = side * 0.44;
  const width = Math.min(pitch - 8, Math.max(side, textWidth(text, font) + 8));
  /** @param {string} color @param {boolean} [bold] */
  const number = (color, bold) =>
    pen.text(text, place, { size: Math.min(font, (width - 4) / textWidth(text, 1)), color, bold });
  /** @param {string} words @param {string} color @param {boolean} [bold] */
  const caption = (words, color, bold) => {
    const size = Math.min(CAPTION_FONT, pitch / textWidth(words, CAPTION_SHARE));
    pen.text(words, { x, y: y + side / 2 + 11 }, { size, color, bold });
  };
  const piles = reached.get(first);
  if (first < last) {
    const count = [...reached.keys()].filter((seen) => seen >= first && seen <= last).length;
    const share = count > last - first ? 'all' : count ? 'some' : 'none';
    const fill = share === 'all' ? palette.winning : undefined;
    pen.box(place, width, side, 5, { fill, stroke: palette.line, dashed: !fill });
    number(count ? palette.text : palette.muted);
    caption(say(`mex.${share}`), palette.muted);
  } else if (piles) {
    paintShape(pen, place, width, side, lookOfValue(first), palette);
    number(inkOf(lookOfValue(first), palette), true);
    caption(whereFrom(easel, piles, pitch), palette.muted);
  } else if (first === value) {
    pen.box(place, width, side, 5, { stroke: palette.accent, width: 3 });
    number(palette.text, true);
    caption(say('mex.gap'), palette.accent, true);
  } else {
    pen.box(place, width, side, 5, { stroke: palette.line, dashed: true });
    number(palette.muted);
  }
}

/** @param {Working} working @param {number} [focus] The value that must be in view.
 * @returns {Drawing} */
export const valuesRow =
  (working, focus = working.value ?? 0) =>
  (easel) => {
    const { pen, room, palette, say } = easel;
    const { n, reached } = working;
    const top = Math.max(focus, ...reached.keys());
    const left = 4;
    const across = room.width - left;
    const least = Math.max(PITCH.least, textWidth(say.text(n), CAPTION_FONT) + 24);
    const pitch = Math.min(across / 4, Math.max(least, Math.min(across / 6.01, PITCH.most)));
    const count = Math.floor(across / pitch);
    // A spare slot or more shows that the values go on.
    const slots = slotsFor(
      Math.max(top, Math.min(Math.max(top + 2, LEAST_SLOTS), count) - 1),
      focus,
      count,
    );
    const side = Math.min(50, pitch - 8, room.height - 40);
    const type = { size: FONT, color: palette.muted, bold: true };
    pen.text(say('mex.row', { n }), { x: left + 4, y: 9 }, { ...type, align: 'start' });
    for (const [at, slot] of slots.entries())
      paintSlot(easel, working, slot, {
        x: left + (at + 0.5) * pitch,
        y: 21 + side / 2,
        side,
        pitch,
      });
    return room;
  };
