// Asks a few more questions, to tell what lies behind an answer.
import { range } from './cases.js';
import { takesPiles } from './exercises.js';
import { FEWEST_ANSWERS, ideasBehind } from './ideas.js';
import { isAnswer, SECONDS_TO_START } from './inquiry.js';

/** @import { OnePile } from './exercises.js' */
/** @import { Case } from './input.js' */
/** @import { Inquiry } from './inquiry.js' */
/** @import { RunMode, Solution } from './judge.js' */

// After a wrong answer, more are gathered to compare with the ideas, for as long as they come quickly.
const EVIDENCE = { cases: 50, secondsEach: 3, seconds: 3 };
/** Recursion that goes n calls deep is well past Python's limit here. */
const DEEP = 3000;

/** Asks one case of a fresh run, off the record.
 * @param {Solution} solution @param {RunMode} mode @param {Case} n */
async function askAlone(solution, mode, n) {
  const run = await solution.start([n], mode);
  try {
    const loaded = await run.next(SECONDS_TO_START);
    return (loaded.kind === 'ready' ? await run.next(SECONDS_TO_START) : loaded).kind;
  } finally {
    run.stop();
  }
}

/** @param {Inquiry} inquiry @param {Case[]} cases */
export async function gatherEvidence(inquiry, cases) {
  let seconds = 0;
  for await (const { reply } of inquiry.ask(cases, () => EVIDENCE.secondsEach)) {
    seconds += reply.seconds;
    const hasEnough = seconds > EVIDENCE.seconds && inquiry.answers.size >= FEWEST_ANSWERS;
    if (!isAnswer(reply) || hasEnough) return;
  }
}

/** Whether a case that failed is right when nothing comes before it.
 * @param {Inquiry} inquiry @param {Case} input */
export const hasLeftovers = async ({ solution, mode, truth }, input) =>
  mode === 'function' && (await askAlone(solution, mode, input)) === `${truth.isWinning(input)}`;

/** The name of the idea behind a wrong answer, if one fits.
 * @param {Inquiry} inquiry @param {OnePile} exercise @param {number} n */
export async function diagnose(inquiry, exercise, n) {
  const { solution, mode, asking, answers } = inquiry;
  const more = range(n + 1, Math.min(asking.small, n + EVIDENCE.cases - 1));
  await gatherEvidence(
    inquiry,
    more.filter((next) => !answers.has(next)),
  );
  const ideas = ideasBehind(answers, exercise);
  // These two differ only at 0. It is no case of the problem's, so its answer is never judged.
  if (ideas[0] === 'strict-bound' && ideas.includes('zero-wins'))
    return (await askAlone(solution, mode, 0)) === 'true' ? 'zero-wins' : ideas[0];
  return ideas[0] ?? ((await hasLeftovers(inquiry, n)) ? 'leftovers' : undefined);
}

/** Whether right code counts on the judge's deep stack. @param {Inquiry} inquiry */
export async function isTooDeepForPython({ solution, mode, exam: { exercise } }) {
  if (mode !== 'function' || !solution.modes.includes('plain')) return false;
  const size = Math.min(DEEP, exercise.limit);
  return (await askAlone(solution, 'plain', takesPiles(exercise) ? [size] : size)) === 'stack';
}
