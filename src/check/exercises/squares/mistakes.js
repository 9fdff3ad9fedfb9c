// Solutions of squares that are right for a small n and wrong further up.
import { range } from '../../numbers.js';
import { playing } from '../../shapes/one-pile/mistakes.js';

/** @import { Family, Mistake } from '../../shapes/one-pile/mistakes.js' */

/** Each is a table to solve. This covers every square, and is a sample of a longer list of moves. */
const MOST_MEMBERS = 450;
/** A table is taken to be sound up to this multiple of its first error. Less costs more cases. */
const UNSPREAD = 1.3;

/** The moves stop short, as with squares only to 300². @type {Family} */
export function cappedMoves(table, rules) {
  const [moves, withMoves] = [table.legalMoves(table.limit), playing(table, rules)];
  const count = Math.min(moves.length - 1, MOST_MEMBERS);
  return range(1, count).flatMap((at) =>
    withMoves(moves.slice(0, Math.ceil((at * (moves.length - 1)) / count))),
  );
}

/** One move is missing from a list that was typed out. Each member that first goes wrong further up
 * would need a costly case of its own, and is left to a thorough check. @type {Family} */
export function missingMoves(table, rules) {
  const [moves, withMoves] = [table.legalMoves(table.limit), playing(table, rules)];
  return moves
    .filter((move, at) => move < table.limit / 4 && at < MOST_MEMBERS && moves.length > 1)
    .flatMap((lost) => withMoves(moves.filter((move) => move !== lost)))
    .filter(({ firstWrong }) => firstWrong < table.limit / 4);
}

/** Only so many of the largest moves are tried. No list of moves plays like that, so each is known
 * by the winners whose good moves are all out of its reach, until its own errors have spread.
 * @type {Family} */
export function largestMovesOnly(table) {
  const { limit } = table;
  const moves = table.legalMoves(limit);
  /** For each winner, the place in `moves` of its largest good move. */
  const largest = new Int32Array(limit + 1).fill(-1);
  for (const loser of table.losingPositions().reverse())
    for (let at = 0; at < moves.length && loser + moves[at] <= limit; at++)
      largest[loser + moves[at]] = at;
  const tries = new Uint32Array(limit + 1);
  /** @type {Mistake[]} */
  const mistakes = [];
  for (let n = 1, legal = 0, most = 1; n <= limit; n++) {
    if (moves[legal] === n) legal++;
    tries[n] = largest[n] < 0 ? 0 : legal - largest[n];
    const tried = most;
    if (tries[n] > tried)
      mistakes.push({ firstWrong: n, isWrongAt: (at) => tries[at] > tried && at < UNSPREAD * n });
    most = Math.max(most, tries[n]);
  }
  return mistakes;
}

/** A pile passes for a square, and so for a win, when √n is nearly whole. @type {Family} */
export function looseRoots(table) {
  /** @type {((root: number) => number)[]} */
  const gaps = [(root) => root - Math.floor(root), (root) => Math.ceil(root) - root];
  return gaps.flatMap((gapOf) => {
    /** @type {Mistake[]} */
    const mistakes = [];
    let closest = 1;
    for (const firstWrong of table.losingPositions(1)) {
      const tolerance = gapOf(Math.sqrt(firstWrong));
      if (tolerance >= closest) continue;
      closest = tolerance;
      mistakes.push({
        firstWrong,
        isWrongAt: (n) => gapOf(Math.sqrt(n)) <= tolerance && !table.isWinning(n),
      });
    }
    return mistakes;
  });
}
