// Runs the learner's Python once, as Run does, and keeps its steps.
import { DEFAULT_SECONDS } from '../../../src/check/judge.js';
import { runOne } from '../../../src/check/run-one.js';
import { Reel } from './steps.js';
import { largestIn } from './tables.js';

/** @import { Exercise } from '../../../src/check/exercises.js' */
/** @import { Case } from '../../../src/check/input.js' */
/** @import { Job, Language } from '../languages.js' */
/** @import { Recording } from './steps.js' */

/** @typedef {{ exercise: Exercise, input: Case } & Pick<Job, 'source' | 'signal' | 'onLoading'>} Asked */

/** Recording takes time of its own, which must not make sound code look endless. */
const SECONDS = 2 * DEFAULT_SECONDS;

/** @param {Language['start']} startPython @param {Asked} asked @returns {Promise<Recording>} */
export async function recordWith(startPython, { exercise, input, ...job }) {
  const reels = { function: new Reel(), program: new Reel(), plain: new Reel() };
  const report = await runOne(
    {
      language: 'python',
      source: job.source,
      modes: ['function', 'program'],
      start: (cases, mode) =>
        startPython({
          ...job,
          cases,
          mode,
          functionName: exercise.functionName,
          takesPiles: exercise.mostPiles > 0,
          watch: { upTo: largestIn(input), onPost: (post) => reels[mode].add(post) },
        }),
    },
    { exercise, secondsFor: () => SECONDS },
    input,
  );
  return reels[report.mode].finish(report);
}
