// Games of several piles, in which a move takes from any one of them.
import { findingOutcomes, largestN } from './outcomes.js';
import { checkRules, isListed, isNim, nameOf, RULE_OPTIONS } from './rules.js';
import { largestOf } from './search.js';
import { runAtOnce } from './slices.js';
import { sumOf } from './sum.js';
import { checkHugePosition, checkOptions, checkPosition, entriesOf } from './validate.js';

/** @import { PilesSolution } from './sum.js' */
/** @import { AnyRules, RuleOptions } from './rules.js' */
/** @import { Work } from './slices.js' */

/**
 * @typedef {{ pile: number, take: number }} PileMove `pile` is an index.
 * @typedef {PilesSolution & { nextMove: PileMove | null }} PilesResult `nextMove` wins if any move
 *   does, is otherwise some legal move, and is null when the game is over.
 */

/** What is known of any piles up to some size. Nim's moves are too many to list, so this only
 * answers questions about them. The command line's piles may be bigints.
 * @template {number | bigint} [Size=number]
 * @typedef {object} PilesJudge
 * @property {(size: Size) => number} nimValue
 * @property {(sizes: Size[]) => PilesSolution} solvePiles
 * @property {(size: Size, take: number) => boolean} allows
 * @property {(size: Size) => number | undefined} smallestMove
 */

/** Round, and safely below 2^53. */
const LARGEST_NIM_PILE = 1e15;

/** In Nim a pile is its own value, so it needs no table.
 * @param {boolean} misere @returns {PilesJudge<number | bigint>} */
const nimJudge = (misere) => ({
  nimValue: Number,
  solvePiles(piles) {
    const sizes = piles.map(Number);
    return sumOf(sizes, misere, (pile, left) => (left < sizes[pile] ? [sizes[pile] - left] : []));
  },
  allows: (size, take) => Number.isInteger(take) && take >= 1 && take <= size,
  smallestMove: (size) => (size > 0 ? 1 : undefined),
});

/** Nim values decide only normal play. Misère Nim has a rule of its own. @param {AnyRules} rules */
export const canSolvePiles = (rules) => !rules.misere || isNim(rules);

/** @template {number | bigint} Most
 * @param {AnyRules} rules @param {Most} most Where a period goes on for ever. */
export const largestOfPiles = (rules, most) =>
  isNim(rules) ? LARGEST_NIM_PILE : largestN('analyze', rules, most);

/** By Nim's rule, a table or a period.
 * @template {number | bigint} Size
 * @param {AnyRules} rules @param {Size} largest @returns {Work<PilesJudge<Size>>} */
export function* judgingPiles(rules, largest) {
  if (isNim(rules)) return nimJudge(rules.misere);
  /** An analysis or a period. @type {any} */
  const solved = yield* findingOutcomes('analyze', rules, largest);
  /** A table takes no bigint, however small. @param {Size} size */
  const plain = (size) => (size <= Number.MAX_SAFE_INTEGER ? Number(size) : size);
  return {
    nimValue: (size) => solved.nimValue(plain(size)),
    solvePiles: (sizes) => solved.solvePiles(sizes.map(plain)),
    allows: (size, take) => solved.legalMoves(plain(size)).includes(take),
    smallestMove: (size) => solved.legalMoves(plain(size))[0],
  };
}

/** A winning move, or else the least that can be taken from the largest pile that has a move.
 * @template {number | bigint} Size
 * @param {PilesJudge<Size>} judge @param {Size[]} sizes @returns {PilesResult} */
export function withNextMove(judge, sizes) {
  const solution = judge.solvePiles(sizes);
  if (solution.winningMoves.length)
    return { ...solution, nextMove: { ...solution.winningMoves[0] } };
  /** @type {PileMove | null} */
  let nextMove = null;
  for (const [pile, size] of sizes.entries()) {
    if (nextMove && size <= sizes[nextMove.pile]) continue;
    const take = judge.smallestMove(size);
    if (take) nextMove = { pile, take };
  }
  return { ...solution, nextMove };
}

/**
 * Solves a game of several piles, in which a move takes from any one of them.
 * @param {Iterable<number | bigint>} piles Bigints need a list of moves.
 * @param {RuleOptions} [options]
 */
export function solvePiles(piles, options = {}) {
  checkOptions(options, RULE_OPTIONS);
  const rules = checkRules(options);
  if (!canSolvePiles(rules))
    throw new RangeError(
      "solvePiles needs normal play, unless moves is 'any': nim values do not decide misere games",
    );
  const sizes = Array.from(entriesOf('piles', piles), (pile) =>
    isListed(rules)
      ? checkHugePosition('A pile', pile)
      : checkPosition('A pile', pile, largestOfPiles(rules, 0), `solvePiles with ${nameOf(rules)}`),
  );
  return withNextMove(runAtOnce(judgingPiles(rules, largestOf(sizes))), sizes);
}
