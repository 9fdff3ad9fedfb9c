// Builds the Practice page's script, and the folder that Python is loaded from on first use.
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { RELAY } from '../../web/practice/relay.js';
import { licencesOf, packageIn } from './licences.js';
import { fromRoot } from './paths.js';

const PYODIDE = dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));
const LICENCES = fromRoot('web/practice/licenses');
const DOWNLOADS = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
// Copied as they are, but named .js, because some hosts do not serve .mjs as JavaScript.
const SCRIPTS = ['pyodide', 'pyodide.asm'];

/** @type {import('esbuild').BuildOptions} */
const OPTIONS = { absWorkingDir: fromRoot(''), bundle: true, minify: true, target: 'es2022' };

/** @param {string} folder */
async function buildPython(folder) {
  mkdirSync(join(folder, 'licenses'), { recursive: true });
  for (const name of DOWNLOADS) copyFileSync(join(PYODIDE, name), join(folder, name));
  for (const name of SCRIPTS)
    copyFileSync(join(PYODIDE, `${name}.mjs`), join(folder, `${name}.js`));
  for (const name of readdirSync(LICENCES))
    copyFileSync(join(LICENCES, name), join(folder, 'licenses', name));
  const bytes = DOWNLOADS.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  await build({
    ...OPTIONS,
    entryPoints: ['web/practice/workers/python.js'],
    outfile: join(folder, 'worker.js'),
    format: 'esm',
    define: {
      PYTHON_BYTES: `${bytes}`,
      PYTHON_HARNESS: JSON.stringify(
        readFileSync(fromRoot('src/check/harness/harness.py'), 'utf8'),
      ),
    },
  });
}

/** @param {string} site */
export async function buildPractice(site) {
  await buildPython(join(site, 'python'));
  // Held as text, because a page opened from a file cannot start a worker from another file.
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: ['web/practice/workers/javascript.js'],
    write: false,
  });
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: ['web/practice/page.js'],
    outfile: join(site, 'practice.js'),
    define: {
      JAVASCRIPT_WORKER: JSON.stringify(outputFiles[0].text),
      RELAY_HASH: JSON.stringify(`sha256-${createHash('sha256').update(RELAY).digest('base64')}`),
    },
    banner: { js: '/*! The licences of the editor are in practice-licenses.txt. */' },
    metafile: true,
  });
  const pyodide = `The folder python, where present, holds Pyodide ${packageIn(PYODIDE).version}, unmodified.
Its source is at https://github.com/pyodide/pyodide, under the Mozilla Public License 2.0.
That licence, and those of Python, Emscripten and the libraries in it, are in python/licenses.\n`;
  const notices = [pyodide, ...licencesOf(Object.keys(metafile.inputs))];
  writeFileSync(join(site, 'practice-licenses.txt'), notices.join(`\n${'-'.repeat(79)}\n\n`));
}
