// Solutions of square piles that are right on the easiest lists, and wrong on some others.
import { analyze } from '../../../lib/solve.js';
import { range } from '../../numbers.js';
import { believing } from '../../shapes/piles/mistakes.js';

/** The moves stop short, as with squares only to 99².
 * @type {import('../../shapes/piles/mistakes.js').PilesFamily} */
export function cappedSquares(lists) {
  const { limit, rules } = lists;
  const moves = analyze(limit, rules).legalMoves(limit);
  return range(1, moves.length - 1).flatMap((kept) => {
    const capped = analyze(limit, { moves: moves.slice(0, kept) });
    return believing(
      lists,
      range(0, limit).map((size) => capped.nimValue(size)),
    );
  });
}
