// Compiles C to a WebAssembly module with no imports and no JavaScript glue.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fromRoot } from './paths.js';

const FLAGS = [
  ...['-std=c11', '-Wall', '-Wextra', '-Wconversion', '-Werror'],
  // The hot loops use vectors already, and ask to be unrolled. In the others both only add bytes.
  ...['-O2', '-fno-unroll-loops', '-fno-vectorize'],
  ...['-msimd128', '-mbulk-memory', '-mnontrapping-fptoint'],
  ...['--no-entry', '-sSTANDALONE_WASM', '-sALLOW_MEMORY_GROWTH'],
  // The default allocator would be a fifth of the module.
  '-sMALLOC=emmalloc',
  // A small first memory makes an instance several times quicker to create.
  ...['-sINITIAL_MEMORY=524288', '-sTOTAL_STACK=131072'],
];

/** @param {string} emcc @param {string[]} args */
function run(emcc, args) {
  // A conda environment's emcc needs its own Python and Node, which no other process should see.
  const env = { ...process.env, PATH: dirname(emcc) + delimiter + process.env.PATH };
  return execFileSync(emcc, args, { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** @param {string} emcc @param {string[]} sources */
export function compile(emcc, sources) {
  const folder = mkdtempSync(join(tmpdir(), 'stone-game-'));
  try {
    run(emcc, [...FLAGS, ...sources, '-o', join(folder, 'module.wasm')]);
    return readFileSync(join(folder, 'module.wasm'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} emcc */
export const compilerVersion = (emcc) => run(emcc, ['-dumpversion']).trim();

/** Only the C library has these. */
const NATIVE_ONLY = ['library.c', 'table.c', 'table.h', 'threads.c'];

/** Those that go into the module. */
export const coreFiles = () =>
  readdirSync(fromRoot('src/core'))
    .filter((name) => /\.[ch]$/.test(name) && !NATIVE_ONLY.includes(name))
    .sort()
    .map((name) => fromRoot(`src/core/${name}`));

/** Changes whenever the module needs compiling again. */
export function sourceHash() {
  const hash = createHash('sha256').update(FLAGS.join(' '));
  for (const file of coreFiles()) hash.update(readFileSync(file));
  return hash.digest('hex');
}
