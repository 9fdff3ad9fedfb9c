// Chooses the cases of one pile. They are the same on every machine. A problem setter keeps wrong
// solutions beside the tests, and here those solutions choose the tests.
import { solve } from '../../../lib/solve.js';
import { ascending, powersOf, range } from '../../numbers.js';

/** @import { Table } from '../../../lib/table.js' */
/** @import { Plan } from '../../exercises/exercise.js' */
/** @import { Mode } from '../../languages/language.js' */
/** @import { OnePile } from './index.js' */
/** @import { Mistake } from './mistakes.js' */

const SMALL = 12;
/** Starting a program costs far more than calling a function, so it is asked fewer in turn. */
const IN_TURN_OF_PROGRAM = 100;
/** Wrong solutions are worked out, and extra cases go, this far. Beyond it only edges are asked. */
const HORIZON = 100_000;
/** Up to this share of the limit a case costs little, so many are asked. */
const CHEAP_SHARE = 1 / 8;
/** The large cases below this share of the limit come before the limit itself. */
const OPENING_SHARE = 1 / 32;
/** So many of a mistake's wrong answers are weighed as the case to expose it. */
const CANDIDATES = 300;

/** Every n up to this is asked. @param {OnePile} exercise @param {Mode} mode */
export const lastInTurn = ({ limit, inTurn }, mode) =>
  Math.min(limit, mode === 'program' ? IN_TURN_OF_PROGRAM : inTurn);

/** @param {OnePile} exercise @param {{ isWinning(n: number): boolean }} truth @param {Mode} mode
 * @returns {[number[], number[]]} */
export function openingOf(exercise, truth, mode) {
  const inTurn = range(1, lastInTurn(exercise, mode));
  // Under some rules the first piles all lose, and a constant must not pass them.
  const last = Math.min(exercise.limit, HORIZON);
  let other = 1;
  while (other <= last && truth.isWinning(other) === truth.isWinning(1)) other++;
  const small = ascending([...inTurn.slice(0, SMALL), other > last ? 1 : other]);
  return [small, inTurn.filter((n) => !small.includes(n))];
}

/** Where a shortcut or a boundary is likeliest to slip, whatever the code. @param {Table} table */
function edgesOf(table) {
  const { limit } = table;
  const losers = table.losingPositions(1);
  const cheap = Math.max(limit * CHEAP_SHARE, Math.min(limit, 1024));
  const landmarks = [...powersOf(2, limit), ...powersOf(10, limit)];
  // Losers are rare, so once a table has gone astray it seldom gets one right.
  const ladder = [1, ...powersOf(2, limit)].map((part) =>
    losers.findLast((n) => n <= limit / part),
  );
  // A rule of thumb misses the losers with a rare last digit, such as 11,356.
  const digits = range(0, 9).map((digit) => losers.find((n) => n % 10 === digit));
  return [
    limit,
    ...landmarks.flatMap((n) => [n - 1, n, n + 1]).filter((n) => n <= cheap),
    ...[...ladder, ...digits].flatMap((n) => n ?? []),
  ];
}

/** A few cases that expose the mistakes which `asked` does not.
 * @param {Mistake[]} mistakes @param {number[]} asked @param {number} limit */
function exposing(mistakes, asked, limit) {
  let unexposed = mistakes
    .filter(({ isWrongAt }) => !asked.some((n) => n <= limit && isWrongAt(n)))
    .sort((a, b) => b.firstWrong - a.firstWrong);
  const chosen = [];
  while (unexposed.length) {
    // The one that is right for longest leaves the least choice.
    const [{ firstWrong, isWrongAt }] = unexposed;
    let best = { n: firstWrong, left: unexposed };
    for (let n = firstWrong, weighed = 0; n <= limit && weighed < CANDIDATES; n++) {
      if (!isWrongAt(n)) continue;
      weighed++;
      const left = unexposed.filter((mistake) => !mistake.isWrongAt(n));
      if (left.length < best.left.length) best = { n, left };
      if (!left.length) break;
    }
    chosen.push(best.n);
    unexposed = best.left;
  }
  return chosen;
}

/** @param {OnePile} exercise @param {Table} table @param {Mode} mode @returns {Plan<number, Mistake>} */
export function planCases(exercise, table, mode) {
  const { rules, families = [] } = exercise;
  const inTurn = lastInTurn(exercise, mode);
  const near = table.limit > HORIZON ? solve(HORIZON, rules) : table;
  const members = families.flatMap((family) => family(near, rules));
  const mistakes = [...members, ...(exercise.mistakesFrom?.(members, near) ?? [])].filter(
    ({ firstWrong }) => firstWrong > inTurn,
  );
  const edges = edgesOf(table).filter((n) => n > inTurn);
  const large = ascending([...edges, ...exposing(mistakes, edges, near.limit)]);
  // Code that is too slow fails at the limit at once, and would take a minute to get there by degrees.
  const opening = large.filter((n) => n < table.limit * OPENING_SHARE || n === table.limit);
  return {
    large: [...new Set([...opening, ...large])],
    extra: () => range(1, near.limit),
    mistakes: mistakes.map(({ firstWrong, isWrongAt }) => ({
      firstWrong,
      isWrongAt: (n) => n <= near.limit && isWrongAt(n),
    })),
  };
}
