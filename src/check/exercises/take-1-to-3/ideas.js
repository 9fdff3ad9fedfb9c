// The wrong ideas that learners have about taking 1, 2 or 3.
import { COMMON_IDEAS } from '../../shapes/one-pile/ideas.js';

/** @type {import('../../shapes/one-pile/ideas.js').PileIdea[]} */
export const IDEAS = [
  {
    name: 'mod-3',
    says: 'Your answers are the same as those of going by **whether n is a multiple of 3**. Work out who wins for each n from 1 to 12, and see how often the losses come.',
    answers: [(n) => n % 3 !== 0, (n) => n % 3 === 0],
  },
  {
    name: 'always-true',
    says: 'Your code says **true every time**. A pile loses when every move leaves the other player a pile that wins.',
    answers: [() => true],
  },
  ...COMMON_IDEAS,
];
