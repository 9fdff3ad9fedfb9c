// The wrong ideas that learners have about Nim.
import { COMMON_IDEAS } from '../../shapes/piles/ideas.js';
import { pilesOf } from '../../shapes/piles/lists.js';

/** @type {import('../../shapes/piles/ideas.js').PilesIdea[]} */
export const IDEAS = [
  ...COMMON_IDEAS,
  {
    name: 'misere',
    says: 'Your answers are those of **misère play**. Here whoever takes the last stone wins.',
    answers: [
      (piles, { rules, limit }) =>
        pilesOf({ rules: { ...rules, misere: true }, limit }).isWinning(piles),
    ],
  },
];
