// The wrong ideas that learners have about any game of one pile.

/** @import { Rules } from '../../../lib/rules.js' */
/** @import { Table } from '../../../lib/table.js' */
/** @import { Idea } from '../../asking/diagnosis.js' */

/**
 * @typedef {object} Game
 * @property {Rules} rules
 * @property {number} last The largest pile that is known.
 * @property {(n: number) => number[]} moves The legal ones, ascending.
 * @property {(n: number) => boolean} truth
 * @property {Table} original The game with square moves.
 *
 * @typedef {(n: number, wins: boolean[], game: Game) => boolean} Answer `wins` holds the idea's
 *   own answers below n.
 * @typedef {Idea<Answer>} PileIdea
 */

/** The right recurrence, over the moves that `tried` keeps.
 * @param {(moves: number[], n: number) => number[]} tried @returns {Answer} */
export const trying = (tried) => (n, wins, game) =>
  game.moves(n).length ? tried(game.moves(n), n).some((move) => !wins[n - move]) : game.truth(n);

/** The right recurrence, with the wrong winner where there is no move. @type {Answer} */
export const otherEnding = (n, wins, { moves, truth }) =>
  moves(n).length ? moves(n).some((move) => !wins[n - move]) : !truth(n);

/** An idea gives no answers of its own under rules that it does not fit.
 * @param {(rules: Rules) => boolean} fits @param {Answer} answer @returns {Answer} */
export const only = (fits, answer) => (n, wins, game) =>
  fits(game.rules) ? answer(n, wins, game) : game.truth(n);

const strict = trying((moves, n) => moves.filter((move) => move < n));

/** @type {PileIdea} */
export const inverted = {
  name: 'inverted',
  says: 'Your answers are **the exact opposite** of the right ones. True means that the player about to move wins.',
  answers: [(n, _, { truth }) => !truth(n)],
};

/** @type {PileIdea} */
export const normalPlay = {
  name: 'normal-play',
  says: 'Your answers are those of **normal play**. In misère play, the player who has no move wins.',
  answers: [only(({ misere }) => misere, otherEnding)],
};

/** @type {PileIdea} */
export const originalGame = {
  name: 'original-game',
  says: 'Your answers are those of **the original game**, in which the moves are squares.',
  answers: [(n, _, { original }) => original.isWinning(n)],
};

/** @type {PileIdea} */
export const strictBound = {
  name: 'strict-bound',
  says: 'Your answers are the same as those of **never taking the whole pile**, as with move < i in place of move <= i.',
  answers: [strict, (n, wins, game) => (n === 1 ? game.truth(n) : strict(n, wins, game))],
};

/** @type {PileIdea} */
export const zeroWins = {
  name: 'zero-wins',
  says: 'Your answers are the same as those of **counting an empty pile as a win**. Whoever faces 0 stones has no move, and loses.',
  answers: [only(({ misere }) => !misere, otherEnding)],
};

/** @type {PileIdea} */
export const greedy = {
  name: 'greedy',
  says: 'Your answers are the same as those of **always taking the largest move**. From {n} that takes {take} and leaves {left}. The best move may be a smaller one, so try them all, and stop at the first that wins: a later move must not overwrite it.',
  answers: [trying((moves) => moves.slice(-1))],
};

/** @type {PileIdea} */
export const wholePileOnly = {
  name: 'only-squares',
  says: 'Your answers are the same as those of **winning only by taking the whole pile at once**. Any move wins if it leaves the other player a pile that loses.',
  answers: [(n, _, { moves }) => moves(n).includes(n)],
};

/** @type {PileIdea} */
export const parity = {
  name: 'parity',
  says: 'Your answers are the same as those of going by **whether n is odd or even**. A pile’s outcome depends on the piles that its moves lead to.',
  answers: [(n) => n % 2 === 1, (n) => n % 2 === 0],
};

/** @type {PileIdea} */
export const everyMove = {
  name: 'every-move',
  says: 'Your answers are the same as those of **needing every move to win**. One move that leaves a losing pile is enough.',
  answers: [
    (n, wins, { moves, truth }) =>
      moves(n).length ? moves(n).every((move) => !wins[n - move]) : truth(n),
  ],
};

/** @type {PileIdea} */
export const shortLoop = {
  name: 'short-loop',
  says: 'Your answers are the same as those of **never trying the largest move**. See whether the loop over the moves stops one short.',
  answers: [trying((moves) => moves.slice(0, -1))],
};

/** @type {PileIdea} */
export const lastCell = {
  name: 'last-cell',
  says: 'Your code says false every time. If it fills a table, **the last cell** may never be filled: range(1, n) and i < n both stop before n.',
  answers: [() => false],
};

/** Where ideas agree, the earlier is the likelier. */
export const COMMON_IDEAS = [
  ...[inverted, normalPlay, originalGame, strictBound, zeroWins, greedy, wholePileOnly],
  ...[parity, everyMove, shortLoop, lastCell],
];
