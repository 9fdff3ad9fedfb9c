// The whole range of a grid, squeezed into a small image with rows of its own width.

/** @import { Work } from '../../../lib/slices.js' */
/** @import { Table } from '../../../lib/table.js' */

// A multiple of 5 and 13, which lines up the losing positions of the square game in stripes.
const USUAL_WIDTH = 130;
const WIDTHS_TRIED = 64;
const SAMPLE = 3000;
const MAX_HEIGHT = 160;
const FAINTEST = 0.4;

/** The width near the usual one that crowds losing positions into the fewest columns.
 * @param {Uint32Array} losing */
function clearestWidth(losing) {
  let best = { width: USUAL_WIDTH, crowding: 0 };
  for (let tried = 0; tried < WIDTHS_TRIED; tried++) {
    const width = USUAL_WIDTH + (tried % 2 ? -1 : 1) * Math.ceil(tried / 2);
    const counts = new Uint32Array(width);
    for (let i = 0; i < losing.length; i++) counts[losing[i] % width]++;
    const crowding = width * counts.reduce((sum, count) => sum + count * count, 0);
    if (crowding > 1.1 * best.crowding) best = { width, crowding };
  }
  return best.width;
}

/** @param {Table} table @param {number} last @returns {Work<Overview>} */
export function* surveying(table, last) {
  const width = clearestWidth(table.losingPositions(0, Math.min(last, 1e5)).subarray(-SAMPLE));
  const rowsPerLine = Math.ceil((last + 1) / width / MAX_HEIGHT);
  const perLine = rowsPerLine * width;
  const height = Math.ceil((last + 1) / perLine);
  /** @param {number} line */
  const losingIn = (line) =>
    table.losingPositions(line * perLine, Math.min((line + 1) * perLine - 1, last));
  const counts = new Uint32Array(height * width);
  let losingCount = 0;
  for (let line = 0; line < height; line++) {
    const losing = losingIn(line);
    // By index: this runs once, over millions, and an iterator would be several times as slow.
    for (let i = 0; i < losing.length; i++) counts[line * width + (losing[i] % width)]++;
    losingCount += losing.length;
    yield;
  }
  // Sparse losses are shaded against the fullest pixel. Dense ones would then all be solid.
  const dense = losingCount > last / 5;
  const most = dense ? rowsPerLine : counts.reduce((a, b) => Math.max(a, b));
  return {
    width,
    height,
    losingCount,
    strengths: Float32Array.from(counts).map(
      (count) => count && FAINTEST + (1 - FAINTEST) * (count / most) ** (dense ? 2 : 0.5),
    ),
    pointOf: (position) => ({
      x: ((position % width) + 0.5) / width,
      y: (Math.floor(position / perLine) + 0.5) / height,
    }),
    positionAt(x, y) {
      const column = Math.min(Math.floor(x * width), width - 1);
      const line = Math.min(Math.floor(y * height), height - 1);
      return (
        losingIn(line).find((position) => position % width === column) ??
        Math.min(line * perLine + column, last)
      );
    },
  };
}

/**
 * @typedef {object} Overview Points are fractions of the image.
 * @property {number} width
 * @property {number} height
 * @property {number} losingCount
 * @property {Float32Array} strengths For each pixel, and never so faint as to lose a lone position.
 * @property {(position: number) => { x: number, y: number }} pointOf
 * @property {(x: number, y: number) => number} positionAt A losing one, if there is one.
 */
