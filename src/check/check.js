// Checks a solution, wherever it runs. The command line and the page each supply a way to start it.
import { message } from '../text/speaker.js';
import { bestAttempt } from './asking/attempt.js';
import { ranOut } from './asking/case-runner.js';
import { diagnose } from './asking/diagnosis.js';
import { failureAmong, failureIfQuick } from './asking/extra-cases.js';
import { outputsOf, reportOn } from './report/report.js';
import { rivalsIn } from './source/causes.js';

/** @import { CaseResult, CaseRunner, Settings } from './asking/case-runner.js' */
/** @import { Plan } from './exercises/exercise.js' */
/** @import { Solution } from './languages/language.js' */
/** @import { Report } from './report/report.js' */
/** @import { Case } from './shapes/shape.js' */

export const DEFAULT_SECONDS = 5;
/** The groups of cases, easiest first. */
const GROUPS = ['small', 'medium', 'large'];

/** Asks the groups in turn, as far as the first failure. @param {CaseRunner} runner
 * @returns {Promise<{ failure?: CaseResult, group: string, plan?: Plan }>} */
async function examine(runner) {
  const { exercise, truth, mode, settings } = runner;
  const [small, medium] = exercise.shape.opening(exercise, truth, mode);
  const early = await runner.firstFailure([...small, ...medium]);
  if (early)
    return { failure: early, group: small.every((n) => runner.hasPassed(n)) ? 'medium' : 'small' };

  // Planning takes a moment, which most wrong solutions need not wait for.
  const plan = exercise.plan(exercise, truth, mode);
  const { isThorough = false } = settings;
  const extra = () => plan.extra(isThorough).filter((input) => !runner.hasPassed(input));
  const costliest = plan.large.at(-1) ?? medium.at(-1) ?? small[small.length - 1];
  const failure =
    (await exercise.approach?.(runner, exercise.limit)) ??
    // The judge's cases come in any order, so a table that has grown must still serve a small case.
    (await runner.firstFailure([...plan.large, ...small])) ??
    (await (isThorough
      ? failureAmong(runner, extra())
      : failureIfQuick(runner, extra(), costliest)));
  return { failure, group: 'large', plan };
}

/** @param {CaseRunner} runner @returns {Promise<Report>} */
async function rightReport(runner) {
  const { executable, exercise, mode, settings, passed } = runner;
  const lacksBooleans =
    exercise.shape.returns === 'boolean' &&
    passed.some(({ reply }) => !['true', 'false'].includes(reply.kind));
  return {
    verdict: 'right',
    checked: passed.length,
    canAskMore: !settings.isThorough && passed.length < exercise.shape.countCases(exercise),
    outputs: outputsOf(runner, passed[0]),
    notes: [
      ...(lacksBooleans ? [message('note.boolean')] : []),
      ...((await executable.notes?.(exercise, mode)) ?? []),
    ],
  };
}

/** Looks for a simpler failure, and for the idea behind it.
 * @param {Solution} solution @param {CaseRunner} runner @param {CaseResult} first
 * @param {string} group @param {Plan} [plan] @returns {Promise<Report>} */
async function failureReport(solution, runner, first, group, plan) {
  const { shape } = runner.exercise;
  const { input, reply } = first;
  if (input === undefined || ranOut(reply) || reply.kind === 'unsupported')
    return reportOn(solution, runner, first, group);
  const failure = await shape.simplify(runner, { ...first, input }, plan);
  return {
    ...reportOn(solution, runner, failure, group),
    isSmallest: shape.isSmallest?.(runner, failure.input),
    idea: failure.answer === undefined ? undefined : await diagnose(runner, failure.input),
  };
}

/** @param {Solution} solution @param {Settings} settings @returns {Promise<Report>} */
export async function check(solution, settings) {
  const { runner, failure, group, plan } = await bestAttempt(solution, settings, examine);
  const report = await (failure
    ? failureReport(solution, runner, failure, group, plan)
    : rightReport(runner));
  const rivals = !report.failure && rivalsIn(solution);
  return {
    ...report,
    groups: GROUPS.map((name, at) => ({ name, passed: !failure || at < GROUPS.indexOf(group) })),
    answers: runner.results,
    notes: [...(rivals ? [message('note.lastClass', rivals)] : []), ...(report.notes ?? [])],
  };
}

/** Runs a solution on one case of the learner's choice.
 * @param {Solution} solution @param {Settings} settings @param {Case} input @returns {Promise<Report>} */
export async function runOne(solution, settings, input) {
  const { approach, shape } = settings.exercise;
  const { runner, result } = await bestAttempt(solution, settings, async (runner) => {
    const onTheWay = await approach?.(runner, shape.sizeOf(input));
    const result = onTheWay && ranOut(onTheWay.reply) ? onTheWay : await runner.askOne(input);
    return { result, failure: result.isRight ? undefined : result };
  });
  return { ...reportOn(solution, runner, result), checked: Number(result.isRight) };
}
