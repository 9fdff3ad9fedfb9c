// Checks one hand-in, and keeps the few facts that its row shows.
import { check } from '../../../src/check/check.js';
import { secondsIn, solutionIn } from '../../../src/check/hosts/page/index.js';
import { Unavailable } from '../../../src/check/hosts/page/unavailable.js';
import { scoreOf } from '../../../src/check/report/report.js';
import { wordingOf } from '../../../src/check/report/wording.js';
import { exerciseMisspeltIn, exercisesIn, readsInput } from '../../../src/check/source/naming.js';
import { message } from '../../../src/text/speaker.js';
import { obstacleOf } from '../../practice/work.js';

/** @import { Exercise } from '../../../src/check/exercises/exercise.js' */
/** @import { PageLanguage } from '../../../src/check/hosts/page/index.js' */
/** @import { Code } from '../../../src/check/languages/language.js' */
/** @import { Report, Verdict } from '../../../src/check/report/report.js' */
/** @import { Message } from '../../../src/text/speaker.js' */
/** @import { Obstacle } from '../../practice/state/state.js' */

/**
 * @typedef {object} Mark
 * @property {Verdict | 'empty' | 'memory' | 'flood' | 'misnamed' | 'otherExercise' | 'unmarked'} verdict
 * @property {number} [score] From 0 to 1. Absent if the page is at fault, and not the code.
 * @property {Message} [failingCase]
 * @property {Message} [idea]
 * @property {string} [seemsFor] The id of another exercise.
 * @property {number} [line]
 * @property {string} [error]
 * @property {Message[]} [feedback] What Practice would tell the student.
 * @property {Obstacle} [obstacle]
 * @property {boolean} [ranOut] It failed in a way that a busy computer can cause.
 */

const LONGEST_ERROR = 1000;
/** A compile that takes too long is `unsupported`, and slow printing is a `flood`. */
const BUSY_FAILURES = ['timeout', 'pace', 'memory', 'flood', 'unsupported'];

/** @param {Code} code @param {Exercise} exercise */
function otherExerciseOf(code, exercise) {
  const named = exercisesIn(code);
  const found = named.length || readsInput(code) ? named : [exerciseMisspeltIn(code)];
  return found.some((each) => each?.id === exercise.id) ? undefined : found[0]?.id;
}

/** @param {Report} report @param {Exercise} exercise */
function failingCaseOf({ input, expected, got, failure }, { shape }) {
  if (input === undefined) return;
  const facts = { name: shape.parameter.name, n: shape.show(input) };
  return failure
    ? message('programs.case', facts)
    : message('programs.wrongCase', { ...facts, got: `${got}`, expected: `${expected}` });
}

/** The table has one phrase for it, so that says more than the command's verdict where it can.
 * @param {Report} report @param {string} [seemsFor] @returns {Mark['verdict']} */
function verdictIn({ verdict, failure }, seemsFor) {
  if (failure === 'missing') return seemsFor ? 'otherExercise' : 'misnamed';
  return verdict === 'crash' && (failure === 'memory' || failure === 'flood') ? failure : verdict;
}

/** @param {Report} report @param {Code} code @param {Exercise} exercise @returns {Mark} */
function markIn(report, code, exercise) {
  const { verdict, groups = [], failure, idea, line } = report;
  const { headline, reason, advice, notes, error } = wordingOf(report, exercise);
  const seemsFor = verdict === 'right' ? undefined : otherExerciseOf(code, exercise);
  return {
    verdict: verdictIn(report, seemsFor),
    score: verdict === 'unsupported' ? undefined : scoreOf(groups),
    failingCase: failingCaseOf(report, exercise),
    idea: idea && advice,
    seemsFor,
    line,
    error: error?.slice(0, LONGEST_ERROR),
    feedback: [headline, reason, advice, ...notes].filter((said) => said !== undefined),
    ranOut: BUSY_FAILURES.includes(`${failure}`),
  };
}

/** @param {string} source @param {PageLanguage} language @param {Exercise} exercise
 * @param {AbortSignal} signal @param {(note?: Message) => void} onProgress @returns {Promise<Mark>} */
export async function mark(source, language, exercise, signal, onProgress) {
  if (!source.trim()) return { verdict: 'empty', score: 0 };
  try {
    const solution = await solutionIn(language, source, exercise, {
      signal,
      onLoading: () => onProgress(message('run.loading', { language: language.name })),
      onCompiling: () => onProgress(message('run.compiling')),
    });
    const settings = { exercise, secondsFor: secondsIn(language), onCase: () => onProgress() };
    return markIn(await check(solution, settings), solution, exercise);
  } catch (error) {
    // A sandbox cannot start if another's code has just filled the memory of their process.
    const ranOut = error instanceof Unavailable && error.reason === 'refused';
    return { verdict: 'unmarked', obstacle: obstacleOf(error, language), ranOut };
  }
}
