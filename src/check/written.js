// Judges answers that were written down in a file.
import { message } from '../text/speaker.js';
import { ideasBehind } from './ideas.js';
import { adviceOn, reasonFor } from './report.js';

/** @import { OnePile } from './exercises.js' */
/** @import { Report, Truth } from './report.js' */

/**
 * @param {{ n: number | bigint, answer: boolean, line: number }[]} cases
 * @param {Truth} truth @param {OnePile} exercise
 * @returns {Report}
 */
export function judgeAnswers(cases, truth, exercise) {
  const wrong = cases.filter(({ n, answer }) => answer !== truth.isWinning(n));
  const checked = cases.length - wrong.length;
  if (!wrong.length)
    return { verdict: 'right', checked, headline: message('check.right', { count: checked }) };
  const { n, answer, line } = wrong.reduce((a, b) => (b.n < a.n ? b : a));
  const [diagnosis] = ideasBehind(
    new Map(cases.map(({ n, answer }) => [Number(n), answer])),
    exercise,
  );
  const facts = { n, got: `${answer}`, line, count: wrong.length, total: cases.length };
  return {
    verdict: 'wrong',
    checked,
    n,
    expected: !answer,
    got: answer,
    diagnosis,
    headline: message('check.wrongInFile', facts),
    reason: reasonFor(truth, n),
    advice: diagnosis ? adviceOn(diagnosis, exercise.rules, truth, n) : undefined,
  };
}
