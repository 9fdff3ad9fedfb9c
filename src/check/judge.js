// Judges a solution, wherever it runs: the page and the command line each supply a way to start it.
import { message } from '../text/speaker.js';
import { planCases, range } from './cases.js';
import { causeIn, rivalsIn } from './causes.js';
import { diagnose, isTooDeepForPython } from './diagnosis.js';
import { Inquiry, isAnswer, ranOut } from './inquiry.js';
import { adviceOn, failureReport, outputOf, reasonFor } from './report.js';
import { smallestFailure } from './smallest.js';

/** @import { Table } from '../lib/table.js' */
/** @import { Message } from '../text/speaker.js' */
/** @import { Asking } from './cases.js' */
/** @import { Code } from './causes.js' */
/** @import { Exercise } from './exercises.js' */
/** @import { Reply } from './inbox.js' */
/** @import { Asked } from './inquiry.js' */
/** @import { Report } from './report.js' */

/**
 * @typedef {'function' | 'plain' | 'program'} RunMode `plain` calls the function too, but leaves
 *   Python's limit on recursion as it is. `program` runs all of the code afresh for each case.
 * @typedef {{ next(seconds: number): Promise<Reply>, stop(): void }} Run
 *
 * @typedef {object} Runner
 * @property {RunMode[]} modes Those it can run in.
 * @property {(cases: number[], mode: RunMode) => Promise<Run>} start
 * @property {() => Promise<Message[]>} [notes] What to add to a verdict of right.
 *
 * @typedef {Runner & Code} Solution
 *
 * @typedef {object} Exam
 * @property {Exercise} exercise
 * @property {Table} table The right answers, up to the exercise's limit.
 * @property {(n: number) => number} secondsFor The time allowed for a case.
 * @property {(n: number, fraction: number) => void} [onCase]
 */

export const DEFAULT_SECONDS = 5;
/** Starting a program costs far more than calling a function. */
export const ASKING = {
  function: { small: 500, overhead: 1e4 },
  program: { small: 100, overhead: 1e7 },
};
/** Even brute force is quick up to here. */
const NEVER_SLOW = 15;
const READS_INPUT =
  /\b(input\s*\(|stdin|scanf|getchar|cin\b|System\.in|IO\.read|readline|(open|readFileSync)\(\s*0)/;

/** The failure with the smallest n that could be found, if there is one.
 * @param {Inquiry} inquiry @param {Asking} asking */
async function examine(inquiry, asking) {
  const { exercise, table } = inquiry.exam;
  const early = await inquiry.firstFailure(range(1, asking.small));
  if (early) return early;
  const plan = planCases(exercise, table, asking);
  const late = await inquiry.firstFailure(plan.required, plan.spare);
  if (!late?.n || ranOut(late.reply)) return late;
  return smallestFailure(inquiry, plan, { ...late, n: late.n });
}

/** What was and was not asked. @param {Inquiry} inquiry @param {number} limit Included.
 * @param {string} all The words for when nothing was left out. @param {string} some */
function scopeOf({ passed, unbroken: small }, limit, all, some) {
  const asked = [...passed].filter((n) => n <= limit).length;
  return message(asked < limit ? some : all, {
    small,
    limit,
    others: asked - small,
    count: limit - asked,
  });
}

/** @param {Inquiry} inquiry @returns {Promise<Report>} */
async function rightReport(inquiry) {
  const { solution, exam, passed, loaded } = inquiry;
  const imports = loaded?.text?.split(' ').filter(Boolean) ?? [];
  const rivals = rivalsIn(solution);
  return {
    verdict: 'right',
    checked: passed.size,
    headline: message('check.right', { count: passed.size }),
    scope: scopeOf(inquiry, exam.table.limit, 'check.askedAll', 'check.asked'),
    advice: (await isTooDeepForPython(inquiry)) ? message('advice.plainPython') : undefined,
    notes: [
      ...(rivals ? [message('note.lastClass', rivals)] : []),
      ...(imports.length ? [message('note.imports', { names: imports })] : []),
      ...((await solution.notes?.()) ?? []),
    ],
  };
}

/** @param {Inquiry} inquiry @param {Asked} failure @param {number} small @returns {Promise<Report>} */
async function wrongReport(inquiry, { n, reply, allowed }, small) {
  const { solution, exam, seconds } = inquiry;
  const { table, exercise } = exam;
  const { functionName } = exercise;
  const spread = seconds.most - seconds.least;
  const failed = () =>
    failureReport(reply, {
      n,
      functionName,
      source: solution.source,
      seconds: allowed,
      slowing: n !== undefined && (n > small || (n > NEVER_SLOW && spread > allowed / 50)),
      cause: causeIn(solution, reply, functionName),
    });
  const checked = inquiry.passed.size;
  if (n === undefined) return { ...failed(), checked };

  const expected = table.isWinning(n);
  const isSearched = n > 1 && !ranOut(reply);
  const scope = isSearched
    ? scopeOf(inquiry, n - 1, 'check.smallest', 'check.smallestFound')
    : undefined;
  if (!isAnswer(reply)) return { ...failed(), checked, expected, scope };
  const diagnosis = await diagnose(inquiry, n, small);
  const rivals = rivalsIn(solution);
  return {
    verdict: 'wrong',
    checked,
    n,
    expected,
    got: !expected,
    diagnosis,
    scope,
    headline: message('check.wrong', { n, got: reply.text || reply.kind }),
    reason: reasonFor(table, n),
    advice: diagnosis ? adviceOn(diagnosis, exercise.rules, table, n) : undefined,
    notes: rivals && [message('note.lastClass', rivals)],
  };
}

/** @param {Solution} solution @param {'function' | 'program'} mode @param {Exam} exam
 * @returns {Promise<Report>} */
async function judgeAs(solution, mode, exam) {
  const inquiry = new Inquiry(solution, mode, exam);
  const small = Math.min(ASKING[mode].small, exam.table.limit);
  const failure = await examine(inquiry, { ...ASKING[mode], small });
  const report = await (failure ? wrongReport(inquiry, failure, small) : rightReport(inquiry));
  const { loaded, first, answers } = inquiry;
  const outputs = loaded ? [outputOf(loaded)] : [];
  const shown = failure ?? first;
  // A program's answer is its output, and has been quoted already.
  const isQuoted = mode === 'program' && shown && (isAnswer(shown.reply) || report.got);
  if (shown?.n && !isQuoted) outputs.push(outputOf(shown.reply, shown.n));
  return { ...report, answers, outputs };
}

/** @param {Solution} solution @param {Exam} exam @returns {Promise<Report>} */
export async function judge(solution, exam) {
  if (!solution.modes.includes('function')) return judgeAs(solution, 'program', exam);
  const called = await judgeAs(solution, 'function', exam);
  const isProgram = solution.modes.includes('program') && READS_INPUT.test(solution.source);
  // Code that is slow or broken as a function would be the same as a program.
  if (!isProgram || ['right', 'timeout'].includes(called.verdict) || called.failure === 'syntax')
    return called;
  // The function may be absent, or may count on what the rest of the program sets up.
  const whole = await judgeAs(solution, 'program', exam);
  // Whichever way got further is likelier to be how it was meant to run.
  const neverCalled = called.n === undefined && whole.failure !== 'missing';
  return neverCalled || whole.checked > called.checked ? whole : called;
}
