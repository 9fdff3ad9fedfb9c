// The cases for an n that goes past any table, and stopping a table before it is huge.
import { ascending, powersOf, range, seeded } from '../../numbers.js';
import { lastInTurn } from '../../shapes/one-pile/cases.js';

/** @import { CaseResult, CaseRunner } from '../../asking/case-runner.js' */
/** @import { OnePile } from '../../shapes/one-pile/index.js' */

/** Floats and narrow types give out beside a power, and each place in the pattern is asked there. */
const BESIDE = [-1, 0, 1, 2];
/** A sum such as n + 4 overflows at the last few. */
const LAST = 8;
const SCATTERED = 24;
/** So many extra cases are asked in turn, and as many again are scattered. */
const EXTRA = { usual: 2000, thorough: 50_000 };

/** A table of this size harms no machine, so up to here only the usual time limit holds. */
const HARMLESS = 2 ** 20;
/** Less than this may be noise. */
const NOTICEABLE_SECONDS = 0.06;
/** For the largest n. No table of 2^31 cells is filled so soon. */
const SECONDS_AT_PACE = 1;
const RETIMINGS = 3;

/** @type {OnePile['plan']} */
export function planCases(exercise, _, mode) {
  const { limit } = exercise;
  const inTurn = lastInTurn(exercise, mode);
  /** As many of each number of digits. @param {number} count */
  function scattered(count) {
    const random = seeded();
    return range(1, count).map(() => Math.round(inTurn * (limit / inTurn) ** random()));
  }
  const landmarks = [...powersOf(2, limit), ...powersOf(10, limit)];
  return {
    large: ascending([
      ...landmarks.flatMap((n) => BESIDE.map((offset) => n + offset)),
      ...range(limit - LAST + 1, limit),
      ...scattered(SCATTERED),
    ]).filter((n) => n > inTurn && n <= limit),
    extra(isThorough) {
      const count = isThorough ? EXTRA.thorough : EXTRA.usual;
      return ascending([...range(1, Math.min(count, limit)), ...scattered(count)]);
    },
    mistakes: [],
  };
}

/** Whether n takes far longer than 1 does, in fresh runs too, since any one case can be held up.
 * @param {CaseRunner} runner @param {number} n @param {number} least Seconds. */
async function isAlwaysSlow(runner, n, least) {
  for (let round = 0; round < RETIMINGS; round++) {
    const seconds = [];
    for await (const { reply } of runner.offTheRecord().ask([1, n])) seconds.push(reply.seconds);
    if (!(seconds[1] > 2 * seconds[0] + least)) return false;
    if (seconds[1] > SECONDS_AT_PACE) break;
  }
  return true;
}

/** Doubles n up to `top`, and stops at a pace that cannot get there.
 * @param {CaseRunner} runner @param {number} top @returns {Promise<CaseResult | undefined>} */
export async function approach(runner, top, from = 1) {
  if (top <= HARMLESS) return;
  /** @param {number} n */
  const leastAt = (n) => Math.max(NOTICEABLE_SECONDS, (SECONDS_AT_PACE * n) / top);
  let slow;
  for await (const result of runner.offTheRecord().ask(powersOf(2, top).filter((n) => n > from))) {
    const { input, reply, isRight } = result;
    if (!isRight) return result;
    if (Number(input) < HARMLESS || reply.seconds <= leastAt(Number(input))) continue;
    // Leaving the loop ends the run, before it fills a larger table.
    slow = result;
    break;
  }
  if (!slow) return;
  const n = Number(slow.input);
  if (!(await isAlwaysSlow(runner, n, leastAt(n)))) return approach(runner, top, n);
  const reply = /** @type {const} */ ({ ...slow.reply, kind: 'pace', text: '' });
  return { ...slow, reply, answer: undefined, isRight: false };
}
