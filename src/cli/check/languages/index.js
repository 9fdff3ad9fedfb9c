// The languages that `check` runs. The learner's file is left alone: each works on a copy.
import { extname } from 'node:path';
import { EXERCISES } from '../../../check/exercises.js';
import { readText, STANDARD_INPUT } from '../../cases.js';
import { java } from './java.js';
import { native } from './native.js';
import { javascript, python } from './scripts.js';

/** @import { Told } from '../../../check/inbox.js' */
/** @import { RunMode, Runner } from '../../../check/judge.js' */
/** @import { Workspace } from '../workspace.js' */

/**
 * @typedef {object} Job
 * @property {Buffer} bytes
 * @property {string} source The same, as text.
 * @property {string} folder The file's own.
 * @property {string} functionName
 * @property {boolean} takesPiles Whether it takes a list, and not one n.
 * @property {Workspace} workspace
 *
 * @typedef {object} Prepared
 * @property {(mode: RunMode) => Promise<string[] | Told>} build Gives the command to start, or the
 *   reason why there is none.
 * @property {Runner['notes']} [notes]
 *
 * @typedef {object} Language
 * @property {string} name
 * @property {string[]} extensions
 * @property {RunMode[]} modes
 * @property {(job: Job) => Promise<Prepared>} prepare
 */

/** @type {RunMode[]} */
const modes = ['function', 'program'];

/** @type {Language[]} */
const LANGUAGES = [
  { name: 'python', extensions: ['.py'], modes: [...modes, 'plain'], prepare: python },
  { name: 'javascript', extensions: ['.js', '.mjs', '.cjs'], modes, prepare: javascript },
  { name: 'c', extensions: ['.c'], modes, prepare: native('c') },
  {
    name: 'cpp',
    extensions: ['.cpp', '.cc', '.cxx', '.c++', '.hpp', '.hh', '.h'],
    modes,
    prepare: native('c++'),
  },
  { name: 'java', extensions: ['.java'], modes, prepare: java },
];

const OTHER_LANGUAGE =
  /^\.([mc]?ts|[jt]sx|go|rs|kts?|rb|swift|cs|php|scala|dart|exs?|erl|rkt|hs|lua|pl|r|jl|sh|ipynb)$/i;
const DATA = /^\.(csv|tsv|json)$/i;

/** @param {string} extension */
export const languageOf = (extension) =>
  LANGUAGES.find(({ extensions }) => extensions.includes(extension.toLowerCase()));

/** Code must not be taken for a file of cases: a write-up's examples would pass for its solution.
 * @param {string} path */
export async function refuseOtherCode(path) {
  const extension = extname(path);
  if (path === STANDARD_INPUT || DATA.test(extension)) return;
  const names = Object.values(EXERCISES).map(({ functionName }) => functionName);
  const definition = new RegExp(
    `(${names.join('|')})\\s*(\\(\\s*[a-z_]|=)|^\`\`\`(py|java|js|ts|type|go|rust|kotlin|c$|cpp|c\\+)`,
    'im',
  );
  if (!OTHER_LANGUAGE.test(extension) && !definition.test(await readText(path))) return;
  const problem = extension
    ? `${extension} is not a language that check runs`
    : 'It holds code, but has no extension to name a language that check runs';
  const known = LANGUAGES.map(({ extensions }) => extensions[0]).join(', ');
  throw new RangeError(
    `${path}: ${problem}. Save the code alone in a file that ends in one of ${known}. In any other language, write a program that reads its case and prints true or false, and check that: stone-game check -- ./a.out`,
  );
}
