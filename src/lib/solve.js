// Computes tables and analyses, at once or in slices.
import { Analysis } from './analysis.js';
import { checkRules, checkSize, RULE_OPTIONS } from './rules.js';
import { ASYNC_OPTIONS, runAtOnce, runInSlices } from './slices.js';
import { Table } from './table.js';
import { checkOptions } from './validate.js';
import { withJob } from './wasm.js';

/** @import { RuleOptions, Rules } from './rules.js' */
/** @import { AsyncOptions, Work } from './slices.js' */
/** @import { Job } from './wasm.js' */

/** @param {Job} job @param {number} limit @param {number} share */
function* solution(job, limit, share) {
  yield* job.finish('solver', limit, [0, share]);
  const moves = yield* job.copy('moves', Uint32Array, job.call('moveCount'));
  const losing = yield* job.copy('losing', Uint32Array, job.call('losingCount'));
  return { limit, moves, losing };
}

/** @param {number} limit @param {Rules} rules @returns {Work<Table>} */
export const solving = (limit, rules) =>
  withJob(limit, rules, function* (job) {
    return new Table(yield* solution(job, limit, 1));
  });

/** @param {number} limit @param {Rules} rules @returns {Work<Analysis>} */
export const analyzing = (limit, rules) =>
  withJob(limit, rules, function* (job) {
    const solved = yield* solution(job, limit, 0.01);
    const share = rules.misere ? 1 : 0.15;
    yield* job.finish('remoteness', limit, [0.01, share * 0.6]);
    yield* job.finish('bestMoves', limit, [share * 0.6, share]);
    const play = {
      remoteness: yield* job.copy('remoteness', Uint32Array, limit + 1),
      bestRanks: yield* job.copy('bestMoves', Uint16Array, limit + 1),
    };
    if (rules.misere) return new Analysis(solved, play);
    job.call('remotenessFree');
    job.call('bestMovesFree');
    yield* job.finish('nim', limit, [share, 1]);
    return new Analysis(solved, play, yield* job.copy('nimValues', Uint16Array, limit + 1));
  });

/** The largest winning reply to each legal move from a table's last position, or 0.
 * @param {Table} table @param {Rules} rules @returns {Work<Uint32Array>} */
export const findingReplies = (table, rules) =>
  withJob(table.limit, rules, function* (job) {
    job.resume({ limit: table.limit, losing: table.losingPositions() });
    const count = job.call('moveCount');
    yield* job.finish('replies', count, [0, 1]);
    return yield* job.copy('replies', Uint32Array, count);
  });

/**
 * @param {'solve' | 'analyze'} task @param {number} n @param {RuleOptions} options
 * @param {string[]} [otherOptions]
 * @returns {[number, Rules]}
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
