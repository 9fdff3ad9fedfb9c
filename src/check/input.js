// A case as it is typed, shown and handed to a learner's code.
import { InputError } from '../text/input-error.js';
import { expand, parseNumber, parseRuns, withLeast } from '../text/numbers.js';

/** @import { Exercise } from './exercises.js' */

/** @typedef {number | number[]} Case One n, or a list of piles. */

/** @param {Case} input */
export const pilesIn = (input) => (Array.isArray(input) ? input : [input]);

/** The n, or the largest pile. @param {Case} input */
export const sizeOf = (input) => Math.max(...pilesIn(input));

/** A line of a harness's file of cases. @param {Case} input */
export const writeCase = (input) => pilesIn(input).join(' ');

/** What a whole program reads. @param {Case} input */
export const programInput = (input) =>
  `${Array.isArray(input) ? `${input.length}\n` : ''}${writeCase(input)}\n`;

/** As code would write it, so that no comma is taken to group digits. @param {number[]} piles */
export const showPiles = (piles) => `[${piles.join(', ')}]`;

/** @param {Pick<Exercise, 'limit' | 'mostPiles'>} exercise @param {string} text @returns {Case} */
export function parseCase({ limit, mostPiles }, text) {
  const input = withLeast(1, () =>
    mostPiles
      ? expand(parseRuns(text.replace(/^\s*piles\s*=/, ''), limit), mostPiles).map(Number)
      : parseNumber(text, limit),
  );
  if (pilesIn(input).includes(0))
    throw new InputError('outOfRange', { text: '0', low: 1, high: limit });
  return input;
}
