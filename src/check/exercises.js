// What a learner is set: the one description that the judge and the harnesses are given.
import { checkRules, dependsOnPile } from '../lib/rules.js';
import { edgesOf, suspectsIn } from './edges.js';
import { ideasFor } from './ideas.js';
import {
  cappedMoves,
  cappedOwnMoves,
  fixedTables,
  largestMovesOnly,
  looseRoots,
  missingMoves,
  wrappedIndexes,
} from './mistakes.js';

/** @import { Rules } from '../lib/rules.js' */
/** @import { Table } from '../lib/table.js' */
/** @import { Family } from './mistakes.js' */

/**
 * @typedef {object} Exercise
 * @property {string} name
 * @property {string} functionName
 * @property {Rules} rules
 * @property {number} limit The largest n.
 * @property {(table: Table) => number[]} edges Always asked.
 * @property {Family[]} families Every member is exposed by a case that is always asked.
 * @property {Family[]} rarerFamilies They take too many cases for that, and get spare time.
 * @property {(table: Table) => number[][]} suspects Kinds of n that share the spare time, each in
 *   its own order.
 * @property {typeof ideasFor} ideas What a wrong answer at a small n is compared with.
 */

/** LeetCode 1510. @type {Exercise} */
export const SQUARES = {
  name: 'squares',
  functionName: 'winnerSquareGame',
  rules: checkRules({}),
  limit: 100_000,
  edges: edgesOf,
  families: [cappedMoves, largestMovesOnly, fixedTables, wrappedIndexes, looseRoots],
  rarerFamilies: [missingMoves],
  suspects: suspectsIn,
  ideas: ideasFor,
};

/** Where the moves depend on the pile, the textbook solution tries every number up to it.
 * @type {Partial<Exercise>} */
const PILE_BY_PILE = {
  limit: 1000,
  families: [cappedOwnMoves, fixedTables, wrappedIndexes],
  rarerFamilies: [],
  suspects: (table) => [[...table.losingPositions(1)].reverse()],
};

/** The same task under other rules. @param {Rules} rules @returns {Exercise} */
export const cousinOf = (rules) => ({
  ...SQUARES,
  ...(dependsOnPile(rules) && PILE_BY_PILE),
  rules,
});
