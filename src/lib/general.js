// Drives the kernel for moves that depend on the pile, whose one pass gives every result.
import { Analysis } from './analysis.js';
import { movesAt, Table } from './table.js';
import { withJob } from './wasm.js';

/** @import { Game } from './game.js' */
/** @import { AnyRules } from './rules.js' */
/** @import { Work } from './slices.js' */
/** @import { Job } from './wasm.js' */

/** @param {Job} job @param {Game} game @param {number} limit */
function* solution(job, game, limit) {
  yield* job.finish('general', limit, [0, 1]);
  const losing = yield* job.copy('generalLosing', Uint32Array, job.call('generalLosingCount'));
  if ('moves' in game) return { limit, losing, moves: game.moves, spans: game.spans };
  const moves = yield* job.copy('moves', Uint32Array, job.call('moveCount'));
  return { limit, losing, moves, spans: yield* job.copy('spans', Uint32Array, 2 * (limit + 1)) };
}

/** @param {number} limit @param {AnyRules} rules @returns {Work<Table>} */
export const solving = (limit, rules) =>
  withJob(limit, rules, function* (job, game) {
    return new Table(yield* solution(job, game, limit));
  });

/** @param {number} limit @param {AnyRules} rules @returns {Work<Analysis>} */
export const analyzing = (limit, rules) =>
  withJob(limit, rules, function* (job, game) {
    const solved = yield* solution(job, game, limit);
    const play = {
      remoteness: yield* job.copy('generalRemoteness', Uint32Array, limit + 1),
      bestRanks: yield* job.copy('generalRanks', Uint32Array, limit + 1),
    };
    if (rules.misere) return new Analysis(solved, play);
    return new Analysis(solved, play, yield* job.copy('generalValues', Uint16Array, limit + 1));
  });

/** @param {Table} table @param {AnyRules} rules @returns {Work<Uint32Array>} */
export const findingReplies = ({ limit }, rules) =>
  withJob(limit, rules, function* (job, game) {
    const solved = yield* solution(job, game, limit);
    return movesAt(solved, limit).map((move) => job.call('generalLargestWin', limit - move));
  });
