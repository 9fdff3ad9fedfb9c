// Checks the answers that are written in a file of cases.
import { extname } from 'node:path';
import { keyOfIdea } from '../../check/report/wording.js';
import { ideasBehind } from '../../check/shapes/one-pile/diagnosis.js';
import { factsOf, onePile, reasonFor } from '../../check/shapes/one-pile/index.js';
import { largestOf } from '../../lib/search.js';
import { message } from '../../text/speaker.js';
import { loadCases } from '../cases.js';
import { grouped, note } from '../output.js';
import { largestPosition, outcomesUpTo } from '../referee.js';
import { EXTENSIONS, refuseOtherCode } from './other-code.js';

/** @import { Exercise } from '../../check/exercises/exercise.js' */
/** @import { Report } from '../../check/report/report.js' */
/** @import { Wording } from '../../check/report/wording.js' */
/** @import { Call } from '../arguments.js' */

export const USAGE = `check takes one file, as in "stone-game check solution.py" (${EXTENSIONS}, or a file of cases), or a program, as in "stone-game check -- ./a.out". In PowerShell, write "--" with its quotes.`;

/** @param {string} path @param {Exercise} exercise @param {Call['flags']} flags */
async function answersIn(path, { id, shape, rules, limit }, flags) {
  await refuseOtherCode(path);
  if (shape.returns !== 'boolean')
    throw new RangeError(
      `${path}: A file of cases says who wins, and ${id} asks for a move. Check the code itself, or a program that reads n and prints its move: stone-game check --exercise ${id} -- ./a.out`,
    );
  if (shape !== onePile)
    throw new RangeError(
      `${path}: A file of cases has one n in each, and ${id} has several piles. Check the code itself, or see one answer with: stone-game piles 1 2 3 --moves ${rules.moves}`,
    );
  const options = { countFirst: Boolean(flags['count-first']) };
  const cases = await loadCases(path, largestPosition('solve', rules), options).catch((error) => {
    const mayBeCode = !/^\.(txt|csv|tsv|json|md|in)$/i.test(extname(path));
    if (mayBeCode && error instanceof RangeError) error.message += `\n${USAGE}`;
    throw error;
  });
  const answered = cases.flatMap(({ n, expected, line }) =>
    expected === null ? [] : { input: n, answer: expected, line },
  );
  if (!answered.length)
    throw new RangeError(
      `${path}: There is no case with an answer to check, such as "7 false". For the answers themselves, leave out "check".`,
    );
  const kept = answered.filter(({ input }) => flags.limit === undefined || input <= limit);
  if (!kept.length) throw new RangeError(`${path}: Every case is past --limit ${grouped(limit)}.`);
  /** @param {number} count @param {string} why */
  const noteLeftOut = (count, why) =>
    count && note(`${path}: Left out ${grouped(count)} of ${grouped(cases.length)} cases, ${why}.`);
  noteLeftOut(cases.length - answered.length, 'for want of an answer');
  noteLeftOut(answered.length - kept.length, `as past --limit ${grouped(limit)}`);
  return kept;
}

/** @param {string} path @param {Exercise} exercise @param {Call['flags']} flags
 * @returns {Promise<{ report: Report, wording: Wording }>} */
export async function checkWritten(path, exercise, flags) {
  const cases = await answersIn(path, exercise, flags);
  const largest = largestOf(cases.map(({ input }) => input));
  const truth = await outcomesUpTo('solve', exercise.rules, largest);
  const wrong = cases.filter(({ input, answer }) => answer !== truth.isWinning(input));
  const checked = cases.length - wrong.length;
  const groups = [{ name: 'file', passed: !wrong.length }];
  if (!wrong.length)
    return {
      report: { verdict: 'right', checked, groups },
      wording: { headline: message('check.right', { count: checked }), notes: [], outputs: [] },
    };
  const { input: n, answer, line } = wrong.reduce((a, b) => (b.input < a.input ? b : a));
  const idea = ideasBehind(cases, exercise).at(0);
  const facts = { n, got: `${answer}`, line, count: wrong.length, total: cases.length };
  const input = /** @type {number} It is only printed, so a bigint does no harm. */ (n);
  return {
    report: { verdict: 'wrong', checked, groups, input, expected: !answer, got: answer, idea },
    wording: {
      headline: message('file.wrong', facts),
      reason: reasonFor(truth, n),
      advice: idea && message(keyOfIdea(idea), factsOf(truth, n)),
      notes: [],
      outputs: [],
    },
  };
}
