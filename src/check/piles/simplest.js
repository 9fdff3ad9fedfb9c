// After a failure, looks for a list of piles that fails too and is easier to work out by hand.
import { powersOf } from '../edges.js';
import { pilesIn, writeCase } from '../input.js';
import { isAnswer, ranOut } from '../inquiry.js';
import { easiestFirst, effortOf, xor } from './lists.js';

/** @import { Asked, Inquiry } from '../inquiry.js' */
/** @import { Lists } from './lists.js' */
/** @import { PilesMistake } from './mistakes.js' */

const MOST_ROUNDS = 30;
const SECONDS_TO_SEARCH = 4;

/** Lists a step simpler. Most keep the XOR, since few wrong answers survive a change to it.
 * @param {Lists} lists @param {number[]} piles */
function simplerThan(lists, piles) {
  /** @param {number[]} places */
  const without = (...places) => piles.filter((_, at) => !places.includes(at));
  /** The smallest pile that is worth what these are together, in the place of the first.
   * @param {number[]} places */
  function merged(...places) {
    const size = lists.smallestWith(xor(lists.valuesOf(places.map((at) => piles[at]))));
    if (!size) return [];
    return piles.flatMap((own, at) => (at === places[0] ? size : places.includes(at) ? [] : own));
  }
  return piles.flatMap((size, at) => {
    const smaller = [1, ...powersOf(2, size - 1)].map((step) => size - step).filter(Boolean);
    return [
      [size],
      ...lists.losingWith(size),
      without(at),
      merged(at),
      ...piles.slice(0, at).flatMap((_, other) => [without(other, at), merged(other, at)]),
      ...(piles.length > 3 ? [] : smaller).map((less) => piles.map((n) => (n === size ? less : n))),
    ];
  });
}

/** @param {Inquiry} inquiry @param {Lists} lists @param {Asked} failure
 * @param {PilesMistake[]} mistakes Those that fit say where to look. */
export async function simplestFailure(inquiry, lists, failure, mistakes) {
  if (!failure.n || ranOut(failure.reply)) return failure;
  let simplest = failure;
  const piles = () => pilesIn(simplest.n ?? []);
  /** @param {number[][]} candidates */
  async function finds(candidates) {
    const open = easiestFirst(candidates).filter(
      (list) =>
        list.length && effortOf(list) < effortOf(piles()) && !inquiry.passed.has(writeCase(list)),
    );
    const found = await inquiry.firstFailure([], open);
    if (!found?.n || ranOut(found.reply)) return false;
    simplest = found;
    return true;
  }
  if (await finds(lists.easy())) return simplest;
  const wins = lists.truth.isWinning(piles());
  const fitting = mistakes.filter(
    ({ answer }) => !isAnswer(failure.reply) || answer(piles()) !== wins,
  );
  await finds(
    fitting.flatMap(({ firstWrong }) => (firstWrong ? lists.losingWith(firstWrong) : [])),
  );
  const until = inquiry.seconds.total + SECONDS_TO_SEARCH;
  for (let round = 0; round < MOST_ROUNDS && inquiry.seconds.total < until; round++)
    if (!(await finds(simplerThan(lists, piles())))) break;
  return simplest;
}
