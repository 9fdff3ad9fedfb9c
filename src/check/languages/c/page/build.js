// Builds the site's folder `clang`.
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
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { buildWorker, folderOf, MODULES, VERSIONS } from '../../../../build/compilers.js';
import { copyFolder } from '../../../../build/copy.js';

const CLANG_CACHE = join(MODULES, '.cache', `clang-${VERSIONS['@yowasp/clang']}`);
const NOTICE = `The folder clang, where present, holds Clang and LLD as @yowasp/clang ${VERSIONS['@yowasp/clang']} builds
them, with libc++ and wasi-libc, and browser_wasi_shim ${VERSIONS['@bjorn3/browser_wasi_shim']}. Their licences are in clang/licenses.\n`;

/** @param {string} name */
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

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
 * @param {string} site @returns {Promise<import('../../../../build/practice.js').Built>} */
export async function build(site) {
  const [clang, folder] = [folderOf('@yowasp/clang'), join(site, 'clang')];
  if (!clang) return { notices: [NOTICE], isLeftOut: true };
  copyFolder(here('licenses'), join(folder, 'licenses'));
  const names = readdirSync(join(clang, 'gen')).filter((name) => /\.(wasm|tar)$/.test(name));
  const packed = await Promise.all(names.map((name) => gzipped(join(clang, 'gen', name))));
  for (const path of packed) copyFileSync(path, join(folder, basename(path)));
  await buildWorker(here('program.js'), join(folder, 'program.js'));
  await buildWorker(here('worker.js'), join(folder, 'worker.js'), {
    CLANG_BYTES: packed.reduce((sum, path) => sum + statSync(path).size, 0),
    NATIVE_HARNESS: {
      ...treeOf(here('../harness')),
      'guards.c': readFileSync(here('guards.c'), 'utf8'),
    },
  });
  return { notices: [NOTICE] };
}
