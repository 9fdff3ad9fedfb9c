// Stone Game IV itself: a move takes a square number of stones.
import { checkRules } from '../../../lib/rules.js';
import { planCases } from '../../shapes/one-pile/cases.js';
import { COMMON_IDEAS } from '../../shapes/one-pile/ideas.js';
import { onePile, tableOf } from '../../shapes/one-pile/index.js';
import { fixedTables, wrappedIndexes } from '../../shapes/one-pile/mistakes.js';
import { IDEAS } from './ideas.js';
import { cappedMoves, largestMovesOnly, looseRoots, missingMoves } from './mistakes.js';

/** @type {import('../../shapes/one-pile/index.js').OnePile} */
export const squares = {
  id: 'squares',
  words: { title: 'Take a square' },
  leetCode: 1510,
  functionName: 'winnerSquareGame',
  shape: onePile,
  rules: checkRules({}),
  takesRules: true,
  limit: 100_000,
  examples: [2, 6],
  truth() {
    return tableOf(this);
  },
  inTurn: 500,
  plan: planCases,
  families: [cappedMoves, missingMoves, largestMovesOnly, fixedTables, wrappedIndexes, looseRoots],
  ideas: IDEAS,
  ideasOfOtherMoves: COMMON_IDEAS,
};
