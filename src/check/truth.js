// The right answers to an exercise, from the library.
import { findingOutcomes } from '../lib/outcomes.js';
import { findingPeriod } from '../lib/period.js';
import { judgingPiles } from '../lib/piles.js';
import { runAtOnce } from '../lib/slices.js';

/** @import { PilesSolution } from '../lib/analysis.js' */
/** @import { Outcomes } from '../lib/outcomes.js' */
/** @import { Rules } from '../lib/rules.js' */

/**
 * @typedef {object} PilesTruth
 * @property {(piles: number[]) => boolean} isWinning
 * @property {(size: number) => number} nimValue
 * @property {(piles: number[]) => PilesSolution} solvePiles
 */

/** @param {Rules} rules @param {number} limit @returns {Outcomes} */
export const tableOf = (rules, limit) => runAtOnce(findingOutcomes('solve', rules, limit));

/** @param {Rules} rules @returns {Outcomes} */
export const periodOf = (rules) => runAtOnce(findingPeriod(rules, false));

/** @param {Rules} rules @param {number} limit @returns {PilesTruth} */
export function pilesOf(rules, limit) {
  const { nimValue, solvePiles } = runAtOnce(judgingPiles(rules, limit));
  return { isWinning: (piles) => solvePiles(piles).winning, nimValue, solvePiles };
}
