// Lays the piles out, with stones of one size, in no more height than they need.
// It goes by the piles at the start, so no stone moves during a game.

/** @import { Point } from '../../drawing/pen.js' */
/** @import { Size } from '../../drawing/picture.js' */

/**
 * @typedef {Point & Size & { slots: Point[] }} Tray A pile's box by its centre, and its stones' places.
 * @typedef {{ pitch: number, heading: number, height: number, trays: Tray[] }} Layout Each tray has
 *   its heading at the top.
 */

export const MOST_DRAWN = 100;
const [LEAST_PITCH, MOST_PITCH] = [2, 52];
const [GROUP, GROUP_GAP] = [5, 0.3];

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** In pitches. Groups of five are counted at a glance. @param {number} column */
const offsetOf = (column) => column + GROUP_GAP * Math.floor(column / GROUP);

/** @param {number} count @param {boolean} isAlone @param {Size} room */
function columnsFor(count, isAlone, room) {
  if (!isAlone) return count > 30 ? 10 : Math.min(Math.ceil(Math.sqrt(count)), GROUP) || 1;
  if (count > 10) return count > 50 && room.width > 2 * room.height ? 20 : 10;
  return count > GROUP ? Math.ceil(count / 2) : count || 1;
}

/** The piles in order, on as many shelves as they need.
 * @param {number[]} counts @param {Size} room @param {number} pitch @returns {Layout} */
function shelve(counts, room, pitch) {
  const isAlone = counts.length === 1;
  const [heading, margin] = isAlone ? [0, 0] : [Math.min(14 + pitch / 2, 30), 8 + pitch / 4];
  /** @type {{ count: number, columns: number, width: number }[][]} */
  const shelves = [];
  for (const count of counts) {
    const columns = columnsFor(count, isAlone, room);
    const width = Math.max((offsetOf(columns - 1) + 1) * pitch + margin, heading * 2.4);
    const shelf = shelves.at(-1);
    if (shelf && sum(shelf.map((pile) => pile.width)) + width <= room.width)
      shelf.push({ count, columns, width });
    else shelves.push([{ count, columns, width }]);
  }
  let top = 0;
  const trays = shelves.flatMap((shelf) => {
    const rows = Math.max(1, ...shelf.map(({ count, columns }) => Math.ceil(count / columns)));
    const height = heading + rows * pitch + margin;
    const [y, first] = [top + height / 2, top + heading + (margin + pitch) / 2];
    let left = (room.width - sum(shelf.map(({ width }) => width))) / 2;
    top += height;
    return shelf.map(({ count, columns, width }) => {
      const x = left + width / 2;
      left += width;
      const slots = Array.from({ length: count }, (_, slot) => ({
        x: x + (offsetOf(slot % columns) - offsetOf(columns - 1) / 2) * pitch,
        y: first + Math.floor(slot / columns) * pitch,
      }));
      return { x, y, width, height, slots };
    });
  });
  return { pitch, heading, height: top, trays };
}

/** @param {number[]} start @param {Size} room @returns {Layout} */
export function layoutTrays(start, room) {
  const counts = start.map((size) => Math.min(size, MOST_DRAWN));
  for (let pitch = MOST_PITCH; ; pitch--) {
    const layout = shelve(counts, room, pitch);
    const fits = layout.trays.every(({ width }) => width <= room.width);
    if ((fits && layout.height <= room.height) || pitch === LEAST_PITCH) return layout;
  }
}
