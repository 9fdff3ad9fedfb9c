// Why a position wins or loses, as facts. The figure, the checker and the command line all ask here,
// so that their explanations name the same move.
import { minus } from '../text/numbers.js';
import { message } from '../text/speaker.js';

/**
 * The command line's positions may be bigints.
 * @template {number | bigint} Position
 * @typedef {{ isWinning(n: Position): boolean, legalMoves(n: Position): number[] }} Solved
 */

/** @param {number} turns How many moves have been made. */
export const playersAfter = (turns) => ({
  mover: { player: turns % 2 },
  other: { player: (turns + 1) % 2 },
});

/** @template {number | bigint} Position @param {Solved<Position>} table @param {Position} position */
export function largestWinningMove(table, position) {
  if (!table.isWinning(position)) return null;
  return (
    table.legalMoves(position).findLast((take) => !table.isWinning(minus(position, take))) ?? null
  );
}

/** @template {number | bigint} Position
 * @param {Solved<Position>} table @param {Position} n
 * @param {number} [turns] Made before this position. */
export function explain(table, n, turns = 0) {
  const moves = table.legalMoves(n);
  const winning = table.isWinning(n);
  const move = largestWinningMove(table, n);
  const players = playersAfter(turns);
  const stuck = winning ? 'stuckWins' : 'stuckLoses';
  const kind = move ? 'wins' : moves.length ? 'loses' : stuck;
  const facts = { ...players, n, take: move ?? 0, left: minus(n, move ?? 0) };
  const reasonKind = move && !table.legalMoves(facts.left).length ? 'winsAtOnce' : kind;
  const verdict = message(`verdict.${kind}`, facts);
  return {
    n,
    moves,
    winning,
    move,
    players,
    kind,
    /** As `kind`, but a move that ends the game is `winsAtOnce`. */
    reasonKind,
    facts,
    verdict,
    caption: message('verdict.caption', { n, verdict }),
    title: message(winning ? 'why.winTitle' : 'why.lossTitle', { n }),
    reason: message(`why.${reasonKind}`, facts),
    /** What comes of one of the moves. @param {number} take */
    outcomeOf(take) {
      const leaves = minus(n, take);
      const reply = largestWinningMove(table, leaves);
      return { take, leaves, wins: !table.isWinning(leaves), reply };
    },
  };
}

/** What the opponent makes of a move.
 * @param {{ wins: boolean, reply: number | null }} outcome @param {ReturnType<typeof playersAfter>} players */
export function replyTo({ wins, reply }, players) {
  const kind = reply ? 'replyWins' : wins ? 'replyLoses' : 'replyStuck';
  return message(`why.${kind}`, { ...players, reply: reply ?? 0 });
}
