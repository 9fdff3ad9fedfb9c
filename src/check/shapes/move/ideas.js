// The wrong ideas that learners have about choosing a move.
import { hasSquareMoves } from '../../../game/rules.js';
import { winsBy } from '../one-pile/diagnosis.js';
import * as outcomes from '../one-pile/ideas.js';

/** @import { Idea } from '../../asking/diagnosis.js' */
/** @import { Answer, Game } from '../one-pile/ideas.js' */

/**
 * @typedef {(game: Game) => (n: number) => number[]} Player The moves that it may choose from a
 *   pile. With none, it answers 0.
 * @typedef {Idea<Player>} MoveIdea
 */

/** @type {Player} */
export const perfect =
  ({ moves, truth }) =>
  (n) =>
    moves(n).filter((move) => !truth(n - move));

/** Finds a winning move, and then reports it wrongly.
 * @param {(move: number, n: number, game: Game) => number} report @returns {Player} */
const reporting = (report) => (game) => (n) =>
  perfect(game)(n).map((move) => report(move, n, game));

/** Plays by a wrong table of who wins.
 * @param {Answer} answer @param {(move: number, n: number) => boolean} [tries] @returns {Player} */
const believing =
  (answer, tries = () => true) =>
  (game) => {
    const wins = winsBy(answer, game);
    return (n) => game.moves(n).filter((move) => tries(move, n) && !wins[n - move]);
  };

/** @type {Answer} */
const rightly = (n, _, { truth }) => truth(n);

/** Where ideas agree, the earlier is the likelier. @type {MoveIdea[]} */
export const IDEAS = [
  {
    name: 'always-zero',
    says: 'Your code says **0 every time**. Try each move, and return one that leaves your opponent a pile that loses.',
    answers: [() => () => []],
  },
  {
    name: 'greedy',
    id: 'largest-move',
    says: 'Your answers are the same as those of **always taking as many stones as you can**. The winning move may be a smaller one, so try them all, and return one that leaves your opponent a pile that loses.',
    answers: [
      (game) => (n) => game.moves(n).slice(-1),
      (game) => (n) => (game.truth(n) ? game.moves(n).slice(-1) : []),
    ],
  },
  {
    name: 'pile-left',
    says: 'Your answers are **the piles that are left** after a winning move. Return the number of stones that the move takes.',
    answers: [reporting((move, n) => n - move)],
  },
  {
    name: 'who-wins',
    says: 'Your code says **1 whenever the pile wins**, whichever move wins it. Return the number of stones that the winning move takes.',
    answers: [reporting(() => 1)],
  },
  {
    name: 'root',
    says: 'Your answers are **the square roots** of winning moves. Return k * k, the number of stones, in place of k.',
    answers: [reporting((move, _, { rules }) => (hasSquareMoves(rules) ? Math.sqrt(move) : move))],
  },
  {
    name: 'never-zero',
    says: 'Your code finds the winning moves, but it **does not say 0 when there is none**.',
    answers: [(game) => (n) => (game.truth(n) ? perfect(game)(n) : [-1, ...game.moves(n)])],
  },
  {
    name: 'inverted',
    id: 'leaves-a-win',
    says: 'Your moves **leave your opponent a pile that wins**. After your move it is their turn, so look for a pile that loses.',
    answers: [believing(outcomes.inverted.answers[0])],
  },
  {
    name: 'strict-bound',
    id: 'strict-move',
    says: 'Your answers are the same as those of **never taking the whole pile**, as with move < n in place of move <= n. **Counting an empty pile as a win** gives them too.',
    answers: [rightly, ...outcomes.strictBound.answers].map((answer) =>
      believing(answer, (move, n) => move < n),
    ),
  },
  ...[outcomes.normalPlay, outcomes.zeroWins].map((idea) => ({
    ...idea,
    answers: idea.answers.map((answer) => believing(answer)),
  })),
  {
    ...outcomes.originalGame,
    answers: [
      ({ original }) =>
        (n) =>
          original.winningMoves(n),
    ],
  },
];
