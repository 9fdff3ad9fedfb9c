// What a mode shows, with no geometry and no colours.

/** @import { Table } from '../../lib/table.js' */
/** @import { Message, Speaker } from '../../text/speaker.js' */
/** @import { Palette } from './palette.js' */
/** @import { Point, ShapePen } from './pen.js' */

/**
 * @typedef {'winning' | 'losing' | 'unknown'} Outcome
 * @typedef {{ outcome: Outcome, value?: number, note?: string, faded?: boolean }} Look A value sets
 *   the colour, which is faded where it plays no part just now.
 * @typedef {{ label?: string, good?: boolean, ringless?: boolean }} Mark
 *
 * @typedef {object} Grid Cells from 0 to `last`, of which only those in view are ever looked at.
 * @property {number} last
 * @property {(position: number) => Look} look
 * @property {number} selected -1 for none.
 * @property {(first: number, last: number) => [position: number, mark: Mark][]} marksIn
 * @property {[first: number, last: number]} [band] Cells to underlay.
 * @property {boolean} [noted] Notes go under the cells, and not in them.
 * @property {Table} [table] Given when every look is just this table's outcome, for speed.
 *
 * @typedef {{ width: number, height: number }} Size
 * @typedef {[name: string, value?: unknown]} Action One of its mode's.
 * @typedef {Point & { reach: number, action: Action }} Target Something to click.
 * @typedef {{ pen: ShapePen, room: Size, palette: Palette, say: Speaker }} Easel
 * @typedef {(easel: Easel) => Size & { focus?: Point, targets?: Target[] }} Drawing It fills its
 *   room, or says how much more it took and which point must be in view.
 *
 * @typedef {object} Picture
 * @property {Grid} [grid]
 * @property {Drawing} [drawing] In place of a grid.
 * @property {Drawing} [strip] A row of cells under either.
 * @property {import('./legend.js').Key[]} legend The marks in it that need a name.
 * @property {import('./legend.js').Key[]} [printedKeys] Those that need one only in a picture on its own.
 * @property {'nim-value' | 'remoteness'} [scale] What the colours stand for, if not outcomes.
 * @property {Message} [story] The moves that led here, for a picture on its own.
 * @property {Message} [description] Of its marks, for a reader who cannot see the legend.
 * @property {Message[]} [notes] For a picture on its own.
 */

/** @type {('winning' | 'losing')[]} */
export const DECIDED = ['winning', 'losing'];

/** @param {boolean | null | undefined} winning @returns {Look} */
export const lookOf = (winning) => ({
  outcome: typeof winning === 'boolean' ? (winning ? 'winning' : 'losing') : 'unknown',
});

/**
 * Marks where each of a position's moves lands.
 * @param {number} from @param {number[]} moves @param {(left: number) => boolean} [isGood]
 * @returns {Grid['marksIn']}
 */
export const marksFor = (from, moves, isGood) => (first, last) =>
  moves
    .filter((move) => from - move >= first && from - move <= last)
    .map((move) => [from - move, { good: isGood?.(from - move) }]);
