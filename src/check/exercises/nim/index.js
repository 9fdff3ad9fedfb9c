// Nim: a move takes any number of stones from one pile.
import { checkRules } from '../../../lib/rules.js';
import { planLists } from '../../shapes/piles/cases.js';
import { severalPiles } from '../../shapes/piles/index.js';
import { pilesOf, positionsFrom } from '../../shapes/piles/lists.js';
import { lostBits, narrowValues, skippedPiles } from '../../shapes/piles/mistakes.js';
import { IDEAS } from './ideas.js';

/** A search of every position with a cache passes on the judge, so it must pass here. */
const MOST_POSITIONS = 12_000;

/** @type {import('../../shapes/piles/index.js').SeveralPiles} */
export const nim = {
  id: 'nim',
  words: {
    title: 'Nim',
    slow: 'The order of the piles does not matter, so sort them before you look them up. Stop at the first move that wins. There is also a pattern that needs no search.',
  },
  leetCode: 1908,
  functionName: 'nimGame',
  shape: severalPiles,
  rules: checkRules({ moves: 'any' }),
  limit: 7,
  mostPiles: 7,
  examples: [
    [2, 2],
    [1, 2, 4],
  ],
  truth() {
    return pilesOf(this);
  },
  easyLists: 399,
  listsOfEachLength: 8,
  plan: planLists,
  families: [skippedPiles, lostBits, narrowValues],
  mayBeSlowAt: (piles) => positionsFrom(piles) > MOST_POSITIONS,
  whenSlow: 'nim.slow',
  ideas: IDEAS,
};
