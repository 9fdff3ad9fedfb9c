// Builds the site's folder `python`.
import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildWorker, folderOf, VERSIONS } from '../../../../build/compilers.js';
import { copyFolder } from '../../../../build/copy.js';

const DOWNLOADS = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
// Copied as they are, but named .js, because some hosts do not serve .mjs as JavaScript.
const SCRIPTS = ['pyodide', 'pyodide.asm'];
const NOTICE = `The folder python, where present, holds Pyodide ${VERSIONS.pyodide}, unmodified.
Its source is at https://github.com/pyodide/pyodide, under the Mozilla Public License 2.0.
That licence, and those of Python, Emscripten and the libraries in it, are in python/licenses.\n`;

/** @param {string} name */
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/** The text of each Python module that the worker needs, by file name. */
export const pythonModules = () =>
  Object.fromEntries(
    ['../harness.py', ...readdirSync(here('.')).filter((name) => name.endsWith('.py'))].map(
      (name) => [basename(name), readFileSync(here(name), 'utf8')],
    ),
  );

/** @param {string} site @returns {Promise<import('../../../../build/practice.js').Built>} */
export async function build(site) {
  const [pyodide, folder] = [folderOf('pyodide'), join(site, 'python')];
  if (!pyodide) return { notices: [NOTICE], isLeftOut: true };
  copyFolder(here('licenses'), join(folder, 'licenses'));
  for (const name of DOWNLOADS) copyFileSync(join(pyodide, name), join(folder, name));
  for (const name of SCRIPTS)
    copyFileSync(join(pyodide, `${name}.mjs`), join(folder, `${name}.js`));
  await buildWorker(here('worker.js'), join(folder, 'worker.js'), {
    PYTHON_BYTES: DOWNLOADS.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0),
    PYTHON_MODULES: pythonModules(),
  });
  return { notices: [NOTICE] };
}
