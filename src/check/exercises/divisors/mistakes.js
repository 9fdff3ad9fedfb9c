// Solutions that are right for a small n and wrong further up, where the moves depend on the pile.
import { solve } from '../../../lib/solve.js';
import { range, roundNumbers } from '../../numbers.js';
import { playing } from '../../shapes/one-pile/mistakes.js';

/** Each member lists the moves of every pile, so they are followed only this far. */
const MOST_PILES_LISTED = 1000;

/** No move above some size is tried. @type {import('../../shapes/one-pile/mistakes.js').Family} */
export function cappedMoves(whole, rules) {
  const table = solve(Math.min(whole.limit, MOST_PILES_LISTED), rules);
  const legal = range(0, table.limit).map((n) => table.legalMoves(n));
  return roundNumbers(table.limit).flatMap((cap) =>
    playing(table, rules)((n) => legal[n].filter((move) => move <= cap)),
  );
}
