// The exercises as the page sets them. What is judged is in src/check/exercises.
import { cousinOf, examplesOf } from '../../src/check/exercises/cousins.js';
import { EXERCISES } from '../../src/check/exercises/index.js';
import { isOriginalGame } from '../../src/game/rules.js';
import { EXERCISE_STEPS } from '../site/course.js';

/** @import { Exercise } from '../../src/check/exercises/exercise.js' */
/** @import { Rules } from '../../src/lib/rules.js' */

/**
 * @typedef {object} Task
 * @property {string} id What its drafts and its pass are saved under.
 * @property {Record<string, string>} address The parameters that open it.
 * @property {Exercise} exercise
 * @property {(typeof EXERCISE_STEPS)[number]} step Its place in the course, whatever its rules.
 * @property {string} title The key of its words.
 */

/** In the course's order. @type {Record<string, Task>} */
export const COURSE = Object.fromEntries(
  EXERCISE_STEPS.map((step) => {
    const { id } = step;
    return [
      id,
      { id, address: { exercise: id }, exercise: EXERCISES[id], step, title: `${id}.title` },
    ];
  }),
);

export const DEFAULT_TASK = COURSE.squares;

/** With runs as ranges, so that an address stays short. @param {number[]} moves Ascending. */
function writeMoves(moves) {
  /** @type {number[][]} */
  const runs = [];
  for (const [at, move] of moves.entries())
    if (at && moves[at - 1] === move - 1) runs[runs.length - 1][1] = move;
    else runs.push([move]);
  // Commas alone could be read as the groups of one number.
  return runs.map((run) => run.join('-')).join(' ');
}

/** The parameters that give these rules, to this page or to the figure's. @param {Rules} rules
 * @returns {Record<string, string>} */
export const parametersOf = ({ moves, misere }) => ({
  ...(moves !== 'squares' && { moves: typeof moves === 'string' ? moves : writeMoves(moves) }),
  ...(misere && { misere: 'true' }),
});

/** A task of the course under a teacher's own rules. @param {Rules} rules @returns {Task} */
export function taskFor(rules, original = DEFAULT_TASK) {
  if (isOriginalGame(rules)) return original;
  const exercise = cousinOf(rules, original.exercise);
  // Drafts under other rules for the default are stored by the rules alone.
  const address = { ...(original !== DEFAULT_TASK && original.address), ...parametersOf(rules) };
  return {
    id: `${new URLSearchParams(address)}`,
    address,
    exercise: { ...exercise, examples: examplesOf(exercise), leetCode: undefined },
    step: original.step,
    title: 'exercise.cousin',
  };
}
