// What a check found, as facts. wording.js turns them into sentences.
import { causeIn } from '../source/causes.js';

/** @import { Facts, Message } from '../../text/speaker.js' */
/** @import { CaseResult, CaseRunner } from '../asking/case-runner.js' */
/** @import { Idea } from '../asking/diagnosis.js' */
/** @import { Failure, TraceEntry } from '../asking/inbox.js' */
/** @import { Solution } from '../languages/language.js' */
/** @import { Answer, Case } from '../shapes/shape.js' */

/**
 * @typedef {'right' | 'wrong' | 'timeout' | 'crash' | 'invalid' | 'unsupported'} Verdict Only the
 *   page gives `unsupported`, to code that it cannot run.
 *
 * @typedef {object} Report
 * @property {Verdict} verdict
 * @property {number} checked How many cases passed.
 * @property {{ name: string, passed: boolean }[]} [groups]
 * @property {boolean} [canAskMore] Whether a thorough check would ask more of this right code.
 * @property {Case} [input] The case that failed, or the one that was run.
 * @property {boolean} [isSmallest] Whether every case below it passed, if cases have an order.
 * @property {Answer} [expected] Of several winning moves, the largest.
 * @property {Answer | string} [got] The code's answer, or the text of something that is no answer.
 * @property {string} [text] That answer or the error, as the language prints it.
 * @property {Idea} [idea] The mistake that gives the same answers.
 * @property {Failure} [failure] What stopped the code from answering.
 * @property {Cause} [cause]
 * @property {number} [line]
 * @property {number} [allowed] The seconds that the case had.
 * @property {Message[]} [notes]
 * @property {{ input: Case, answer?: Answer }[]} [answers] Every case that was asked.
 * @property {{ input?: Case, text: string }[]} [outputs] What the code printed for a case, or else
 *   as it loaded.
 * @property {TraceEntry[]} [trace] Of a run that was watched.
 *
 * @typedef {object} Cause What is known of a failure beyond its kind. Each part that it has takes
 *   the place of the usual one.
 * @property {Verdict} [verdict]
 * @property {string} [headline] The key of its words.
 * @property {string} [advice] The key of its words.
 * @property {Facts} [facts]
 * @property {string} [text]
 * @property {number} [line]
 *
 * @typedef {CaseResult & { group?: string }} Failed With the group that its case is in, if any.
 */

/** @type {Partial<Record<Failure, Verdict>>} The other failures are crashes. */
const VERDICTS = {
  value: 'wrong',
  silent: 'wrong',
  unreturned: 'wrong',
  syntax: 'invalid',
  missing: 'invalid',
  timeout: 'timeout',
  unsupported: 'unsupported',
};

/** The share of the groups that passed. @param {{ passed: boolean }[]} groups */
export const scoreOf = (groups) =>
  groups.length && groups.filter(({ passed }) => passed).length / groups.length;

/** @param {CaseRunner} runner @param {CaseResult} result */
export function outputsOf({ loaded, mode }, { input, reply, answer }) {
  // A program's answer is its output, and is quoted already.
  const isQuoted = mode === 'program' && (answer !== undefined || reply.kind === 'value');
  return [
    { text: loaded?.output ?? '' },
    { input, text: input === undefined || isQuoted ? '' : reply.output },
  ].filter(({ text }) => text.trim());
}

/** @param {Solution} solution @param {CaseRunner} runner @param {Failed} failed */
function failureOf(solution, runner, failed) {
  const { kind, advice } = failed.reply;
  const failure = /** @type {Failure} */ (kind);
  /** @type {Cause} */
  const cause = {
    ...(runner.exercise.causeOf?.(failed) ?? causeIn(solution, runner, failed)),
    ...(advice && { advice: advice.key, facts: advice.facts }),
  };
  const { text, line } = { ...failed.reply, ...cause };
  const lineCount = solution.source.trimEnd().split('\n').length;
  return {
    verdict: cause.verdict ?? VERDICTS[failure] ?? 'crash',
    failure,
    cause: { ...cause, facts: { functionName: solution.functionName, ...cause.facts } },
    text,
    got: failure === 'value' ? text : undefined,
    // An unclosed bracket is noticed only past the end.
    line: (solution.source && line && Math.min(line, lineCount)) || undefined,
  };
}

/** The report on one case. @param {Solution} solution @param {CaseRunner} runner
 * @param {CaseResult} result @param {string} [group] @returns {Report} */
export function reportOn(solution, runner, result, group) {
  const { input, reply, answer, isRight, allowed } = result;
  const replies = input === undefined ? [reply] : [runner.loaded, reply];
  return {
    checked: runner.passed.length,
    input,
    allowed,
    expected:
      input === undefined ? undefined : runner.exercise.shape.expectedAt(runner.truth, input),
    outputs: outputsOf(runner, result),
    trace: replies.flatMap((each) => each?.trace ?? []),
    ...(answer === undefined
      ? failureOf(solution, runner, { ...result, group })
      : { verdict: isRight ? 'right' : 'wrong', got: answer, text: reply.text || `${answer}` }),
  };
}
