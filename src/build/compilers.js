// Builds the folder that the Practice page loads Python from on first use. The compilers are large
// and no part of the package, so they have a manifest of their own, which the package's build
// does not install.
import { copyFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { copyFolder } from './copy.js';
import { fromRoot } from './paths.js';

const MANIFEST = fromRoot('web/practice/compilers/package.json');
const require = createRequire(MANIFEST);
const VERSIONS = require(MANIFEST).devDependencies;
const DOWNLOADS = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
// Copied as they are, but named .js, because some hosts do not serve .mjs as JavaScript.
const SCRIPTS = ['pyodide', 'pyodide.asm'];

export const COMPILERS_NOTICE = `The folder python, where present, holds Pyodide ${VERSIONS.pyodide}, unmodified.
Its source is at https://github.com/pyodide/pyodide, under the Mozilla Public License 2.0.
That licence, and those of Python, Emscripten and the libraries in it, are in python/licenses.\n`;

/** The text of each of Watch's Python modules, by file name. */
export const recorderFiles = () =>
  Object.fromEntries(
    ['watch.py', 'watch_source.py', 'watch_tables.py', 'watch_values.py'].map((name) => [
      name,
      readFileSync(fromRoot(`src/check/harness/${name}`), 'utf8'),
    ]),
  );

/** Where a package is installed, if it is. @param {string} name */
const folderOf = (name) =>
  require.resolve
    .paths(name)
    ?.map((folder) => join(folder, name))
    .find(existsSync);

/** @param {string} pyodide @param {string} folder */
async function buildPython(pyodide, folder) {
  copyFolder(fromRoot('web/practice/licenses'), join(folder, 'licenses'));
  for (const name of DOWNLOADS) copyFileSync(join(pyodide, name), join(folder, name));
  for (const name of SCRIPTS)
    copyFileSync(join(pyodide, `${name}.mjs`), join(folder, `${name}.js`));
  const bytes = DOWNLOADS.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  await build({
    absWorkingDir: fromRoot(''),
    entryPoints: ['web/practice/workers/python.js'],
    outfile: join(folder, 'worker.js'),
    bundle: true,
    minify: true,
    target: 'es2022',
    format: 'esm',
    define: {
      PYTHON_BYTES: `${bytes}`,
      PYTHON_RECORDER: JSON.stringify(recorderFiles()),
      PYTHON_HARNESS: JSON.stringify(
        readFileSync(fromRoot('src/check/harness/harness.py'), 'utf8'),
      ),
    },
  });
}

/** Adds the compilers to the site if they are installed, and returns whether they are.
 * @param {string} site */
export async function buildCompilers(site) {
  const pyodide = folderOf('pyodide');
  if (pyodide) await buildPython(pyodide, join(site, 'python'));
  return Boolean(pyodide);
}
