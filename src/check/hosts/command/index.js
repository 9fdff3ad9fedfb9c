// Makes a solution of a source file or of any program, for the command line.
import { functionNameFor } from '../../source/naming.js';
import { outlineOf } from '../../source/outline.js';
import { executableOf } from './process.js';
import { Workspace } from './workspace.js';

/** @import { Exercise } from '../../exercises/exercise.js' */
/** @import { Code, Executable, Language, Solution, Submission } from '../../languages/language.js' */

/**
 * @typedef {object} SavedFile
 * @property {Uint8Array} bytes What a compiler is given. The learner's own file is left alone.
 * @property {string} folder
 *
 * @typedef {object} CommandAdapter What a language's command.js exports.
 * @property {import('@lezer/common').Parser} parser
 * @property {(submission: Submission & SavedFile, workspace: Workspace) => Promise<Executable>} prepare
 */

/** @param {Language} language @returns {Promise<CommandAdapter>} */
const adapterOf = ({ id }) => import(`../../languages/${id}/command.js`);

/** @param {string} text @param {Language} language @returns {Promise<Required<Code>>} */
export async function readCode(text, language) {
  const source = text.replace(/\r\n?/g, '\n');
  return { source, language, outline: outlineOf(source, (await adapterOf(language)).parser) };
}

/** @param {Required<Code> & SavedFile} file @param {Exercise} exercise @returns {Promise<Solution>} */
export async function solutionOfFile(file, exercise) {
  const { parameter } = exercise.shape;
  const submission = { ...file, parameter, functionName: functionNameFor(exercise, file) };
  const { prepare } = await adapterOf(file.language);
  return { ...submission, executable: await prepare(submission, new Workspace()) };
}

/** @param {string[]} command @param {Exercise} exercise @returns {Solution} */
export const solutionOfProgram = (command, { functionName }) => ({
  source: '',
  functionName,
  executable: { ...executableOf(new Workspace(), () => command), modes: ['program'] },
});
