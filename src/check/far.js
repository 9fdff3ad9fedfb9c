// For an exercise whose n goes past any table: its cases, and stopping a table before it is huge.
import { ascending, range } from './cases.js';
import { powersOf, seeded } from './edges.js';

/** @import { OnePile } from './exercises.js' */
/** @import { Asked, Inquiry } from './inquiry.js' */

/** Floats and narrow types give out beside a power, and each place in the pattern is asked there. */
const BESIDE = [-1, 0, 1, 2];
/** A sum such as n + 4 overflows at the last few. */
const LAST = 8;
const SCATTERED = { required: 24, spare: 2000 };
const IN_TURN = 5000;

/** A table of this size harms no machine, so up to here only the usual time limit holds. */
const HARMLESS = 2 ** 20;
/** Less than this may be noise. */
const NOTICEABLE_SECONDS = 0.06;
/** For the largest n. No table of 2^31 cells is filled so soon. */
const SECONDS_AT_PACE = 1;
const RETIMINGS = 3;

/** @type {OnePile['plan']} */
export function planFar({ limit }, _, { small }) {
  const random = seeded();
  /** As many of each number of digits. @param {number} count */
  const scattered = (count) =>
    range(1, count).map(() => Math.round(small * (limit / small) ** random()));
  const landmarks = [...powersOf(2, limit), ...powersOf(10, limit)];
  const large = ascending([
    ...landmarks.flatMap((n) => BESIDE.map((offset) => n + offset)),
    ...range(limit - LAST + 1, limit),
    ...scattered(SCATTERED.required),
  ]).filter((n) => n > small && n <= limit);
  const asked = new Set(large);
  const rest = new Set([...scattered(SCATTERED.spare), ...range(1, Math.min(IN_TURN, limit))]);
  return {
    required: [...large, ...range(1, Math.min(small, BESIDE.length))],
    spare: [...rest].filter((n) => n > small && !asked.has(n)),
    mistakes: [],
    horizon: 0,
  };
}

/** Whether n takes far longer than 1 does, in fresh runs too: a busy machine can hold up any one
 * case. @param {Inquiry} inquiry @param {number} n @param {number} least Seconds. */
async function isAlwaysSlow(inquiry, n, least) {
  for (let round = 0; round < RETIMINGS; round++) {
    const seconds = [];
    for await (const { reply } of inquiry.ask([1, n])) seconds.push(reply.seconds);
    if (!(seconds[1] > 2 * seconds[0] + least)) return false;
    if (seconds[1] > SECONDS_AT_PACE) break;
  }
  return true;
}

/**
 * Doubles n up to `top`, a run at a time once it is large, and stops at a pace that cannot get there.
 * @param {Inquiry} inquiry @param {number} top @returns {Promise<Asked | undefined>}
 */
export async function climb(inquiry, top) {
  const rungs = powersOf(2, top);
  const early = await inquiry.firstFailure(rungs.filter((n) => n < HARMLESS));
  if (early) return early;
  for (const n of rungs.filter((rung) => rung >= HARMLESS)) {
    const least = Math.max(NOTICEABLE_SECONDS, (SECONDS_AT_PACE * n) / top);
    const asked = await inquiry.askOne(n);
    if (!asked.isRight) return asked;
    if (asked.reply.seconds > least && (await isAlwaysSlow(inquiry, n, least))) {
      inquiry.passed.delete(n);
      return { ...asked, reply: { ...asked.reply, kind: 'pace', text: '' }, isRight: false };
    }
  }
}
