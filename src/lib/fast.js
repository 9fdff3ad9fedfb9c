// Drives the fast kernels, for moves that are the same at every pile.
import { Analysis } from './analysis.js';
import { Table } from './table.js';
import { withJob } from './wasm.js';

/** @import { AnyRules } from './rules.js' */
/** @import { Work } from './slices.js' */
/** @import { Job } from './wasm.js' */

/** @param {Job} job @param {number} limit @param {number} share */
function* solution(job, limit, share) {
  yield* job.finish('solver', limit, [0, share]);
  const moves = yield* job.copy('moves', Uint32Array, job.call('moveCount'));
  const losing = yield* job.copy('losing', Uint32Array, job.call('losingCount'));
  return { limit, moves, losing };
}

/** @param {number} limit @param {AnyRules} rules @returns {Work<Table>} */
export const solving = (limit, rules) =>
  withJob(limit, rules, function* (job) {
    return new Table(yield* solution(job, limit, 1));
  });

/** @param {number} limit @param {AnyRules} rules @returns {Work<Analysis>} */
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

/** @param {Table} table @param {AnyRules} rules @returns {Work<Uint32Array>} */
export const findingReplies = (table, rules) =>
  withJob(table.limit, rules, function* (job) {
    job.resume({ limit: table.limit, losing: table.losingPositions() });
    const count = job.call('moveCount');
    yield* job.finish('replies', count, [0, 1]);
    return yield* job.copy('replies', Uint32Array, count);
  });
