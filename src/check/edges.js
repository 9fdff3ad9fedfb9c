// The positions at which a shortcut or a boundary is likeliest to slip, whatever the code.
import { marginsIn } from './margins.js';

/** @import { Table } from '../lib/table.js' */

const BESIDE = [-1, 0, 1];
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** @param {number} base @param {number} limit */
export function powersOf(base, limit) {
  const powers = [];
  for (let power = base; power <= limit; power *= base) powers.push(power);
  return powers;
}

/** Numbers from 0 to 1 that look random, and are the same on every machine. */
export function seeded() {
  const modulus = 2 ** 31 - 1;
  let state = 1510;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

/** @param {number} step @param {number} limit */
const multiplesOf = (step, limit) =>
  Array.from({ length: Math.floor(limit / step) }, (_, at) => (at + 1) * step);

/** The sizes that people give a table. @param {number} limit */
export const roundNumbers = (limit) => [
  ...powersOf(2, limit),
  ...powersOf(10, limit).flatMap((power) => multiplesOf(power, Math.min(limit, 9 * power))),
];

/** @param {number[]} landmarks @param {Table} table */
const around = (landmarks, { limit }, offsets = BESIDE) =>
  landmarks.flatMap((n) => offsets.map((offset) => n + offset)).filter((n) => n > 0 && n <= limit);

/** The last winner and the last loser. @param {number[]} positions @param {Table} table */
const lastOfEach = (positions, table) =>
  [true, false].flatMap((wins) => positions.findLast((n) => table.isWinning(n) === wins) ?? []);

/** @param {Table} table */
export function edgesOf(table) {
  const { limit } = table;
  const [losers, moves] = [table.losingPositions(1), table.legalMoves(limit)];
  // Losers are rare, so once a table has gone astray it seldom gets one right.
  const ladder = [1, ...powersOf(2, limit)].map((part) =>
    losers.findLast((n) => n <= limit / part),
  );
  // A rule of thumb misses the losers with a rare last digit, such as 11,356.
  const digits = Array.from({ length: 10 }, (_, digit) => losers.find((n) => n % 10 === digit));
  return [
    ...BESIDE.flatMap((offset) => lastOfEach(around(moves, table, [offset]), table)),
    ...around([...powersOf(2, limit), ...powersOf(10, limit), limit], table),
    ...[...ladder, ...digits].flatMap((n) => n ?? []),
  ];
}

/** In an order of which any start is spread evenly over the whole. @param {number[]} cases */
const spread = (cases) =>
  cases
    .map((n, at) => ({ n, turn: (at * GOLDEN_RATIO) % 1 }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ n }) => n);

/** @param {Table} table */
export function suspectsIn(table) {
  const { limit } = table;
  const { moves, count } = marginsIn(table);
  const blocks = [...multiplesOf(1000, limit), ...multiplesOf(1024, limit)];
  // A slip low in a table spoils what lies above it, so one that is still unseen is near the top.
  return [
    [...table.losingPositions(1)].reverse(),
    [...count.keys()].filter((n) => count[n] === 1).reverse(),
    spread(around([...moves, ...blocks], table)),
  ];
}
