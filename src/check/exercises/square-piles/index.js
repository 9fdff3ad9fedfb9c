// Several piles, where a move takes a square number of stones from one of them.
import { checkRules } from '../../../lib/rules.js';
import { planLists } from '../../shapes/piles/cases.js';
import { severalPiles } from '../../shapes/piles/index.js';
import { pilesOf } from '../../shapes/piles/lists.js';
import { lostBits, narrowValues, skippedPiles } from '../../shapes/piles/mistakes.js';
import { IDEAS } from './ideas.js';
import { cappedSquares } from './mistakes.js';

/** @type {import('../../shapes/piles/index.js').SeveralPiles} */
export const squarePiles = {
  id: 'square-piles',
  words: {
    title: 'Square piles',
    slow: 'Large piles have too many combinations to search. Work out one nim value for each size of pile, only once, and combine the values.',
  },
  functionName: 'winnerSquarePiles',
  shape: severalPiles,
  rules: checkRules({}),
  limit: 10_000,
  mostPiles: 10,
  examples: [
    [1, 3],
    [1, 4],
  ],
  truth() {
    return pilesOf(this);
  },
  // A solution may fill its whole table at every call, so few lists are asked.
  easyLists: 16,
  listsOfEachLength: 1,
  plan: planLists,
  families: [skippedPiles, lostBits, narrowValues, cappedSquares],
  whenSlow: 'square-piles.slow',
  ideas: IDEAS,
};
