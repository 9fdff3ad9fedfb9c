// The exercises as the page sets them. What is judged is in src/check/exercises.

import { cousinOf, examplesOf } from '../../src/check/exercises/cousins.js';
import { EXERCISES } from '../../src/check/exercises/index.js';
import { isOriginalGame } from '../../src/game/rules.js';

/** @import { Exercise } from '../../src/check/exercises/exercise.js' */
/** @import { Rules } from '../../src/lib/rules.js' */

/**
 * @typedef {object} Task
 * @property {string} id What its drafts and its pass are saved under.
 * @property {Record<string, string>} address The parameters that open it.
 * @property {Exercise} exercise
 * @property {string} title The key of its words.
 * @property {string} note
 */

/** In teaching order. @type {Record<string, Task>} */
export const COURSE = Object.fromEntries(
  Object.entries(EXERCISES).map(([id, exercise]) => [
    id,
    { id, address: { exercise: id }, exercise, title: `${id}.title`, note: `${id}.topic` },
  ]),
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

/** A teacher's own. @param {Rules} rules @returns {Task} */
export function taskFor(rules) {
  if (isOriginalGame(rules)) return DEFAULT_TASK;
  const [exercise, address] = [cousinOf(rules), parametersOf(rules)];
  const id = `${new URLSearchParams(address)}`;
  return {
    id,
    address,
    exercise: { ...exercise, examples: examplesOf(exercise), leetCode: undefined },
    title: 'exercise.cousin',
    note: 'exercise.cousinNote',
  };
}

/** What to do after a pass: the next that is not passed, going round to the start.
 * @param {Task} task @param {(task: Task) => boolean} isPassed */
export function taskAfter(task, isPassed) {
  const tasks = Object.values(COURSE);
  const next = tasks.indexOf(task) + 1;
  return [...tasks.slice(next), ...tasks.slice(0, next)].find((other) => !isPassed(other));
}
