// Makes a solution of the code in a page's editor.
import { DEFAULT_SECONDS } from '../../check.js';
import { LANGUAGES } from '../../languages/index.js';
import { functionNameFor } from '../../source/naming.js';
import { outlineOf } from '../../source/outline.js';

/** @import { Exercise } from '../../exercises/exercise.js' */
/** @import { Executable, Language, Parameter, Returns, Solution, Submission } from '../../languages/language.js' */

/**
 * @typedef {object} Job One submission's Check, Run or Watch. It starts afresh, in a sandbox that
 *   is closed as it ends. Run one at a time: a browser may give all sandboxes one process.
 * @property {AbortSignal} signal It aborts when the job is stopped, and also when it has ended.
 * @property {(bytes: number, total?: number) => void} onLoading
 * @property {() => void} onCompiling
 * @property {boolean} [isWatched] The run is recorded, and its replies carry their traces.
 *
 * @typedef {object} PageAdapter What a language's page/index.js exports.
 * @property {() => import('@codemirror/language').LanguageSupport} syntax
 * @property {(functionName: string, parameter: Parameter, comment: string, returns: Returns) => string} starter
 * @property {(submission: Submission, job: Job) => Promise<Executable>} prepare It, and what it
 *   gives, may throw an Unavailable or a Blocked.
 * @property {{ folder: string, megabytes: number }} [download] What its first use loads from the site.
 * @property {(size: number) => number} [slowdownAt] How many times the usual time a case is allowed.
 * @property {boolean} [canWatch]
 *
 * @typedef {Language & PageAdapter} PageLanguage
 */

/** Those that run in a page, by id. @returns {Promise<Record<string, PageLanguage>>} */
export async function pageLanguages() {
  const loading = Object.values(LANGUAGES)
    .filter(({ runsInPage }) => runsInPage)
    .map(async (language) => {
      // The bundler takes in every file that this could name.
      const adapter = await import(`../../languages/${language.id}/page/index.js`);
      return [language.id, { ...language, ...adapter }];
    });
  return Object.fromEntries(await Promise.all(loading));
}

/** The time that a case is allowed. @param {PageLanguage} language */
export const secondsIn = (language) => (/** @type {number} */ size) =>
  DEFAULT_SECONDS * (language.slowdownAt?.(size) ?? 1);

/** @param {PageLanguage} language @param {string} source @param {Exercise} exercise @param {Job} job
 * @returns {Promise<Solution>} */
export async function solutionIn(language, source, exercise, job) {
  const code = { source, language, outline: outlineOf(source, language.syntax().language.parser) };
  const { parameter } = exercise.shape;
  const submission = { ...code, parameter, functionName: functionNameFor(exercise, code) };
  return { ...submission, executable: await language.prepare(submission, job) };
}
