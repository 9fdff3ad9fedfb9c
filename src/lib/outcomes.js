// How the outcomes up to some n are had: from a table or, past the largest table, from a period.
import { findingPeriod } from './period.js';
import { isListed, limitOf } from './rules.js';
import { analyzing, solving } from './solve.js';

/** @import { AnyRules } from './rules.js' */
/** @import { Work } from './slices.js' */

/**
 * @typedef {'solve' | 'analyze'} Depth Who wins, or nim values too.
 * @typedef {Pick<import('./table.js').Table, 'isWinning' | 'legalMoves'>} Outcomes A table or
 *   a period.
 */

/** @param {Depth} depth @param {AnyRules} rules @param {number | bigint} n */
export const needsPeriod = (depth, rules, n) => n > limitOf(depth, rules);

/**
 * The largest n that may be asked about.
 * @template {number | bigint} Most
 * @param {Depth} depth @param {AnyRules} rules @param {Most} most Where a period goes on for ever.
 */
export const largestN = (depth, rules, most) => (isListed(rules) ? most : limitOf(depth, rules));

/** @param {Depth} depth @param {AnyRules} rules @param {number | bigint} n @returns {Work<Outcomes>} */
export function findingOutcomes(depth, rules, n) {
  if (needsPeriod(depth, rules, n)) return findingPeriod(rules, depth === 'analyze');
  return (depth === 'analyze' ? analyzing : solving)(Number(n), rules);
}
