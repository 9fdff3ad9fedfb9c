// The wrong ideas that learners have about divisors. The game ends at 1, so none is about 0.
import * as common from '../../shapes/one-pile/ideas.js';

/** @param {(n: number) => number} endOf */
const stoppingAt = (endOf) => common.trying((moves, n) => moves.filter((move) => move < endOf(n)));

/** Where ideas agree, the earlier is the likelier. @type {common.PileIdea[]} */
export const IDEAS = [
  ...[common.inverted, common.originalGame, common.greedy, common.everyMove, common.lastCell],
  {
    name: 'whole-pile',
    says: 'Your answers are the same as those of **allowing the whole pile to be taken**. A move must be a divisor of n that is less than n.',
    answers: [() => true, (n) => n > 1],
  },
  {
    name: 'one-wins',
    says: 'Your answers are the same as those of **counting a pile of 1 as a win**. Whoever faces 1 stone has no move, and loses.',
    answers: [common.otherEnding],
  },
  {
    name: 'without-one',
    says: 'Your answers are the same as those of **never taking 1**. It divides every number, so the loop over the divisors starts there.',
    answers: [common.trying((moves) => moves.slice(1))],
  },
  {
    name: 'early-stop',
    says: 'Your answers are the same as those of **a loop over the divisors that stops too soon**. A move may be as large as half the pile: from 2, it is 1.',
    answers: [
      stoppingAt((n) => n / 2),
      stoppingAt((n) => Math.floor(n / 2)),
      stoppingAt((n) => Math.floor(Math.sqrt(n))),
      ...common.shortLoop.answers,
    ],
  },
];
