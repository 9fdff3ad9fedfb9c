// Players whose loop over the moves is right, but which ask a faulty helper who wins a pile.

/** @import { Table } from '../../../lib/table.js' */
/** @import { Mistake } from '../one-pile/mistakes.js' */

/** Looking further for a pile that shows the fault would hold up every check. */
const MOST_LOSERS_TRIED = 400;

/** A pile that the helper wrongly takes for a loss shows only from a move above it. From a pile that
 * loses, it shows whichever move the player tries first.
 * @param {Mistake[]} helpers @param {Table} table @returns {Mistake[]} */
export function misledBy(helpers, table) {
  const losers = table.losingPositions();
  const movesFrom = new Map(Array.from(losers, (n) => [n, table.legalMoves(n)]));
  return helpers.flatMap((helper) => {
    /** @param {number} n */
    const isWrongAt = (n) =>
      Boolean(movesFrom.get(n)?.some((move) => n - move >= helper.firstWrong && helper.isWrongAt(n - move)));
    if (!table.isWinning(helper.firstWrong)) return [];
    const from = losers.findIndex((n) => n > helper.firstWrong);
    const firstWrong = from < 0 ? undefined : losers.subarray(from, from + MOST_LOSERS_TRIED).find(isWrongAt);
    return firstWrong ? { firstWrong, isWrongAt } : [];
  });
}
