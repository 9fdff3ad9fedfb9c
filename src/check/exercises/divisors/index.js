// The Divisor Game: a move takes a divisor of the pile, other than the pile itself.
import { checkRules } from '../../../lib/rules.js';
import { planCases } from '../../shapes/one-pile/cases.js';
import { onePile, tableOf } from '../../shapes/one-pile/index.js';
import { fixedTables, wrappedIndexes } from '../../shapes/one-pile/mistakes.js';
import { IDEAS } from './ideas.js';
import { cappedMoves } from './mistakes.js';

/** @type {import('../../shapes/one-pile/index.js').OnePile} */
export const divisors = {
  id: 'divisors',
  words: { title: 'Take a divisor' },
  leetCode: 1025,
  functionName: 'divisorGame',
  shape: onePile,
  rules: checkRules({ moves: 'divisors' }),
  limit: 1000,
  examples: [2, 3],
  truth() {
    return tableOf(this);
  },
  inTurn: 200,
  plan: planCases,
  families: [cappedMoves, fixedTables, wrappedIndexes],
  ideas: IDEAS,
};
