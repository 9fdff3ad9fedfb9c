// Builds the folders that the Practice page loads Python and Clang from on first use. The compilers
// are large and no part of the package, so they have a manifest of their own, which the package's
// build does not install.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { build } from 'esbuild';
import { copyFolder } from './copy.js';
import { fromRoot } from './paths.js';

const MANIFEST = fromRoot('web/practice/compilers/package.json');
const require = createRequire(MANIFEST);
const VERSIONS = require(MANIFEST).devDependencies;
const MODULES = fromRoot('web/practice/compilers/node_modules');
const CLANG_CACHE = join(MODULES, '.cache', `clang-${VERSIONS['@yowasp/clang']}`);
const DOWNLOADS = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
// Copied as they are, but named .js, because some hosts do not serve .mjs as JavaScript.
const SCRIPTS = ['pyodide', 'pyodide.asm'];

export const COMPILERS_NOTICE = `The folder python, where present, holds Pyodide ${VERSIONS.pyodide}, unmodified.
Its source is at https://github.com/pyodide/pyodide, under the Mozilla Public License 2.0.
That licence, and those of Python, Emscripten and the libraries in it, are in python/licenses.

The folder clang, where present, holds Clang and LLD as @yowasp/clang ${VERSIONS['@yowasp/clang']} builds
them, with libc++ and wasi-libc, and browser_wasi_shim ${VERSIONS['@bjorn3/browser_wasi_shim']}. Their licences are in clang/licenses.\n`;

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

/** @param {string} name @param {string} outfile @param {Record<string, unknown>} [constants] */
const buildWorker = (name, outfile, constants = {}) =>
  build({
    absWorkingDir: fromRoot(''),
    entryPoints: [`web/practice/workers/${name}.js`],
    outfile,
    bundle: true,
    minify: true,
    target: 'es2022',
    format: 'esm',
    nodePaths: [MODULES],
    // The paths in tsconfig.json lead to types, and not to code.
    tsconfigRaw: {},
    external: ['node:*'],
    define: Object.fromEntries(
      Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]),
    ),
  });

/** @param {string} pyodide @param {string} folder */
async function buildPython(pyodide, folder) {
  copyFolder(fromRoot('web/practice/licenses/python'), join(folder, 'licenses'));
  for (const name of DOWNLOADS) copyFileSync(join(pyodide, name), join(folder, name));
  for (const name of SCRIPTS)
    copyFileSync(join(pyodide, `${name}.mjs`), join(folder, `${name}.js`));
  const bytes = DOWNLOADS.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  await buildWorker('python', join(folder, 'worker.js'), {
    PYTHON_BYTES: bytes,
    PYTHON_RECORDER: recorderFiles(),
    PYTHON_HARNESS: readFileSync(fromRoot('src/check/harness/harness.py'), 'utf8'),
  });
}

/** Each text file in a folder, by name. @param {string} folder @returns {object} */
const treeOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      return [entry.name, entry.isDirectory() ? treeOf(path) : readFileSync(path, 'utf8')];
    }),
  );

/** Packing takes seconds, so it is done once for each version. @param {string} path */
async function gzipped(path) {
  const cached = join(CLANG_CACHE, `${basename(path)}.gz`);
  if (existsSync(cached)) return cached;
  mkdirSync(CLANG_CACHE, { recursive: true });
  // Another build may be at the same work.
  const partial = `${cached}.${process.pid}`;
  writeFileSync(partial, await promisify(gzip)(readFileSync(path)));
  renameSync(partial, cached);
  return cached;
}

/** Few hosts compress such files, and some refuse one as large as Clang is unpacked.
 * @param {string} clang @param {string} folder */
async function buildClang(clang, folder) {
  copyFolder(fromRoot('web/practice/licenses/clang'), join(folder, 'licenses'));
  const names = readdirSync(join(clang, 'gen')).filter((name) => /\.(wasm|tar)$/.test(name));
  const packed = await Promise.all(names.map((name) => gzipped(join(clang, 'gen', name))));
  for (const path of packed) copyFileSync(path, join(folder, basename(path)));
  await buildWorker('program', join(folder, 'program.js'));
  await buildWorker('clang', join(folder, 'worker.js'), {
    CLANG_BYTES: packed.reduce((sum, path) => sum + statSync(path).size, 0),
    NATIVE_HARNESS: {
      ...treeOf(fromRoot('src/check/harness/native')),
      'guards.c': readFileSync(fromRoot('web/practice/clang/guards.c'), 'utf8'),
    },
  });
}

/** Adds the compilers to the site if they are installed, and returns whether they are.
 * @param {string} site */
export async function buildCompilers(site) {
  const [pyodide, clang] = ['pyodide', '@yowasp/clang'].map(folderOf);
  if (pyodide) await buildPython(pyodide, join(site, 'python'));
  if (clang) await buildClang(clang, join(site, 'clang'));
  return Boolean(pyodide && clang);
}
