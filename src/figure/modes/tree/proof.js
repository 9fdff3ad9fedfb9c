// The proof of a verdict: every move of the loser's, and one reply of the winner's. Only its top
// and the line of play are unfolded, so its size does not depend on n.
import { largestWinningMove } from '../../../game/explain.js';

/** @import { Outcomes } from '../../../game/outcomes.js' */

/**
 * @typedef {object} Branch
 * @property {number} position
 * @property {number[]} takes The moves that lead to it.
 * @property {boolean} winning
 * @property {number[]} moves
 * @property {Branch[]} children
 */

const MAX_CHILDREN = 7;
const MAX_LEAVES = 9;
const MAX_LEVELS = 9;
// Of a longer line, only the end is drawn.
const MAX_LINE = 24;

/** @param {Outcomes} table @param {number} n @param {number[]} line */
export function proofOf(table, n, line) {
  /** @param {number} position @param {number[]} takes @returns {Branch} */
  const branch = (position, takes) => ({
    position,
    takes,
    winning: table.isWinning(position),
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

  const skipped = line.slice(0, -MAX_LINE);
  const root = branch(
    skipped.reduce((left, take) => left - take, n),
    skipped,
  );
  let level = [root];
  for (let depth = 1, leaves = 1; depth < MAX_LEVELS; depth++) {
    for (const parent of level) leaves += Math.max(0, provingMoves(parent).length - 1);
    if (leaves > MAX_LEAVES) break;
    level = level.flatMap((parent) => unfold(parent));
  }

  /** From the root to the end of the line. */
  const path = [root];
  for (const take of line.slice(-MAX_LINE)) {
    const parent = path[path.length - 1];
    path.push(
      ...unfold(parent, [take]).filter(({ position }) => position === parent.position - take),
    );
  }
  for (const child of unfold(path[path.length - 1])) if (child.winning) unfold(child);
  return { root, path };
}
