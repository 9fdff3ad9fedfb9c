// Answers single questions, solving only as far as they need.
import { checkRules, limitOf } from './rules.js';
import { includes } from './search.js';
import { runAtOnce } from './slices.js';
import { checkPosition } from './validate.js';
import { withJob } from './wasm.js';

/** @import { Rules } from './rules.js' */
/** @import { Work } from './slices.js' */
/** @import { Job } from './wasm.js' */

/**
 * How far to solve so as to reach n. Doubling keeps a rising series of questions within a small
 * multiple of the cost of its largest.
 * @param {{ limit: number } | undefined} table @param {number} n @param {Rules} rules
 */
export const grownLimit = (table, n, rules) =>
  Math.min(Math.max(n, 2 * (table?.limit ?? 0)), limitOf('solve', rules));

/** @param {Job} job @returns {Work<boolean>} */
function* querying(job) {
  yield* job.reach('lastOutcome');
  return job.number('lastWins') === 1;
}

/** Whether the player to move wins at n. Its progress counts towards the cost of a loss.
 * @param {number} n @param {Rules} rules @returns {Work<boolean>} */
export const deciding = (n, rules) => withJob(n, rules, querying);

const SQUARES = checkRules({});
/** What earlier calls have solved. @type {{ limit: number, losing: Uint32Array }} */
let remembered = { limit: -1, losing: new Uint32Array() };

/** Whether a move from n reaches a position that is remembered to lose. @param {number} n */
function remembersWinningMove(n) {
  for (let root = Math.floor(Math.sqrt(n)); root && n - root * root <= remembered.limit; root--)
    if (includes(remembered.losing, n - root * root)) return true;
  return false;
}

/** Goes on from what is remembered until n is decided and the table has doubled.
 * @param {number} n */
const extending = (n) =>
  withJob(grownLimit(remembered, n, SQUARES), SQUARES, function* (job) {
    job.resume(remembered, n);
    const winning = yield* querying(job);
    const least = grownLimit(remembered, 0, SQUARES);
    for (const rest = job.reach('outcomes'); job.number('decided') <= least; ) rest.next();
    const limit = Math.min(job.number('decided') - 1, grownLimit(remembered, n, SQUARES));
    remembered = { limit, losing: yield* job.copy('losing') };
    return winning;
  });

/**
 * Whether the first player wins with n stones and square moves (LeetCode 1510).
 * @param {number} n
 */
export function winnerSquareGame(n) {
  // biome-ignore lint/complexity/noArguments: a second parameter would show in the types.
  if (typeof arguments[1] === 'object')
    throw new TypeError('winnerSquareGame takes no options: use solve(n, options).isWinning(n)');
  if (Number.isInteger(n) && n >= 0 && n <= remembered.limit)
    return !includes(remembered.losing, n);
  checkPosition('n', n, limitOf('solve', SQUARES), 'winnerSquareGame');
  return remembersWinningMove(n) || runAtOnce(extending(n));
}
