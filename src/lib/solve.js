// Computes tables and analyses, at once or in slices.
import { Analysis } from './analysis.js';
import { checkRules, checkSize, dependsOnPile, RULE_OPTIONS } from './rules.js';
import { ASYNC_OPTIONS, runAtOnce, runInSlices } from './slices.js';
import { Table } from './table.js';
import { checkOptions } from './validate.js';
import { withJob } from './wasm.js';

/** @import { AnyRules, RuleOptions } from './rules.js' */
/** @import { AsyncOptions, Work } from './slices.js' */
/** @import { Solution } from './table.js' */
/** @import { Job } from './wasm.js' */

/** @param {Job} job @param {number} limit @param {[number, number]} [share] @returns {Work<Solution>} */
export function* solution(job, limit, share) {
  yield* job.reach('outcomes', share);
  // Only a family's lists were made by the C.
  const moves = job.game.moves ?? (yield* job.copy('moves'));
  const spans = job.game.spans ?? (yield* job.copy('spans'));
  return {
    limit,
    moves,
    spans: spans.length ? spans : undefined,
    losing: yield* job.copy('losing'),
  };
}

/** @param {number} limit @param {AnyRules} rules @returns {Work<Table>} */
export const solving = (limit, rules) =>
  withJob(limit, rules, function* (job) {
    return new Table(yield* solution(job, limit));
  });

/** @param {number} limit @param {AnyRules} rules @returns {Work<Analysis>} */
export const analyzing = (limit, rules) =>
  withJob(limit, rules, function* (job) {
    // The shares of the time. Where the moves depend on the pile, the first pass finds everything.
    const outcomes = dependsOnPile(rules) ? 1 : 0.01;
    const bestPlay = Math.max(outcomes, rules.misere ? 1 : 0.15);
    const solved = yield* solution(job, limit, [0, outcomes]);
    yield* job.reach('bestPlay', [outcomes, bestPlay]);
    const play = {
      remoteness: yield* job.copy('remoteness'),
      bestRanks: yield* job.copy('bestRanks'),
    };
    if (rules.misere) return new Analysis(solved, play);
    job.call('freeBestPlay');
    yield* job.reach('nimValues', [bestPlay, 1]);
    return new Analysis(solved, play, yield* job.copy('nimValues'));
  });

/** The largest winning reply to each legal move from a table's last position, or 0.
 * @param {Table} table @param {AnyRules} rules @returns {Work<Uint32Array>} */
export const findingReplies = (table, rules) =>
  withJob(table.limit, rules, function* (job) {
    // That pass cannot go on from outcomes alone.
    if (!dependsOnPile(rules))
      job.resume({ limit: table.limit, losing: table.losingPositions() }, table.limit);
    yield* job.reach('replies');
    return yield* job.copy('replies');
  });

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
