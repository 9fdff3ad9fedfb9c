// The exercises as the page sets them. What is judged is in src/check/exercises.js.
import { cousinOf, EXERCISES, SQUARES } from '../../src/check/exercises.js';
import { isOriginalGame } from '../../src/game/rules.js';

/** @import { Exercise } from '../../src/check/exercises.js' */
/** @import { Case } from '../../src/check/input.js' */
/** @import { Rules } from '../../src/lib/rules.js' */

/**
 * @typedef {object} Task
 * @property {string} id What its drafts and its pass are saved under.
 * @property {Record<string, string>} address The parameters that open it.
 * @property {Exercise} exercise
 * @property {string} words The name of its title.
 * @property {Case[]} examples
 * @property {number} [leetCode]
 * @property {string} [lesson] The page that teaches what it needs.
 */

/** @type {Record<string, Omit<Task, 'id' | 'address' | 'exercise'>>} */
const SETTINGS = {
  'take-1-to-3': { words: 'oneToThree', leetCode: 292, examples: [4, 6] },
  divisors: { words: 'divisors', leetCode: 1025, examples: [2, 3] },
  squares: { words: 'squares', leetCode: 1510, examples: [2, 6] },
  nim: {
    words: 'nim',
    leetCode: 1908,
    lesson: 'nim.html',
    examples: [
      [2, 2],
      [1, 2, 4],
    ],
  },
  'square-piles': {
    words: 'squarePiles',
    lesson: 'nim.html',
    examples: [
      [1, 3],
      [1, 4],
    ],
  },
};

/** In teaching order. @type {Record<string, Task>} */
export const COURSE = Object.fromEntries(
  Object.entries(EXERCISES).map(([id, exercise]) => [
    id,
    { id, address: { exercise: id }, exercise, ...SETTINGS[id] },
  ]),
);

export const DEFAULT_TASK = COURSE[SQUARES.name];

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

/** The first pile whose outcome differs from that of 1, and the next whose outcome does not.
 * @param {Exercise} exercise */
function examplesOf(exercise) {
  const truth = exercise.truth();
  const changes = [];
  for (let n = 2; n <= exercise.limit && changes.length < 2; n++)
    if (truth.isWinning(n) !== truth.isWinning(n - 1)) changes.push(n);
  return [1, ...changes].slice(-2);
}

/** A teacher's own. @param {Rules} rules @returns {Task} */
export function taskFor(rules) {
  if (isOriginalGame(rules)) return DEFAULT_TASK;
  const [exercise, address] = [cousinOf(rules), parametersOf(rules)];
  const id = `${new URLSearchParams(address)}`;
  return { id, address, exercise, words: 'cousin', examples: examplesOf(exercise) };
}

/** What to do after a pass: the next that is not passed, going round to the start.
 * @param {Task} task @param {(task: Task) => boolean} isPassed */
export function taskAfter(task, isPassed) {
  const tasks = Object.values(COURSE);
  const next = tasks.indexOf(task) + 1;
  return [...tasks.slice(next), ...tasks.slice(0, next)].find((other) => !isPassed(other));
}
