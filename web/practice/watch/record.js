// Runs the learner's code once, as Run does, and keeps its steps.
import { DEFAULT_SECONDS, runOne } from '../../../src/check/check.js';
import { verdictOf } from '../state/verdict.js';
import { recordingOf } from './steps.js';

/** @import { Exercise } from '../../../src/check/exercises/exercise.js' */
/** @import { Solution } from '../../../src/check/languages/language.js' */
/** @import { Case } from '../../../src/check/shapes/shape.js' */

/** Recording takes time of its own, which must not make sound code look endless. */
const SECONDS = 2 * DEFAULT_SECONDS;

/** @param {Solution} solution One whose job is watched. @param {Exercise} exercise @param {Case} input */
export async function record(solution, exercise, input) {
  const report = await runOne(solution, { exercise, secondsFor: () => SECONDS }, input);
  return recordingOf(report.trace ?? [], verdictOf(report, exercise));
}
