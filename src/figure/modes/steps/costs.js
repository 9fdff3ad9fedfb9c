// The algorithms' probes as n grows: measured, and drawn as a plot.

import { hasSquareMoves } from '../../../game/rules.js';
import { functionOf } from '../../../lib/rules.js';
import { solving } from '../../../lib/solve.js';
import { ALGORITHMS, counting, suits, TooLargeError } from '../../../lib/trace.js';
import { textWidth } from '../../drawing/pen.js';

/** @import { Rules } from '../../../lib/rules.js' */
/** @import { Work } from '../../../lib/slices.js' */
/** @import { Algorithm } from '../../../lib/trace.js' */
/** @import { Palette } from '../../drawing/palette.js' */
/** @import { Drawing } from '../../drawing/picture.js' */

/** @typedef {{ sizes: number[], probes: Record<string, (number | TooLargeError)[]> }} Costs */

export const SIZES_A_DECADE = 4;
const PROBE_DECADES = 8;
const FONT = 12;

/** The ways of deciding who wins. Mex finds more than that. @type {Record<string, keyof Palette>} */
const COLORS = {
  'brute-force': 'losing',
  recursion: 'second',
  memo: 'accent',
  'bottom-up': 'text',
  sieve: 'first',
};

/** @param {Rules} rules @returns {Work<Costs>} */
export function* measuring(rules) {
  // Other moves can be far more numerous, and a function may give only so many in all.
  const decades = hasSquareMoves(rules) ? 5 : functionOf(rules) ? 3 : 4;
  const table = yield* solving(10 ** decades, rules);
  // At a winning n recursion may be lucky, so each size steps back to a losing one if that is near.
  const sizes = Array.from({ length: SIZES_A_DECADE * decades + 1 }, (_, at) => {
    const size = Math.round(10 ** (at / SIZES_A_DECADE));
    return table.losingPositions(Math.ceil(0.6 * size), size).at(-1) ?? size;
  });
  /** @type {Costs['probes']} */
  const probes = {};
  for (const algorithm of ALGORITHMS.filter((name) => name in COLORS && suits(name, rules))) {
    probes[algorithm] = [];
    for (const n of sizes) {
      try {
        probes[algorithm].push(yield* counting(n, algorithm, rules));
      } catch (error) {
        if (!(error instanceof TooLargeError)) throw error;
        probes[algorithm].push(error);
      }
      yield;
    }
  }
  return { sizes, probes };
}

/** @param {Costs} costs @param {Algorithm} chosen @returns {Drawing} */
export const plotDrawing =
  ({ sizes, probes }, chosen) =>
  ({ pen, room, palette, say }) => {
    const largest = 10 ** ((sizes.length - 1) / SIZES_A_DECADE);
    const keys = [
      ...Object.keys(probes).map((name) => [
        `━ ${say(`algorithms.${name}`)}`,
        palette[COLORS[name]],
      ]),
      [`╍ ${say('costs.linear')}`, palette.muted],
    ];
    let [x, y] = [0, FONT];
    for (const [text, color] of keys) {
      const width = textWidth(text, FONT) + 10;
      if (x && x + width > room.width) [x, y] = [0, y + 1.4 * FONT];
      pen.text(text, { x, y }, { size: FONT, color, align: 'start', bold: true });
      x += width;
    }
    const [left, right] = [textWidth(say.text(1e6), FONT) + 6, room.width - 26];
    const [top, bottom] = [y + FONT, room.height - 22];
    /** @param {number} n @param {number} count */
    const pointOf = (n, count) => ({
      x: left + ((right - left) * Math.log10(n)) / Math.log10(largest),
      y: bottom - ((bottom - top) * Math.log10(Math.max(count, 1))) / PROBE_DECADES,
    });
    const muted = { size: FONT, color: palette.muted };
    for (const count of [1, 1e2, 1e4, 1e6]) {
      const { y } = pointOf(1, count);
      pen.path([pointOf(1, count), pointOf(largest, count)], { stroke: palette.line });
      pen.text(say.text(count), { x: left - 5, y }, { ...muted, align: 'end' });
    }
    const stride = right - left < 360 ? 100 : 10;
    for (let n = largest; n >= 1; n /= stride)
      pen.text(
        n < stride ? `n = ${n}` : say.text(n),
        { x: pointOf(n, 1).x, y: bottom + 13 },
        muted,
      );

    pen.path([pointOf(1, 1), pointOf(largest, largest)], { stroke: palette.muted, dashed: true });
    for (const [algorithm, counts] of Object.entries(probes)) {
      /** @type {import('../../drawing/pen.js').Point[]} */
      const points = [];
      for (const [at, count] of counts.entries()) {
        if (typeof count !== 'number') break;
        const [{ x, y }, before] = [pointOf(sizes[at], count), points.at(-1)];
        // A curve ends where it leaves the top of the plot.
        const share = before && y < top ? (before.y - top) / (before.y - y) : 1;
        points.push({ x: x - (1 - share) * (x - (before?.x ?? 0)), y: Math.max(y, top) });
        if (share < 1) break;
      }
      pen.path(points, { stroke: palette[COLORS[algorithm]], width: algorithm === chosen ? 4 : 2 });
    }
    return room;
  };
