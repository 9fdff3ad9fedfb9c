// Who wins a game of one pile or several, and the solver's choice of move.
import { largestWinningMove } from '../../../game/explain.js';

/** @import { Analysis } from '../../../lib/analysis.js' */
/** @import { Outcomes } from '../../../lib/outcomes.js' */
/** @import { PilesJudge } from '../../../lib/piles.js' */
/** @import { Move, Turn } from '../line.js' */

/**
 * @typedef {object} Knowledge
 * @property {Outcomes} table
 * @property {Analysis} [analysis] For one pile, where it is cheap.
 * @property {PilesJudge} [judge] For several piles.
 */

/** @param {number[]} piles @param {Move} move */
export const after = (piles, { pile, take }) =>
  piles.map((size, at) => (at === pile ? size - take : size));

/** @param {Knowledge} knowledge @param {number[]} piles */
export const isWinning = ({ table, judge }, piles) =>
  judge ? judge.solvePiles(piles).winning : table.isWinning(piles[0]);

/** @param {Knowledge} knowledge @param {number[]} piles */
export const isOver = ({ table }, piles) => piles.every((size) => !table.legalMoves(size).length);

/** The largest pile that has a move, or the largest if none has.
 * @param {Knowledge} knowledge @param {number[]} piles */
export function largestOpenPile({ table }, piles) {
  const open = piles.filter((size) => table.legalMoves(size).length);
  return piles.indexOf(Math.max(...(open.length ? open : piles)));
}

/** A move that wins: the fastest where lengths are known, and of those the largest, as in a proof.
 * @param {Knowledge} knowledge @param {number[]} piles @returns {Move | null} */
export function winningMove(knowledge, piles) {
  const { table, analysis, judge } = knowledge;
  if (!isWinning(knowledge, piles)) return null;
  if (judge) return judge.solvePiles(piles).winningMoves[0] ?? null;
  const [size] = piles;
  /** @param {number} take */
  const isFastest = (take) =>
    analysis?.remoteness(size - take) === Number(analysis?.remoteness(size)) - 1;
  const take = analysis
    ? table.legalMoves(size).findLast(isFastest)
    : largestWinningMove(table, size);
  return take ? { pile: 0, take } : null;
}

/** Wins if it can, and otherwise makes the game last. There must be a legal move.
 * @param {Knowledge} knowledge @param {number[]} piles @returns {Move} */
export function solverMove(knowledge, piles) {
  const pile = largestOpenPile(knowledge, piles);
  const size = piles[pile];
  return (
    winningMove(knowledge, piles) ?? {
      pile,
      take: knowledge.analysis?.bestMove(size) ?? knowledge.table.legalMoves(size)[0],
    }
  );
}

/** Whether a move wins, and on one pile how many moves the game then lasts, this one included.
 * @param {Knowledge} knowledge @param {number[]} piles @param {Move} move */
export function rateMove(knowledge, piles, move) {
  const left = after(piles, move);
  const length = knowledge.analysis ? knowledge.analysis.remoteness(left[0]) + 1 : null;
  return { wins: !isWinning(knowledge, left), length };
}

/** The last turn that threw a win away, the piles before it, and a move that would have kept it.
 * @param {Knowledge} knowledge @param {number[]} piles As they stand now. @param {Turn[]} turns */
export function lastSlip(knowledge, piles, turns) {
  for (let at = turns.length - 1, left = piles; at >= 0; at--) {
    const before = after(left, { ...turns[at], take: -turns[at].take });
    const better = isWinning(knowledge, left) && winningMove(knowledge, before);
    if (better) return { at, piles: before, better };
    left = before;
  }
}
