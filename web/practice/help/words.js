// Each exercise's hints and explanations, and the words around them.
import { help as divisors } from '../../../src/check/exercises/divisors/help.js';
import { help as nim } from '../../../src/check/exercises/nim/help.js';
import { help as squareMove } from '../../../src/check/exercises/square-move/help.js';
import { help as squarePiles } from '../../../src/check/exercises/square-piles/help.js';
import { help as squares } from '../../../src/check/exercises/squares/help.js';
import { help as takeOneToThree } from '../../../src/check/exercises/take-1-to-3/help.js';

/** An exercise's section is named after it. @type {Record<string, Record<string, string>>} */
export const HELP_WORDS = {
  help: {
    title: 'Help',
    firstHint: 'Show a hint',
    nextHint: 'Show another hint',
    hint: '**Hint {number} of {total}.** {hint}',
    showSolution: 'Show a solution',
    hideSolution: 'Hide the solution',
    solution: 'A solution in {language}',
    why: '**Why it is right.** {why}',
    cost: '**What it costs.** {cost}',
  },
  'take-1-to-3-help': takeOneToThree,
  'squares-help': squares,
  'square-move-help': squareMove,
  'divisors-help': divisors,
  'nim-help': nim,
  'square-piles-help': squarePiles,
};

/** The keys of a task's hints, in order. Under a teacher's own rules there are none.
 * @param {import('../course.js').Task} task */
export const hintsOf = ({ id }) =>
  Object.keys(HELP_WORDS[`${id}-help`] ?? {})
    .filter((name) => name.startsWith('hint'))
    .map((name) => `${id}-help.${name}`);
