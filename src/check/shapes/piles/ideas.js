// The wrong ideas that learners have about any game of several piles.
import { inverted } from '../one-pile/ideas.js';
import { sum, xor } from './lists.js';

/** @import { Idea } from '../../asking/diagnosis.js' */
/** @import { Lists } from './lists.js' */

/**
 * @typedef {(piles: number[], lists: Lists) => boolean} Answer
 * @typedef {Idea<Answer>} PilesIdea
 */

/** @param {number[]} piles @param {Lists} lists */
const total = (piles, lists) => xor(lists.valuesOf(piles));

/** @param {(piles: number[]) => number} countOf @returns {Answer[]} */
const byParity = (countOf) => [0, 1].map((odd) => (piles) => countOf(piles) % 2 === odd);

/** Where ideas agree, the earlier is the likelier. @type {PilesIdea[]} */
export const COMMON_IDEAS = [
  { ...inverted, answers: [(piles, lists) => total(piles, lists) === 0] },
  {
    name: 'always-false',
    says: 'Your code says **false every time**. A list wins if some move leaves the other player a list that loses.',
    answers: [() => false],
  },
  {
    name: 'any-pile',
    says: 'Your answers are the same as those of **winning whenever one pile would win alone**, as a sum or an OR does. Two equal piles lose together: Bob copies each move in the other pile.',
    answers: [(piles, lists) => lists.valuesOf(piles).some(Boolean)],
  },
  {
    name: 'sum-parity',
    says: 'Your answers are the same as those of going by **whether the total is odd or even**. It matters how the stones are shared among the piles.',
    answers: byParity(sum),
  },
  {
    name: 'pile-count',
    says: 'Your answers are the same as those of going by **whether the number of piles is odd or even**. Their sizes matter too.',
    answers: byParity((piles) => piles.length),
  },
  {
    name: 'last-column',
    says: 'Your answers are the same as those of **testing the XOR for 1, or for being odd**. Any XOR but 0 wins.',
    answers: [
      (piles, lists) => total(piles, lists) % 2 === 1,
      (piles, lists) => total(piles, lists) === 1,
    ],
  },
  {
    name: 'some-piles',
    says: 'Your answers are the same as those of **leaving some piles out**. See where the loop over the piles starts and ends, and that it takes each one once.',
    answers: [[0, 1], [0, 2], [0, 3], [0, -1], [1], [-1], [-2]].map(
      ([from, to]) =>
        (piles, lists) =>
          total(piles.slice(from, to), lists) !== 0,
    ),
  },
  {
    name: 'no-repeats',
    says: 'Your answers are the same as those of **counting equal piles only once**, as a set does. Each pile counts.',
    answers: [(piles, lists) => total([...new Set(piles)], lists) !== 0],
  },
  {
    name: 'pairs',
    says: 'Your answers are the same as those of **losing only when the piles pair up**. Piles of different sizes can cancel too.',
    answers: [(piles) => piles.some((size) => piles.filter((p) => p === size).length % 2)],
  },
  {
    name: 'and',
    says: 'Your answers are the same as those of **AND in place of XOR**. What counts in each binary column is whether it holds an odd number of ones.',
    answers: [(piles, lists) => lists.valuesOf(piles).reduce((a, b) => a & b) !== 0],
  },
  {
    name: 'precedence',
    says: 'Your answers are the same as those of **a ^ b != 0 without brackets**. In C, C++ and JavaScript that means a ^ (b != 0). Write (a ^ b) != 0.',
    answers: [
      (piles, lists) =>
        (total(piles.slice(0, -1), lists) ^ Math.sign(total(piles.slice(-1), lists))) !== 0,
    ],
  },
];
