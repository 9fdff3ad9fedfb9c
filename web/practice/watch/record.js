// Runs the learner's Python once, as Run does, and keeps its steps.
import { DEFAULT_SECONDS, inEitherMode } from '../../../src/check/judge.js';
import { runOne } from '../../../src/check/run-one.js';
import { Reel } from './steps.js';

/** @import { Exercise } from '../../../src/check/exercises.js' */
/** @import { Case } from '../../../src/check/input.js' */
/** @import { Solution } from '../../../src/check/judge.js' */
/** @import { Job, Language } from '../languages.js' */
/** @import { Post } from '../workers/serve.js' */
/** @import { Recording } from './steps.js' */

/** @typedef {{ input: Case, onPost(post: Post): void }} Watcher */
/** @typedef {{ exercise: Exercise, input: Case } & Omit<Job, 'functionName' | 'takesPiles' | 'cases' | 'mode'>} Asked */

/** Recording takes time of its own, which must not make sound code look endless. */
const SECONDS = 2 * DEFAULT_SECONDS;

/** @param {Language['start']} startPython @param {Asked} asked @returns {Promise<Recording>} */
export async function recordWith(startPython, { exercise, input, ...job }) {
  /** @param {Reel} reel @param {Solution['modes']} modes @returns {Solution} */
  const solutionOn = (reel, modes) => ({
    language: 'python',
    source: job.source,
    modes,
    start: (cases, mode) =>
      startPython({
        ...job,
        cases,
        mode,
        functionName: exercise.functionName,
        takesPiles: exercise.mostPiles > 0,
        watch: { input, onPost: (post) => reel.add(post) },
      }),
  });
  const exam = { exercise, secondsFor: () => SECONDS };
  // The code may be tried both as a function and as a program, and the steps must be the report's.
  const recordings = new Map();
  const chosen = await inEitherMode(
    solutionOn(new Reel(), ['function', 'program']),
    async (mode) => {
      const reel = new Reel();
      const report = await runOne(solutionOn(reel, [mode]), exam, input);
      recordings.set(report, reel.finish(report));
      return report;
    },
  );
  return recordings.get(chosen);
}
