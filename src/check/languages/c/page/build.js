// Builds the site's folder `clang`.
import { createHash } from 'node:crypto';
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
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { gzip } from 'node:zlib';
import { buildWorker, folderOf, MODULES, VERSIONS } from '../../../../build/compilers.js';
import { copyFolder } from '../../../../build/copy.js';
import { boundMemory } from './bound-memory.js';

const CACHE = join(MODULES, '.cache', 'clang');
/** This much packs to under 10 MB, above which a file may fail a whole deploy to Netlify. */
const PART_BYTES = 20_000_000;
const NOTICE = `The folder clang, where present, holds Clang and LLD as @yowasp/clang ${VERSIONS['@yowasp/clang']} builds
them but for a limit on their memory, with libc++ and wasi-libc,
browser_wasi_shim ${VERSIONS['@bjorn3/browser_wasi_shim']}, and Binaryen ${VERSIONS.binaryen}, whose
WebAssembly is moved out of its script. Their licences are in clang/licenses.\n`;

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

/** Packing takes seconds, so its results are kept. @param {string} name @param {() => Promise<Uint8Array> | Uint8Array | string} make */
async function cached(name, make) {
  const path = join(CACHE, name);
  if (existsSync(path)) return path;
  mkdirSync(CACHE, { recursive: true });
  // Another build may be at the same work.
  const partial = `${path}.${process.pid}`;
  writeFileSync(partial, await make());
  renameSync(partial, path);
  return path;
}

/** Few hosts compress such files. Each part is packed alone, since a host may unpack it on the way.
 * @param {Record<string, Uint8Array>} files @param {string} folder @returns {Promise<typeof TOOL_FILES>} */
async function shipInParts(files, folder) {
  /** @type {typeof TOOL_FILES} */
  const shipped = { bytes: 0, parts: {} };
  for (const [name, bytes] of Object.entries(files)) {
    const parts = Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, async (_, at) => {
      const part = bytes.subarray(at * PART_BYTES, (at + 1) * PART_BYTES);
      const hash = createHash('sha1').update(part).digest('hex');
      const packed = await cached(`${hash}.gz`, () => promisify(gzip)(part));
      shipped.bytes += statSync(packed).size;
      copyFileSync(packed, join(folder, `${name}.${at + 1}.gz`));
      return `${name}.${at + 1}.gz`;
    });
    shipped.parts[name] = await Promise.all(parts);
  }
  return shipped;
}

/** Binaryen's script holds its WebAssembly as text, which makes it too large to ship. This gives the
 * paths of the WebAssembly, and of a script that fetches it. @param {string} folder */
async function binaryenApart(folder) {
  const script = readFileSync(join(folder, 'index.js'), 'utf8');
  const from = script.indexOf('`\\0asm');
  if (from < 0) throw new Error('This version of Binaryen holds its WebAssembly in another way.');
  let to = from + 1;
  while (script[to] !== '`') to += script[to] === '\\' ? 2 : 1;
  const name = `binaryen-${VERSIONS.binaryen}`;
  // The text is the only argument of a function that decodes it.
  const before = script.slice(0, from).replace(/\w+\($/, '');
  const fetching = 'await (await fetch("binaryen.wasm")).arrayBuffer()';
  return Promise.all([
    cached(`${name}.wasm`, () =>
      Buffer.from(runInNewContext(script.slice(from, to + 1)), 'latin1'),
    ),
    cached(`${name}.mjs`, () => before + fetching + script.slice(to + 2)),
  ]);
}

/** @param {string} site @returns {Promise<import('../../../../build/practice.js').Built>} */
export async function build(site) {
  const [clang, binaryen] = ['@yowasp/clang', 'binaryen'].map(folderOf);
  if (!clang || !binaryen) return { notices: [NOTICE], isLeftOut: true };
  const folder = join(site, 'clang');
  copyFolder(here('licenses'), join(folder, 'licenses'));
  await buildWorker(here('program.js'), join(folder, 'program.js'), {}, { format: 'iife' });

  const names = readdirSync(join(clang, 'gen')).filter((name) => /\.(wasm|tar)$/.test(name));
  const files = Object.fromEntries(
    names.map((name) => [name, readFileSync(join(clang, 'gen', name))]),
  );
  boundMemory(files['llvm.core.wasm']);
  await buildWorker(here('worker.js'), join(folder, 'worker.js'), {
    TOOL_FILES: await shipInParts(files, folder),
    NATIVE_HARNESS: {
      ...treeOf(here('../harness')),
      'guards.c': readFileSync(here('guards.c'), 'utf8'),
    },
  });

  const [wasm, script] = await binaryenApart(binaryen);
  const TOOL_FILES = await shipInParts({ 'binaryen.wasm': readFileSync(wasm) }, folder);
  await buildWorker(
    here('deepener.js'),
    join(folder, 'deepener.js'),
    { TOOL_FILES },
    { alias: { binaryen: script } },
  );
  return { notices: [NOTICE] };
}
