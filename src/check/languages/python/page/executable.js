// Runs a learner's Python in the page.
import { firstForm } from '../forms.js';
import { notesFrom } from '../notes.js';

/** @import { Executable, Run, Submission } from '../../language.js' */

/** The limits of a browser that adapted.py can often get round. */
const CURABLE = ['python.smallStack', 'python.noThreads'];

/** @param {Submission} submission @param {boolean} isWatched
 * @param {(load: object, cases: string[]) => Promise<Run>} startRun `load` is for browser.py. */
export function executableFor(submission, isWatched, startRun) {
  const { source, functionName, parameter } = submission;
  /** @param {import('../forms.js').Form} form @returns {Executable} */
  function build(form) {
    /** @param {string[]} cases @param {string} mode */
    function start(cases, mode) {
      const watched = isWatched ? cases[0] : null;
      return startRun({ source, functionName, parameter, mode, watched, ...form }, cases);
    }
    return {
      modes: ['function', 'program'],
      start,
      notes: notesFrom((cases) => start(cases, 'plain')),
    };
  }
  return firstForm(submission, build, ({ advice }) => CURABLE.includes(`${advice?.key}`));
}
