// Judges a solution, wherever it runs: the page and the command line each supply a way to start it.
import { message } from '../text/speaker.js';
import { causeIn, rivalsIn, whySlow } from './causes.js';
import { isTooDeepForPython } from './diagnosis.js';
import { takesPiles } from './exercises.js';
import { sizeOf } from './input.js';
import { Inquiry, isAnswer, ranOut } from './inquiry.js';
import { exercisesIn, functionNameFor } from './naming.js';
import { onePileExaminer } from './one-pile.js';
import { pilesExaminer } from './piles/examiner.js';
import { answerHeadline, failureReport, outputOf, reasonFor } from './report.js';

/** @import { Message } from '../text/speaker.js' */
/** @import { Code } from './causes.js' */
/** @import { Exercise } from './exercises.js' */
/** @import { Reply } from './inbox.js' */
/** @import { Case } from './input.js' */
/** @import { Asked } from './inquiry.js' */
/** @import { Report } from './report.js' */

/**
 * @typedef {'function' | 'plain' | 'program'} RunMode `plain` calls the function too, but leaves
 *   Python's limit on recursion as it is. `program` runs all of the code afresh for each case.
 * @typedef {{ next(seconds: number): Promise<Reply>, stop(): void }} Run
 *
 * @typedef {object} Runner It calls the function that `functionNameFor` names.
 * @property {RunMode[]} modes Those it can run in.
 * @property {(cases: Case[], mode: RunMode) => Promise<Run>} start
 * @property {() => Promise<Message[]>} [notes] What to add to a verdict of right.
 *
 * @typedef {Runner & Code} Solution
 *
 * @typedef {object} Exam
 * @property {Exercise} exercise
 * @property {(size: number) => number} secondsFor The time allowed for an n, or a largest pile.
 * @property {number} [spareScale] Below 1, quick code gets less time for its spare cases.
 * @property {(input: Case, fraction: number) => void} [onCase]
 */

/**
 * What differs between one pile and several.
 * @template Input
 * @typedef {object} Examiner
 * @property {() => Promise<Asked | undefined>} examine The simplest failure that it can find.
 * @property {() => Message} scope What was asked of right code.
 * @property {(failed: Input) => Message | undefined} scopeBelow
 * @property {(failed: Input) => Promise<Pick<Report, 'diagnosis' | 'advice'>>} diagnose
 */

export const DEFAULT_SECONDS = 5;
/** Even brute force is quick with so few stones. */
const NEVER_SLOW = { onePile: 15, piles: 8 };
const READS_INPUT =
  /\b(input\s*\(|stdin|scanf|getchar|cin\b|System\.in|IO\.read|readline|(open|readFileSync)\(\s*0)/;

/** @param {Code} code */
export const readsInput = ({ source }) => READS_INPUT.test(source);

/** Whether a case that ran out of time may just have been too large.
 * @param {Inquiry} inquiry @param {Asked} asked */
function isSlowing({ seconds, asking, passed }, { n, allowed }) {
  if (n === undefined) return false;
  if (Array.isArray(n)) return n.reduce((a, b) => a + b) > NEVER_SLOW.piles;
  const hasSlowed = !passed.size || seconds.most - seconds.least > allowed / 50;
  return n > asking.small || (n > NEVER_SLOW.onePile && hasSlowed);
}

/** What is said of a case that got no truth value. @param {Inquiry} inquiry @param {Asked} asked */
export function failureOf(inquiry, asked) {
  const { solution, exam, passed } = inquiry;
  const { exercise } = exam;
  const functionName = functionNameFor(exercise, solution);
  const others = exercisesIn(solution).map((other) => other.functionName);
  return failureReport(asked.reply, {
    n: asked.n,
    exercise,
    functionName,
    source: solution.source,
    seconds: asked.allowed,
    slowing: isSlowing(inquiry, asked),
    isFirst: !passed.size,
    cause:
      asked.reply.kind === 'timeout'
        ? whySlow(solution, sizeOf(asked.n ?? 0))
        : causeIn(solution, asked.reply, functionName, others),
  });
}

/** What the code printed as it loaded, and for one case. @param {Inquiry} inquiry @param {Asked} [shown] */
export function outputsOf({ loaded }, shown) {
  const outputs = loaded ? [outputOf(loaded)] : [];
  return shown?.n ? [...outputs, outputOf(shown.reply, shown.n)] : outputs;
}

/** @param {Inquiry} inquiry @param {Examiner<any>} examiner @returns {Promise<Report>} */
async function rightReport(inquiry, examiner) {
  const { solution, passed, loaded } = inquiry;
  const imports = loaded?.text?.split(' ').filter(Boolean) ?? [];
  const rivals = rivalsIn(solution);
  return {
    verdict: 'right',
    checked: passed.size,
    headline: message('check.right', { count: passed.size }),
    scope: examiner.scope(),
    advice: (await isTooDeepForPython(inquiry)) ? message('advice.plainPython') : undefined,
    notes: [
      ...(rivals ? [message('note.lastClass', rivals)] : []),
      ...(imports.length ? [message('note.imports', { names: imports })] : []),
      ...((await solution.notes?.()) ?? []),
    ],
  };
}

/** @param {Inquiry} inquiry @param {Examiner<any>} examiner @param {Asked} failure
 * @returns {Promise<Report>} */
async function wrongReport(inquiry, examiner, failure) {
  const { solution, truth } = inquiry;
  const { n, reply } = failure;
  const checked = inquiry.passed.size;
  if (n === undefined) return { ...failureOf(inquiry, failure), checked };

  const expected = truth.isWinning(n);
  const scope = ranOut(reply) ? undefined : examiner.scopeBelow(n);
  if (!isAnswer(reply)) return { ...failureOf(inquiry, failure), checked, expected, scope };
  const rivals = rivalsIn(solution);
  return {
    verdict: 'wrong',
    checked,
    n,
    expected,
    got: !expected,
    scope,
    headline: answerHeadline(n, reply, false),
    reason: reasonFor(truth, n),
    notes: rivals && [message('note.lastClass', rivals)],
    ...(await examiner.diagnose(n)),
  };
}

/** @param {Solution} solution @param {'function' | 'program'} mode @param {Exam} exam
 * @returns {Promise<Report>} */
async function judgeAs(solution, mode, exam) {
  const { exercise } = exam;
  const inquiry = new Inquiry(solution, mode, exam);
  const examiner = takesPiles(exercise)
    ? pilesExaminer(inquiry, exercise)
    : onePileExaminer(inquiry, exercise);
  const failure = await examiner.examine();
  const report = await (failure
    ? wrongReport(inquiry, examiner, failure)
    : rightReport(inquiry, examiner));
  const shown = failure ?? inquiry.first;
  // A program's answer is its output, and has been quoted already.
  const isQuoted = mode === 'program' && shown && (isAnswer(shown.reply) || report.got);
  return {
    ...report,
    answers: takesPiles(exercise) ? undefined : inquiry.answers,
    outputs: outputsOf(inquiry, isQuoted ? undefined : shown),
  };
}

/** Tries code as a function and, if it may be one, as a whole program.
 * @param {Solution} solution @param {(mode: 'function' | 'program') => Promise<Report>} tryAs */
export async function inEitherMode(solution, tryAs) {
  if (!solution.modes.includes('function')) return tryAs('program');
  const called = await tryAs('function');
  const isProgram = solution.modes.includes('program') && readsInput(solution);
  // Code that is slow or broken as a function would be the same as a program.
  if (!isProgram || ['right', 'timeout'].includes(called.verdict) || called.failure === 'syntax')
    return called;
  // The function may be absent, or may count on what the rest of the program sets up.
  const whole = await tryAs('program');
  // Whichever way got further is likelier to be how it was meant to run.
  const neverCalled = called.n === undefined && whole.failure !== 'missing';
  return neverCalled || whole.checked > called.checked ? whole : called;
}

/** @param {Solution} solution @param {Exam} exam @returns {Promise<Report>} */
export const judge = (solution, exam) =>
  inEitherMode(solution, (mode) => judgeAs(solution, mode, exam));
