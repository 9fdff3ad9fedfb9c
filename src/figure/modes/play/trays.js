// Shares the room among the piles, so that their stones are all of one size, and as large as fits.
// It goes by the piles at the start, so no stone moves during a game.

/** @import { Point } from '../../drawing/pen.js' */
/** @import { Size } from '../../drawing/picture.js' */

/**
 * @typedef {Point & Size & { slots: Point[] }} Tray A pile's box by its centre, and its stones' places.
 * @typedef {{ pitch: number, heading: number, trays: Tray[] }} Layout Each tray has its heading at the top.
 */

export const MOST_DRAWN = 100;
const [LEAST_PITCH, MOST_PITCH] = [2, 96];
const GROUP = 5;
const GROUP_GAP = 0.3;
const WORTH_OF_GROUPS = 1.2;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Point} center @param {number} count @param {number} columns @param {number} pitch
 * @param {(column: number) => number} [offsetOf] In pitches. */
function slotsRound({ x, y }, count, columns, pitch, offsetOf = (column) => column) {
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, slot) => ({
    x: x + (offsetOf(slot % columns) - offsetOf(columns - 1) / 2) * pitch,
    y: y + (Math.floor(slot / columns) - (rows - 1) / 2) * pitch,
  }));
}

/** In groups of five, which are counted at a glance, unless other rows give much larger stones.
 * @param {number} count @param {Size} room @returns {Layout} */
function onePile(count, room) {
  const [{ columns, pitch, offsetOf }] = Array.from({ length: count || 1 }, (_, fewer) => {
    const columns = (count || 1) - fewer;
    const isGrouped = !fewer || columns % GROUP === 0;
    /** @param {number} column */
    const offsetOf = (column) => column + (isGrouped ? GROUP_GAP * Math.floor(column / GROUP) : 0);
    const across = room.width / (offsetOf(columns - 1) + 1);
    const pitch = Math.min(across, room.height / Math.ceil(count / columns), MOST_PITCH);
    return { columns, pitch, offsetOf, merit: pitch * (isGrouped ? WORTH_OF_GROUPS : 1) };
  }).sort((a, b) => b.merit - a.merit);
  const center = { x: room.width / 2, y: room.height / 2 };
  const slots = slotsRound(center, count, columns, pitch, offsetOf);
  return { pitch, heading: 0, trays: [{ ...center, ...room, slots }] };
}

/** The piles in order, so many to a shelf, each tray as wide as its stones need.
 * @param {number[]} counts @param {Size} room @param {number} pitch @param {number} across */
function shelve(counts, room, pitch, across) {
  const shelves = Array.from({ length: Math.ceil(counts.length / across) }, (_, at) =>
    counts.slice(at * across, (at + 1) * across),
  );
  const height = room.height / shelves.length;
  const heading = Math.min(height * 0.4, 20 + pitch / 6);
  const margin = 8 + pitch / 5;
  const rows = Math.floor((height - heading - margin) / pitch);
  /** @param {number} count */
  const columnsOf = (count) => Math.max(1, Math.ceil(count / Math.max(rows, 1)));
  /** @param {number} count */
  const widthOf = (count) => Math.max(columnsOf(count) * pitch + margin, heading * 2.4);
  const fits = rows > 0 && shelves.every((shelf) => sum(shelf.map(widthOf)) <= room.width);

  /** @param {number[]} shelf @param {number} level @returns {Tray[]} */
  function traysOn(shelf, level) {
    const needed = shelf.map(widthOf);
    const spare = (room.width - sum(needed)) / shelf.length;
    const widths = needed.map((width) => Math.max(width + spare, margin));
    return shelf.map((count, at) => {
      const width = widths[at];
      const [x, y] = [sum(widths.slice(0, at)) + width / 2, (level + 0.5) * height];
      const squarest = Math.min(Math.ceil(Math.sqrt(count)), Math.floor((width - margin) / pitch));
      const columns = Math.max(columnsOf(count), squarest);
      const slots = slotsRound({ x, y: y + heading / 2 }, count, columns, pitch);
      return { x, y, width, height, slots };
    });
  }
  return { fits, layout: () => ({ pitch, heading, trays: shelves.flatMap(traysOn) }) };
}

/** @param {number[]} start @param {Size} room @returns {Layout} */
export function layoutTrays(start, room) {
  const counts = start.map((size) => Math.min(size, MOST_DRAWN));
  if (counts.length === 1) return onePile(counts[0], room);
  // From one shelf to one for each pile, as evenly filled as may be.
  const choices = new Set(counts.map((_, at) => Math.ceil(counts.length / (at + 1))));
  for (let pitch = MOST_PITCH; pitch >= LEAST_PITCH; pitch *= 0.96)
    for (const across of choices) {
      const { fits, layout } = shelve(counts, room, pitch, across);
      if (fits) return layout();
    }
  return shelve(counts, room, LEAST_PITCH, Math.ceil(Math.sqrt(2 * counts.length))).layout();
}
