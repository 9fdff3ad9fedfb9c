// The proof of a verdict: every move of the loser's, and one reply of the winner's. Only its top
// and the line of play are unfolded, so its size does not depend on n.
import { largestWinningMove } from '../../../game/explain.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */

/**
 * @typedef {object} Branch
 * @property {number} position
 * @property {number[]} takes The moves that lead to it.
 * @property {boolean} winning
 * @property {boolean} slip The last of them throws a win away.
 * @property {number[]} moves
 * @property {Branch[]} children
 */

const MAX_CHILDREN = 7;
const MAX_LEAVES = 9;
const MAX_LEVELS = 9;
// Of a longer line, the start and the end are drawn.
const MAX_LINE = 24;

/** How many moves are not drawn between a branch and its child. @param {Branch} parent */
export const skippedAfter = ({ takes, children: [child] }) =>
  child && child.takes.length > takes.length + 1 ? child.takes.length - takes.length : 0;

/** @param {Outcomes} table @param {number} n @param {number[]} line */
export function proofOf(table, n, line) {
  /** @param {number} position @param {number[]} takes @returns {Branch} */
  const branch = (position, takes) => ({
    position,
    takes,
    winning: table.isWinning(position),
    slip:
      takes.length > 0 &&
      table.isWinning(position) &&
      table.isWinning(position + takes[takes.length - 1]),
    moves: table.legalMoves(position),
    children: [],
  });

  /** The largest moves end a game soonest. @param {Branch} parent */
  function provingMoves({ position, winning, moves }) {
    if (!winning) return moves.slice(-MAX_CHILDREN);
    const move = largestWinningMove(table, position);
    return move ? [move] : [];
  }

  /** @param {Branch} parent @param {number[]} [others] Moves to draw beside those of the proof. */
  function unfold(parent, others = []) {
    const { position, takes, children } = parent;
    parent.children = [...new Set([...provingMoves(parent), ...others])]
      .sort((a, b) => a - b)
      .map(
        (take) =>
          children.find((child) => child.position === position - take) ??
          branch(position - take, [...takes, take]),
      );
    return parent.children;
  }

  // An odd number of moves, so that rows still alternate between the players.
  const skipped = line.slice(0, line.length > MAX_LINE + 1 ? (line.length - MAX_LINE) | 1 : 0);
  const root = branch(n, []);
  if (skipped.length)
    root.children = [
      branch(
        skipped.reduce((left, take) => left - take, n),
        skipped,
      ),
    ];
  /** From the root to the end of the line. */
  const path = [root, ...root.children];

  let level = path.slice(-1);
  for (let depth = 1, leaves = 1; depth < MAX_LEVELS; depth++) {
    for (const parent of level) leaves += Math.max(0, provingMoves(parent).length - 1);
    if (leaves > MAX_LEAVES) break;
    level = level.flatMap((parent) => unfold(parent));
  }

  for (const take of line.slice(skipped.length)) {
    const parent = path[path.length - 1];
    path.push(
      ...unfold(parent, [take]).filter(({ position }) => position === parent.position - take),
    );
  }
  for (const child of unfold(path[path.length - 1])) if (child.winning) unfold(child);
  return { root, path };
}
