// A source file, or any program, as a solution that the judge can start.
import { dirname, resolve } from 'node:path';
import { takesPiles } from '../../check/exercises.js';
import { programInput } from '../../check/input.js';
import { functionNameFor } from '../../check/naming.js';
import { readBytes, readText } from '../cases.js';
import { failedRun, startHarness, startProgram } from './process.js';
import { Workspace } from './workspace.js';

/** @import { Exercise } from '../../check/exercises.js' */
/** @import { Case } from '../../check/input.js' */
/** @import { Solution } from '../../check/judge.js' */
/** @import { Language } from './languages/index.js' */

/** @param {Case[]} cases @param {boolean} countFirst */
const inputsFor = (cases, countFirst) =>
  cases.map((n) => `${countFirst ? '1\n' : ''}${programInput(n)}`);

/**
 * @param {string} path @param {Language} language @param {Exercise} exercise
 * @param {boolean} countFirst
 * @returns {Promise<Solution>}
 */
export async function sourceFile(path, { name, modes, prepare }, exercise, countFirst) {
  const [saved, text] = await Promise.all([readBytes(path), readText(path)]);
  // The two differ only after a byte-order mark, and few compilers can read what follows one.
  const bytes = saved.toString() === text ? saved : Buffer.from(text);
  const source = text.replace(/\r\n?/g, '\n');
  const workspace = new Workspace();
  const folder = dirname(resolve(path));
  const functionName = functionNameFor(exercise, { source, language: name });
  const { build, notes } = await prepare({
    bytes,
    source,
    folder,
    functionName,
    takesPiles: takesPiles(exercise),
    workspace,
  });
  return {
    modes,
    source,
    language: name,
    notes,
    async start(cases, mode) {
      const built = await build(mode);
      if (!Array.isArray(built)) return failedRun(built);
      return mode === 'program'
        ? startProgram(workspace, built, inputsFor(cases, countFirst))
        : startHarness(workspace, built, cases);
    },
  };
}

/** @param {string[]} command @param {boolean} countFirst @returns {Solution} */
export function anyProgram(command, countFirst) {
  const workspace = new Workspace();
  return {
    modes: ['program'],
    source: '',
    start: async (cases) => startProgram(workspace, command, inputsFor(cases, countFirst)),
  };
}
