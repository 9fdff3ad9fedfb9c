// Watch: the learner's own Python, step by step, with its table beside the truth.

import { sizeOf } from '../../../src/check/input.js';
import { startPython } from '../python.js';
import { recordWith } from './record.js';

/** @import { Exercise } from '../../../src/check/exercises.js' */
/** @import { Case } from '../../../src/check/input.js' */

export { showWatch } from './view.js';
export { WATCH_WORDS } from './words.js';

/** Each pile up to the largest is drawn. */
export const LARGEST_WATCHED = 50;

/** @param {Exercise} _exercise @param {Case} input */
export const canWatch = (_exercise, input) => sizeOf(input) <= LARGEST_WATCHED;

/** @param {import('./record.js').Asked} asked */
export const record = (asked) => recordWith(startPython, asked);
