// Marks programs. This is a script of its own, which the page loads on first use.

/** @import { Speaker } from '../../../src/text/speaker.js' */
/** @import { ProgramWork } from '../work.js' */

/** The page calls this again whenever the work changes.
 * @param {HTMLElement} container @param {{ work: ProgramWork, say: Speaker }} page */
export function showPrograms(container, { work, say }) {
  container.textContent = say(`${work.exercise}.title`);
}
