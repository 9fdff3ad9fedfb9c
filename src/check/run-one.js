// Runs a solution on one case of the learner's choice.
import { climb } from './far.js';
import { sizeOf } from './input.js';
import { Inquiry, isAnswer, ranOut } from './inquiry.js';
import { failureOf, inEitherMode, outputsOf } from './judge.js';
import { answerHeadline, reasonFor } from './report.js';

/** @import { Case } from './input.js' */
/** @import { Exam, Solution } from './judge.js' */
/** @import { Report } from './report.js' */

/** A table of this size is quick to fill, and a larger one is approached with care. */
const ASKED_AT_ONCE = 2 ** 23;

/** @param {Solution} solution @param {'function' | 'program'} mode @param {Exam} exam
 * @param {Case} input @returns {Promise<Report>} */
async function runAs(solution, mode, exam, input) {
  const inquiry = new Inquiry(solution, mode, exam);
  const { truth } = inquiry;
  const onTheWay = sizeOf(input) > ASKED_AT_ONCE && (await climb(inquiry, sizeOf(input)));
  const asked = onTheWay && ranOut(onTheWay.reply) ? onTheWay : await inquiry.askOne(input);
  const { reply, isRight } = asked;
  const outputs = outputsOf(inquiry, asked);
  if (asked.n === undefined) return { ...failureOf(inquiry, asked), checked: 0, outputs };
  const facts = { checked: Number(isRight), n: input, expected: truth.isWinning(input), outputs };
  if (!isAnswer(reply)) return { ...failureOf(inquiry, asked), ...facts };
  return {
    ...facts,
    verdict: isRight ? 'right' : 'wrong',
    got: reply.kind === 'true',
    headline: answerHeadline(input, reply, isRight),
    reason: reasonFor(truth, input),
  };
}

/** @param {Solution} solution @param {Exam} exam @param {Case} input @returns {Promise<Report>} */
export const runOne = (solution, exam, input) =>
  inEitherMode(solution, (mode) => runAs(solution, mode, exam, input));
