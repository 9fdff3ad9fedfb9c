// How a function of one n is examined.
import { message } from '../text/speaker.js';
import { range } from './cases.js';
import { diagnose } from './diagnosis.js';
import { climb } from './far.js';
import { ranOut } from './inquiry.js';
import { adviceOn } from './report.js';
import { smallestFailure } from './smallest.js';

/** @import { CasePlan } from './cases.js' */
/** @import { OnePile } from './exercises.js' */
/** @import { Inquiry } from './inquiry.js' */
/** @import { Examiner } from './judge.js' */

/** A page checks one exercise again and again. @type {WeakMap<OnePile, Record<string, CasePlan>>} */
const plans = new WeakMap();

/** @param {Inquiry} inquiry @param {OnePile} exercise */
function planFor({ mode, truth, asking }, exercise) {
  const byMode = plans.get(exercise) ?? {};
  plans.set(exercise, byMode);
  byMode[mode] ??= exercise.plan(exercise, truth, asking);
  return byMode[mode];
}

/** What was and was not asked. @param {Inquiry} inquiry @param {number} limit Included.
 * @param {string} all The words for when nothing was left out. @param {string} some */
function scopeOf({ passed, unbroken: small }, limit, all, some) {
  const asked = [...passed].filter((n) => Number(n) <= limit).length;
  return message(asked < limit ? some : all, {
    small,
    limit,
    others: asked - small,
    count: limit - asked,
  });
}

/** @param {Inquiry} inquiry @param {OnePile} exercise @returns {Examiner<number>} */
export function onePileExaminer(inquiry, exercise) {
  const { truth, asking } = inquiry;
  const { limit, needsPattern } = exercise;
  const { small } = asking;
  return {
    async examine() {
      const early = await inquiry.firstFailure(range(1, small));
      if (early) return early;
      const plan = planFor(inquiry, exercise);
      const late =
        (needsPattern && (await climb(inquiry, limit))) ||
        (await inquiry.firstFailure(plan.required, plan.spare));
      if (!late?.n || ranOut(late.reply)) return late;
      return smallestFailure(inquiry, plan, { ...late, n: Number(late.n) });
    },
    scope: () => scopeOf(inquiry, limit, 'check.askedAll', 'check.asked'),
    scopeBelow: (n) =>
      n > 1 ? scopeOf(inquiry, n - 1, 'check.smallest', 'check.smallestFound') : undefined,
    async diagnose(n) {
      const diagnosis = await diagnose(inquiry, exercise, n);
      if (diagnosis) return { diagnosis, advice: adviceOn(diagnosis, exercise.rules, truth, n) };
      return { advice: needsPattern && n > small ? message('advice.large', { limit }) : undefined };
    },
  };
}
