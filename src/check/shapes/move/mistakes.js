// Players whose loop over the moves is right, but which ask a faulty helper who wins a pile.

/** @import { Table } from '../../../lib/table.js' */
/** @import { Mistake } from '../one-pile/mistakes.js' */

/** With more of either, the search would hold up every check. */
const MOST_MOVES = 450;
const MOST_LOSERS_TRIED = 400;

/** A pile that the helper wrongly takes for a loss shows only from one move above it.
 * @param {Mistake[]} helpers @param {Table} table @returns {Mistake[]} */
export function misledBy(helpers, table) {
  const moves = table.legalMoves(table.limit);
  if (moves.length > MOST_MOVES) return [];
  const losers = Array.from(table.losingPositions());
  const movesFrom = new Map(losers.map((n) => [n, table.legalMoves(n)]));

  /** @param {Mistake} helper @returns {Mistake | []} */
  function playerWith({ firstWrong: first, isWrongAt: errsAt }) {
    /** @param {number} pile */
    const isFalseLoss = (pile) => pile >= first && errsAt(pile) && table.isWinning(pile);
    // From a pile that loses it shows in whatever order the moves are tried.
    const inAnyOrder = (/** @type {number} */ n) =>
      Boolean(movesFrom.get(n)?.some((move) => isFalseLoss(n - move)));
    const loser = losers
      .filter((n) => n > first)
      .slice(0, MOST_LOSERS_TRIED)
      .find(inAnyOrder);
    if (loser) return { firstWrong: loser, isWrongAt: inAnyOrder };
    // Failing that, most players try the smallest move first.
    const firstWrong = first + moves[0];
    if (firstWrong > table.limit) return [];
    return { firstWrong, isWrongAt: (n) => isFalseLoss(n - moves[0]) };
  }
  return helpers
    .filter(({ firstWrong, isWrongAt }) => isWrongAt(firstWrong) && table.isWinning(firstWrong))
    .flatMap(playerWith);
}
