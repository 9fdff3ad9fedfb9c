// What the modes with a grid share: its attributes, its length, and which part of it is in view.
import { RULES } from '../attributes/common.js';
import { attribute, between, fraction, optional, whole } from '../attributes/kinds.js';
import { largestPile } from '../attributes/problems.js';
import { cornerFor } from '../drawing/grid/layout.js';

/** @import { SettingsWith } from '../attributes/common.js' */
/** @import { Attributes } from '../attributes/kinds.js' */

/**
 * @typedef {object} Viewport The grid's window, as last measured.
 * @property {number} first The first position in view.
 * @property {number} rowsInView
 * @property {number} columnsInView
 * @property {boolean} smallest Whether its cells can shrink no more.
 * @property {boolean} held Whether it has more to show, but scrolls only once it has the focus.
 */

/** A grid this long is too much to take in without tools. */
export const LONG_GRID = 500;
export const MAX_COLUMNS = 2000;
export const ZOOM = { least: 0.25, most: 16 };
// A longer grid was meant for one pile, and would make the reader wait at every other.
const LONGEST_KEPT = 1e6;
const MOST_SPARE_CELLS = 1000;
const MIN_CELLS = 30;
const MAX_READABLE_COLUMNS = 20;

/** @param {number | null} limit */
export const isVast = (limit) => Number(limit) > LONGEST_KEPT;

export const GRID = {
  limit: attribute(optional(whole()), {
    description: 'The last position in the grid.',
    belongsTo: ({ limit }) => (isVast(limit) ? ['n', 'moves'] : []),
  }),
  columns: attribute(between(whole(10), 1, MAX_COLUMNS), { description: 'Cells in a row.' }),
  from: attribute(optional(whole()), {
    description: 'The first position in view.',
    belongsTo: () => ['n', ...RULES, 'mode', 'columns'],
  }),
  zoom: attribute(between(fraction(1), ZOOM.least, ZOOM.most), {
    description: "The cells' scale.",
    belongsTo: () => ['mode', 'columns'],
  }),
};

/** These move the window, and leave the picture as it is. */
export const SCROLLING = ['from', 'zoom'];

/** For a grid that the reader's actions would otherwise lengthen or shorten. */
export const extent = attribute(optional(whole()), {
  description: 'Where the grid ends for this pile, in place of limit.',
  belongsTo: () => ['n', 'moves', 'mode', 'limit'],
});

/** @typedef {SettingsWith<typeof GRID & { extent: typeof extent }>} GridSettings */

/** The end that is asked for, if it reaches a position. @param {GridSettings} settings @param {number} position */
export function endPast(settings, position) {
  const { extent, limit } = settings;
  const most = largestPile(settings);
  return [extent, limit && Math.min(limit, most)].find(
    (end) => end !== null && end >= position && end <= most,
  );
}

/** That, or else the end of the row after the position's own.
 * @param {GridSettings} settings @param {number} position */
export function lastAround(settings, position) {
  const { columns } = settings;
  const rows = Math.max(Math.floor(position / columns) + 2, Math.ceil(MIN_CELLS / columns));
  return endPast(settings, position) ?? Math.min(rows * columns - 1, largestPile(settings));
}

/** A limit further past a position than this was meant for exploring, and would only add empty cells.
 * @param {{ limit: number | null }} settings @param {number} position */
export const limitNear = ({ limit }, position) =>
  limit !== null && limit <= position + MOST_SPARE_CELLS ? limit : null;

/** For a mode whose cells must be read one by one. @param {{ columns: number }} settings @returns {Attributes} */
export const readableColumns = ({ columns }) =>
  columns > MAX_READABLE_COLUMNS ? { columns: null } : {};

/**
 * The `from` that brings a position into view with the least scrolling. Null where the grid would
 * go there by itself, or where the position is too far off to be worth scrolling to.
 * @param {Viewport} viewport @param {number} columns @param {number} last @param {number} position
 */
export function fromShowing(viewport, columns, last, position) {
  /** @param {number} wanted @param {number} present @param {number} inView */
  const nearest = (wanted, present, inView) =>
    Math.min(wanted, Math.max(present, wanted - inView + 1));
  const topRow = Math.floor(viewport.first / columns);
  const row = nearest(Math.floor(position / columns), topRow, viewport.rowsInView);
  const column = nearest(position % columns, viewport.first % columns, viewport.columnsInView);
  const unaided = cornerFor({ ...viewport, last, columns }, null, position);
  const needless = row === unaided.row && column === unaided.column;
  return needless || Math.abs(row - topRow) > viewport.rowsInView
    ? null
    : String(row * columns + column);
}
