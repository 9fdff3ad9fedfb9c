// Watch: the learner's own Python, step by step, with its table beside the truth.

/** @import { Exercise } from '../../../src/check/exercises/exercise.js' */
/** @import { Case } from '../../../src/check/shapes/shape.js' */

export { record } from './record.js';
export { showWatch } from './view.js';
export { WATCH_WORDS } from './words.js';

/** Each pile up to the largest is drawn. */
export const LARGEST_WATCHED = 50;

/** @param {Exercise} exercise @param {Case} input */
export const canWatch = (exercise, input) => exercise.shape.sizeOf(input) <= LARGEST_WATCHED;
