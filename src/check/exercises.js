// What a learner is set: the one description that the judge and the harnesses are given.
import { checkRules, dependsOnPile } from '../lib/rules.js';
import { planCases } from './cases.js';
import { edgesOf, suspectsIn } from './edges.js';
import { planFar } from './far.js';
import { divisorIdeas, ideasFor, takingIdeas } from './ideas.js';
import {
  cappedMoves,
  cappedOwnMoves,
  fixedTables,
  largestMovesOnly,
  looseRoots,
  missingMoves,
  wrappedIndexes,
} from './mistakes.js';
import { nimIdeas, squarePilesIdeas } from './piles/ideas.js';
import { cappedSquares, lostBits, narrowValues, skippedPiles } from './piles/mistakes.js';
import { periodOf, pilesOf, tableOf } from './truth.js';

/** @import { Rules } from '../lib/rules.js' */
/** @import { Table } from '../lib/table.js' */
/** @import { Asking, CasePlan } from './cases.js' */
/** @import { Family } from './mistakes.js' */
/** @import { PilesIdeas } from './piles/ideas.js' */
/** @import { PilesFamily } from './piles/mistakes.js' */

/**
 * @typedef {object} Task
 * @property {string} name
 * @property {string} functionName
 * @property {Rules} rules
 * @property {number} limit The largest n, or the largest pile.
 * @property {number} mostPiles 0 where the function takes one n.
 * @property {() => any} truth Works out the right answers: see truth.js.
 *
 * @typedef {object} OfOnePile
 * @property {(exercise: OnePile, truth: any, asking: Asking) => CasePlan} plan
 * @property {boolean} [needsPattern] The limit is past the reach of any table.
 * @property {(table: Table) => number[]} edges Always asked.
 * @property {Family[]} families Every member is exposed by a case that is always asked.
 * @property {Family[]} rarerFamilies They take too many cases for that, and get spare time.
 * @property {(table: Table) => number[][]} suspects Kinds of n that share the spare time, each in
 *   its own order.
 * @property {typeof ideasFor} ideas What a wrong answer at a small n is compared with.
 *
 * @typedef {object} OfPiles
 * @property {number} easyLists So many of the easiest are always asked.
 * @property {number} listsOfEachLength So many that lose, and so many that win, are always asked.
 * @property {number} mostPositions No list that is always asked leads to more.
 * @property {PilesFamily[]} families Every member is exposed by a list that is always asked.
 * @property {PilesIdeas} ideas
 *
 * @typedef {Task & OfOnePile} OnePile
 * @typedef {Task & OfPiles} SeveralPiles
 * @typedef {OnePile | SeveralPiles} Exercise
 */

/** @param {Exercise} exercise @returns {exercise is SeveralPiles} */
export const takesPiles = (exercise) => exercise.mostPiles > 0;

/** LeetCode 1510. @type {OnePile} */
export const SQUARES = {
  name: 'squares',
  functionName: 'winnerSquareGame',
  rules: checkRules({}),
  limit: 100_000,
  mostPiles: 0,
  truth() {
    return tableOf(this.rules, this.limit);
  },
  plan: planCases,
  edges: edgesOf,
  families: [cappedMoves, largestMovesOnly, fixedTables, wrappedIndexes, looseRoots],
  rarerFamilies: [missingMoves],
  suspects: suspectsIn,
  ideas: ideasFor,
};

/** Where the moves depend on the pile, the textbook solution tries every number up to it.
 * @type {Partial<OnePile>} */
const PILE_BY_PILE = {
  limit: 1000,
  families: [cappedOwnMoves, fixedTables, wrappedIndexes],
  rarerFamilies: [],
  suspects: (table) => [[...table.losingPositions(1)].reverse()],
};

/** The same task under other rules. @param {Rules} rules @returns {OnePile} */
export const cousinOf = (rules) => ({
  ...SQUARES,
  ...(dependsOnPile(rules) && PILE_BY_PILE),
  rules,
});

/** LeetCode 292. @type {OnePile} */
const TAKE_1_TO_3 = {
  ...cousinOf(checkRules({ moves: [1, 2, 3] })),
  name: 'take-1-to-3',
  functionName: 'canWinNim',
  limit: 2 ** 31 - 1,
  truth() {
    return periodOf(this.rules);
  },
  plan: planFar,
  needsPattern: true,
  ideas: takingIdeas,
};

/** LeetCode 1025. @type {OnePile} */
const DIVISORS = {
  ...cousinOf(checkRules({ moves: 'divisors' })),
  name: 'divisors',
  functionName: 'divisorGame',
  ideas: divisorIdeas,
};

/** LeetCode 1908. A search of every position, with a cache, is right there. @type {SeveralPiles} */
const NIM = {
  name: 'nim',
  functionName: 'nimGame',
  rules: checkRules({ moves: 'any' }),
  limit: 7,
  mostPiles: 7,
  truth() {
    return pilesOf(this.rules, this.limit);
  },
  easyLists: 399,
  listsOfEachLength: 8,
  mostPositions: 12_000,
  families: [skippedPiles, lostBits, narrowValues],
  ideas: nimIdeas,
};

/** A solution may fill its whole table at every call, so few lists are always asked.
 * @type {SeveralPiles} */
const SQUARE_PILES = {
  ...NIM,
  name: 'square-piles',
  functionName: 'winnerSquarePiles',
  rules: SQUARES.rules,
  limit: 10_000,
  mostPiles: 10,
  easyLists: 16,
  listsOfEachLength: 1,
  mostPositions: Infinity,
  families: [...NIM.families, cappedSquares],
  ideas: squarePilesIdeas,
};

/** By name, in the order in which they are taught. @type {Record<string, Exercise>} */
export const EXERCISES = Object.fromEntries(
  [TAKE_1_TO_3, DIVISORS, SQUARES, NIM, SQUARE_PILES].map((exercise) => [exercise.name, exercise]),
);
