// The wrong ideas that learners have about square piles.
import { winnerSquareGame } from '../../../lib/index.js';
import { COMMON_IDEAS } from '../../shapes/piles/ideas.js';
import { sum, xor } from '../../shapes/piles/lists.js';

/** @type {import('../../shapes/piles/ideas.js').PilesIdea[]} */
export const IDEAS = [
  ...COMMON_IDEAS,
  {
    name: 'xor-of-sizes',
    says: 'Your answers are the same as those of **the XOR of the sizes**, which decides only Nim. Use each pile’s nim value: the smallest number that is not the value of a pile one move away. Taking **the largest value plus one** gives the sizes too.',
    answers: [(piles) => xor(piles) !== 0],
  },
  {
    name: 'xor-of-wins',
    says: 'Your answers are the same as those of **counting the piles that would win alone**. Two such piles cancel only if their nim values are equal, so true or false is not enough to know of a pile.',
    answers: [(piles, lists) => xor(lists.valuesOf(piles).map(Math.sign)) !== 0],
  },
  {
    name: 'every-pile',
    says: 'Your answers are the same as those of **needing every pile to win alone**. Work out each pile’s nim value, and combine those.',
    answers: [(piles, lists) => lists.valuesOf(piles).every(Boolean)],
  },
  {
    name: 'one-heap',
    says: 'Your answers are the same as those of **putting all the stones in one pile**. A move takes from one pile only.',
    answers: [(piles) => winnerSquareGame(sum(piles))],
  },
];
