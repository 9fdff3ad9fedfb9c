// Prints the first table of docs/performance.md: squares to 2^30 by the C library, the wasm and a
// plain sieve. With --far it goes on to 2^36, checks that table, and prints its counts.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../src/build/paths.js';
import { range } from '../support/plain.js';
import {
  compileNative,
  compileWithLibrary,
  inFreshNode,
  run,
  scratchFolder,
} from '../support/run.js';

const ROUNDS = 3;
const LIMIT = 2 ** 30;
const PUBLISHED_COUNT = 1_816_355;
const SIEVED_FAR = 4_400_000_000;
const WINDOWS = 200;

const library = compileWithLibrary('tests/c/far_test.c', ['-O2']);
const sieve = compileNative([fromRoot('tests/bench/blocked_sieve.c')], ['-O2', '-march=native']);
const sieved = (limit) => run(sieve, [`${limit}`], { encoding: 'buffer' });

function byLibrary(threads) {
  const [seconds, megabytes, count] = run(library, [`${LIMIT}`, `${threads}`, '0']).match(
    /[\d.]+/g,
  );
  return { seconds: Number(seconds), megabytes, count: Number(count) };
}

const byWasm = () =>
  inFreshNode(
    ({ solve }, limit) => {
      const start = performance.now();
      const count = solve(limit).losingCount;
      const megabytes = Math.round(process.resourceUsage().maxRSS * 1024e-6);
      return { seconds: (performance.now() - start) / 1000, megabytes, count };
    },
    { args: [LIMIT] },
  );

function bySieve() {
  const start = performance.now();
  const count = sieved(LIMIT).length / BigUint64Array.BYTES_PER_ELEMENT;
  return { seconds: (performance.now() - start) / 1000, megabytes: '', count };
}

const sides = {
  'The package, as WebAssembly': byWasm,
  'The C library, on one thread': () => byLibrary(1),
  'The C library, on two threads': () => byLibrary(2),
};
// They take turns, so that a busy moment slows them all.
const turns = range(1, ROUNDS).map(() => Object.values(sides).map((side) => side()));
const rows = Object.keys(sides).map((name, at) => [
  name,
  turns.map((turn) => turn[at]).sort((a, b) => a.seconds - b.seconds)[0],
]);
rows.push(['A plain sieve in C, in blocks that fit the cache', bySieve()]);
console.log(
  '\n| Squares to 2^30 | Seconds | Peak MB | Speed, against the package |\n|---|---|---|---|',
);
for (const [name, { seconds, megabytes, count }] of rows) {
  assert.equal(count, PUBLISHED_COUNT, name);
  const speed = (rows[0][1].seconds / seconds).toFixed(2);
  console.log(`| ${name} | ${seconds.toFixed(1)} | ${megabytes} | ${speed}× |`);
}

if (process.argv.includes('--far')) {
  const path = join(scratchFolder(), 'sieved');
  writeFileSync(path, sieved(SIEVED_FAR));
  console.log(`\nTo 2^36: ${run(library, [`${2 ** 36}`, '0', `${WINDOWS}`, path])}`);
}
