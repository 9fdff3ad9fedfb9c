// A report as the page keeps it: plain data, small enough for a history entry.
import { wordingOf } from '../../../src/check/report/wording.js';

/** @import { Exercise } from '../../../src/check/exercises/exercise.js' */
/** @import { Report } from '../../../src/check/report/report.js' */
/** @import { Wording } from '../../../src/check/report/wording.js' */
/** @import { Case } from '../../../src/check/shapes/shape.js' */

/**
 * @typedef {{ input: Case, wins: boolean, answer?: boolean | number }} Cell One case of the grid of answers.
 * @typedef {Omit<Report, 'outputs' | 'idea' | 'answers' | 'trace'> & Wording
 *   & { cells: Cell[], needsPattern: boolean }} Verdict
 */

/** @param {Report} report @param {Exercise} exercise @returns {Verdict} */
export function verdictOf(report, exercise) {
  const { idea, trace, answers = [], ...facts } = report;
  const [{ shape }, { verdict, input }] = [exercise, report];
  const [wording, truth] = [wordingOf(report, exercise), exercise.truth()];
  const needsPattern = Boolean(exercise.patternAdvice?.includes(`${wording.advice?.key}`));
  const answered = answers.filter(({ answer }) => answer !== undefined);
  const given = new Map(answered.map((each) => [`${each.input}`, each.answer]));
  const asked = answered.map((each) => each.input);
  const hasGrid = given.size > 0 && verdict !== 'right' && verdict !== 'unsupported';
  // A pattern shows among the small cases, and not beside the one that failed.
  const around = (hasGrid && shape.gridAround?.(needsPattern ? undefined : input, asked)) || [];
  const cells = around.map((input) => ({
    input,
    wins: truth.isWinning(input),
    answer: given.get(`${input}`),
  }));
  // Someone who runs one case wants its right answer, even if her code gave none.
  const isOneCase = !report.groups && input !== undefined;
  const reason = wording.reason ?? (isOneCase ? shape.reasonFor(truth, input) : undefined);
  return { ...facts, ...wording, reason, cells, needsPattern };
}
