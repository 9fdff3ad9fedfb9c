// Chooses what a solution is asked after the small cases: those that it must answer however long
// they take, and the order in which spare time is spent on the rest.
import { solve } from '../lib/solve.js';

/** @import { Table } from '../lib/table.js' */
/** @import { OnePile } from './exercises.js' */
/** @import { Family, Mistake } from './mistakes.js' */

/** Starting a program costs far more than calling a function. */
export const ASKING = {
  function: { small: 500, overhead: 1e4 },
  program: { small: 100, overhead: 1e7 },
};
/** Families are worked out, and spare time is spent, this far. Beyond it only edges are asked. */
const HORIZON = 100_000;
/** So many of a mistake's wrong answers are weighed as the case to expose it. */
const CANDIDATES = 100;

/** @param {number} from @param {number} to Included. */
export const range = (from, to) =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);

/** @param {Iterable<number>} cases */
export const ascending = (cases) => [...new Set(cases)].sort((a, b) => a - b);

/** Merges lists so that each gets an equal share of the time, if a case costs what the textbook
 * solution spends on it. @param {number[][]} lists @param {number} overhead */
function sharingTime(lists, overhead) {
  const timed = lists.flatMap((list) => {
    let time = 0;
    return list.map((n) => {
      time += n ** 1.5 + overhead;
      return { n, time };
    });
  });
  return [...new Set(timed.sort((a, b) => a.time - b.time).map(({ n }) => n))];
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

/**
 * @typedef {object} Asking
 * @property {number} small Every n up to this is asked first.
 * @property {number} overhead What any case costs, in steps of the textbook solution's loop.
 *
 * @typedef {object} CasePlan
 * @property {number[]} required The same on every machine.
 * @property {number[]} spare Every other n up to the horizon, the most useful first.
 * @property {Mistake[]} mistakes
 * @property {number} horizon The last n of which the mistakes know.
 */

/** @param {OnePile} exercise @param {Table} table
 * @param {Asking} asking @returns {CasePlan} */
export function planCases(
  { rules, edges, families, rarerFamilies, suspects },
  table,
  { small, overhead },
) {
  const near = table.limit > HORIZON ? solve(HORIZON, rules) : table;
  /** @param {Family[]} some */
  const membersOf = (some) =>
    some.flatMap((family) => family(near, rules)).filter(({ firstWrong }) => firstWrong > small);
  const [common, rarer] = [membersOf(families), membersOf(rarerFamilies)];
  const marks = edges(table).filter((n) => n > small);
  const large = ascending([...marks, ...exposing(common, marks, near.limit)]);
  // A judge's cases come in any order, so a table kept between them must serve a smaller n too.
  const again = [true, false].flatMap(
    (wins) => range(1, small).find((n) => table.isWinning(n) === wins) ?? [],
  );
  const rest = range(small + 1, near.limit);
  const firstWrongs = ascending(rarer.map(({ firstWrong }) => firstWrong)).reverse();
  const spare = sharingTime([rest, firstWrongs, ...suspects(near)], overhead);
  const asked = new Set(large);
  return {
    required: [...large, ...again],
    spare: spare.filter((n) => n > small && !asked.has(n)),
    mistakes: [...common, ...rarer],
    horizon: near.limit,
  };
}
