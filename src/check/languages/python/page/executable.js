// The ways to run a learner's Python in the page: as written, and then adapted to a browser.
import { notesFrom } from '../notes.js';

/** @import { Executable, Run, Submission } from '../../language.js' */

/** The limits of a browser that adapted.py can often get round. */
const CURABLE = ['python.smallStack', 'python.noThreads'];

/** @param {Submission} submission @param {boolean} isWatched
 * @param {(load: object, cases: string[]) => Promise<Run>} startRun `load` is for browser.py.
 * @returns {Executable} */
export function executableFor({ source, functionName, parameter }, isWatched, startRun) {
  /** @param {boolean} isAdapted @returns {Executable} */
  function executableAs(isAdapted) {
    /** @param {string[]} cases @param {string} mode */
    function start(cases, mode) {
      const watched = isWatched ? cases[0] : null;
      return startRun({ source, functionName, parameter, mode, isAdapted, watched }, cases);
    }
    return {
      modes: ['function', 'program'],
      start,
      notes: notesFrom((cases) => start(cases, 'plain')),
    };
  }
  return {
    ...executableAs(false),
    adapt: async ({ advice }) =>
      advice && CURABLE.includes(advice.key) ? executableAs(true) : undefined,
  };
}
