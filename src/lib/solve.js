// Computes tables and analyses, at once or in slices.
import * as fast from './fast.js';
import * as general from './general.js';
import { checkRules, checkSize, dependsOnPile, RULE_OPTIONS } from './rules.js';
import { ASYNC_OPTIONS, runAtOnce, runInSlices } from './slices.js';
import { checkOptions } from './validate.js';

/** @import { AnyRules, RuleOptions } from './rules.js' */
/** @import { AsyncOptions } from './slices.js' */
/** @import { Table } from './table.js' */

/** @param {AnyRules} rules */
const kernelsFor = (rules) => (dependsOnPile(rules) ? general : fast);

/** @param {number} limit @param {AnyRules} rules */
export const solving = (limit, rules) => kernelsFor(rules).solving(limit, rules);

/** @param {number} limit @param {AnyRules} rules */
export const analyzing = (limit, rules) => kernelsFor(rules).analyzing(limit, rules);

/** The largest winning reply to each legal move from a table's last position, or 0.
 * @param {Table} table @param {AnyRules} rules */
export const findingReplies = (table, rules) => kernelsFor(rules).findingReplies(table, rules);

/**
 * @param {'solve' | 'analyze'} task @param {number} n @param {RuleOptions} options
 * @param {string[]} [otherOptions]
 * @returns {[number, AnyRules]}
 */
function checkArguments(task, n, options, otherOptions = []) {
  checkOptions(options, [...RULE_OPTIONS, ...otherOptions]);
  const rules = checkRules(options);
  return [checkSize(n, task, rules), rules];
}

/** Decides every position from 0 to n. @param {number} n @param {RuleOptions} [options] */
export function solve(n, options = {}) {
  return runAtOnce(solving(...checkArguments('solve', n, options)));
}

/** `solve` in slices of a few milliseconds, so that a page or server stays responsive.
 * @param {number} n @param {RuleOptions & AsyncOptions} [options] */
export async function solveAsync(n, options = {}) {
  return runInSlices(solving(...checkArguments('solve', n, options, ASYNC_OPTIONS)), options);
}

/** `solve`, with nim values and remoteness too. @param {number} n @param {RuleOptions} [options] */
export function analyze(n, options = {}) {
  return runAtOnce(analyzing(...checkArguments('analyze', n, options)));
}

/** `analyze` in slices of a few milliseconds, so that a page or server stays responsive.
 * @param {number} n @param {RuleOptions & AsyncOptions} [options] */
export async function analyzeAsync(n, options = {}) {
  return runInSlices(analyzing(...checkArguments('analyze', n, options, ASYNC_OPTIONS)), options);
}
