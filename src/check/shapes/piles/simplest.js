// After a failure, looks for a list of piles that fails too and is easier to work out by hand.
import { ranOut } from '../../asking/case-runner.js';
import { powersOf } from '../../numbers.js';
import { easiestFirst, effortOf, Lists, xor } from './lists.js';

/** @import { AskedCase, CaseRunner } from '../../asking/case-runner.js' */
/** @import { Plan } from '../../exercises/exercise.js' */
/** @import { PilesMistake } from './mistakes.js' */

/** The verdict is settled by now, so a busy machine can change only the example. */
const SECONDS = { forRound: 2, inAll: 6 };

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

/** @param {CaseRunner} runner @param {AskedCase} failure
 * @param {Plan<number[], PilesMistake>} [plan] Its mistakes say where to look. */
export async function simplestFailure(runner, failure, plan) {
  const lists = new Lists(runner);
  const until = runner.seconds + SECONDS.inAll;
  let simplest = failure;
  const piles = () => [simplest.input].flat();
  /** @param {number[][]} candidates */
  async function finds(candidates) {
    const unasked = easiestFirst(candidates).filter(
      (list) => list.length && effortOf(list) < effortOf(piles()) && !runner.hasPassed(list),
    );
    const found = await runner.firstFailure(unasked, SECONDS.forRound);
    if (found?.input === undefined || ranOut(found.reply)) return false;
    simplest = { ...found, input: found.input };
    return true;
  }
  if (await finds(lists.easy())) return simplest;
  const fitting = (plan?.mistakes ?? []).filter(
    ({ answer }) => failure.answer === undefined || answer(piles()) === failure.answer,
  );
  await finds(
    fitting.flatMap(({ firstWrong }) => (firstWrong ? lists.losingWith(firstWrong) : [])),
  );
  while ((await finds(simplerThan(lists, piles()))) && runner.seconds < until);
  return simplest;
}
