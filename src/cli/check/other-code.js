// Code in a language that `check` does not run.
import { extname } from 'node:path';
import { EXERCISES } from '../../check/exercises/index.js';
import { LANGUAGES } from '../../check/languages/index.js';
import { readText, STANDARD_INPUT } from '../cases.js';

export const EXTENSIONS = Object.values(LANGUAGES)
  .map(({ extensions }) => extensions[0])
  .join(', ');

const OTHER_LANGUAGE =
  /^\.([jt]sx|go|rs|kts?|rb|swift|cs|php|scala|dart|exs?|erl|rkt|hs|lua|pl|r|jl|sh|ipynb)$/i;
const DATA = /^\.(csv|tsv|json)$/i;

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
  throw new RangeError(
    `${path}: ${problem}. Save the code alone in a file that ends in one of ${EXTENSIONS}. In any other language, write a program that reads its case and prints the answer, and check that: stone-game check -- ./a.out`,
  );
}
