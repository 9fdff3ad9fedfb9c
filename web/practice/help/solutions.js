// The worked solutions, as text. Only the bundler can load them.
import { COURSE } from '../course.js';
import { hintsOf } from './words.js';

/** @import { State } from '../state/state.js' */

/** @typedef {Record<string, Record<string, string>>} Solutions By exercise, and then by language. */

/** @param {State['languages']} languages @returns {Promise<Solutions>} */
export async function workedSolutions(languages) {
  /** @type {Solutions} */
  const solutions = {};
  for (const { id } of Object.values(COURSE).filter((task) => hintsOf(task).length))
    for (const { id: language, extensions } of Object.values(languages)) {
      // The bundler takes in every file that this could name.
      const file = await import(
        `../../../src/check/exercises/${id}/solutions/solution${extensions[0]}`,
        { with: { type: 'text' } }
      );
      solutions[id] = { ...solutions[id], [language]: file.default };
    }
  return solutions;
}
