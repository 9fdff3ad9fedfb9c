// Builds the site's folder `python`.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildWorker, folderOf, VERSIONS } from '../../../../build/compilers.js';
import { copyFolder } from '../../../../build/copy.js';
import { PYODIDE_FILES } from './files.js';

const NOTICE = `The folder python, where present, holds Pyodide ${VERSIONS.pyodide}, whose scripts are bundled in worker.js.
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
  for (const name of PYODIDE_FILES) copyFileSync(join(pyodide, name), join(folder, name));
  // A sandbox can import nothing, so its worker is one script. Pyodide is told where its files are.
  await buildWorker(
    here('worker.js'),
    join(folder, 'worker.js'),
    { PYTHON_MODULES: pythonModules(), 'import.meta.url': '' },
    { format: 'iife', logOverride: { 'direct-eval': 'silent' } },
  );
  return { notices: [NOTICE] };
}
