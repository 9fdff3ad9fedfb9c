// Prints the package's tables in docs/performance.md. Every result that is timed is also checked.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { fromRoot } from '../../src/build/paths.js';
import { analyze, countProbes, findPeriod, solve } from '../../src/lib/index.js';
import { runAtOnce } from '../../src/lib/slices.js';
import { Job, wasmBytes } from '../../src/lib/wasm.js';
import { OUT_OF_REACH, plainMoves, range } from '../support/plain.js';
import { inFreshNode, run, scratchFolder } from '../support/run.js';
import {
  javascriptSieve,
  MOVE_FUNCTIONS,
  memoizedRecursion,
  plainNimValues,
  trialDivision,
  wasmBaselines,
} from './baselines.js';

const long = process.argv.includes('--long');
const { textbookSquares, textbookList, plainMex } = await wasmBaselines();
const bare = (await WebAssembly.instantiate(wasmBytes())).instance.exports;

const rounded = (number) =>
  Number(number.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 4 });
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const compared = (what, ms, baseline, baselineMs) =>
  row(what, rounded(ms), baseline, rounded(baselineMs), `${rounded(baselineMs / ms)}×`);

function timed(work) {
  const start = performance.now();
  const result = work();
  return { ms: performance.now() - start, result };
}

/** The best time of each side. They take turns, so that a busy moment slows them all. */
function race(what, rounds, ours, digest, baselines) {
  const sides = [ours, ...Object.values(baselines)];
  const best = sides.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    const runs = sides.map(timed);
    for (const [side, { ms, result }] of runs.entries()) {
      best[side] = Math.min(best[side], ms);
      if (side) assert.equal(digest(runs[0].result), result, what);
    }
  }
  for (const [side, name] of Object.keys(baselines).entries())
    compared(what, best[0], name, best[side + 1]);
}

/** The first call of a fresh process. `digest` runs there too, and so can close over nothing. */
const firstCall = (task, n, digest) =>
  inFreshNode(`async (library) => {
    let [previous, longestPause] = [performance.now(), 0];
    const start = previous;
    const watch = setInterval(() => {
      longestPause = Math.max(longestPause, performance.now() - previous);
      previous = performance.now();
    });
    const table = await library.${task}(${n});
    const ms = performance.now() - start;
    clearInterval(watch);
    return { ms, longestPause, megabytes: process.resourceUsage().maxRSS * 1024e-6, result: (${digest})(table) };
  }`);

const losingSum = (table) => table.losingPositions().reduce((sum, n) => (sum + n) | 0, 0);
const nimSum = (analysis) =>
  range(0, analysis.limit).reduce((sum, n) => (sum + n * analysis.nimValue(n)) | 0, 0);

function warmRows() {
  for (let round = 0; round < 2000; round++) {
    solve(1e5);
    bare.winnerSquareGame(99_919);
  }
  for (const [power, rounds] of [
    [5, 200],
    [6, 30],
    [7, 3],
  ]) {
    const n = 10 ** power;
    race(`solve(10^${power})`, rounds, () => solve(n), losingSum, {
      'textbook DP, C as wasm': () => textbookSquares(n),
      'forward sieve, JavaScript': () => javascriptSieve(n),
    });
  }
  race('analyze(10^6)', 5, () => analyze(1e6), nimSum, {
    'plain mex loop, C as wasm': () => plainMex(1e6),
  });

  const [random] = fc.sample(
    fc.uniqueArray(fc.noBias(fc.integer({ min: 1, max: 10_000 })), {
      minLength: 100,
      maxLength: 100,
    }),
    { seed: 1510 },
  );
  for (const [name, moves, rounds] of [
    ['100 random moves', random, 10],
    ['primes', 'primes', 2],
  ]) {
    const list = plainMoves(1e6, moves);
    race(`solve(10^6), ${name}`, rounds, () => solve(1e6, { moves }), losingSum, {
      'textbook DP, C as wasm': () => textbookList(1e6, list),
    });
  }
  for (const n of [100_000, 99_919])
    race(`one query, n = ${n}`, 200, () => bare.winnerSquareGame(n), Boolean, {
      'memoized recursion, JavaScript': () => memoizedRecursion(n),
    });

  const refusal = () => assert.throws(() => findPeriod({ moves: OUT_OF_REACH }), /No period/);
  race('findPeriod refuses 26 moves', 10, refusal, () => 1e7, {
    'solve(10^7), the same moves': () => solve(1e7, { moves: OUT_OF_REACH }).limit,
  });
}

function varyingRows() {
  race('analyze(10^5), divisors', 20, () => analyze(1e5, { moves: 'divisors' }), nimSum, {
    'trial division, JavaScript': () => trialDivision(1e5),
  });
  for (const [name, moves] of Object.entries(MOVE_FUNCTIONS)) {
    // A call of a few milliseconds is not warm after ten.
    const rounds = name === 'one move a pile' ? 200 : 10;
    race(`analyze(10^5), a function: ${name}`, rounds, () => analyze(1e5, { moves }), nimSum, {
      'plain DP that calls it': () => plainNimValues(1e5, moves),
    });
  }
}

/** Each kind of rules whose moves depend on the pile, at its limit. */
function varyingLimits() {
  const calls = {
    '`any` at 10^4': "1e4, { moves: 'any' }",
    '`half` at 10^4': "1e4, { moves: 'half' }",
    '`divisors` at 10^5': "1e5, { moves: 'divisors' }",
    'A function at 10^5, with 10^7 moves': `1e5, { moves: ${MOVE_FUNCTIONS['up to 100 moves, rising']} }`,
  };
  console.log(
    '\n| First call of analyzeAsync | ms | Peak process memory, MB | Longest wait of a timer, ms |\n|---|---|---|---|',
  );
  for (const [what, args] of Object.entries(calls)) {
    const { ms, megabytes, longestPause, result } = firstCall('analyzeAsync', args, (table) =>
      table.isWinning(table.limit),
    );
    assert.equal(result, true, what);
    row(what, ...[ms, megabytes, longestPause].map(rounded));
  }
}

/** Solves the whole table once, and gives for each n its outcome and when the table reached it. */
function wholeTable(positions) {
  const job = new Job(2 ** 30, { misere: false, kind: 0 });
  const [work, start] = [job.reach('outcomes'), performance.now()];
  const times = positions.map((n) => {
    while (job.number('decided') <= n) work.next();
    return performance.now() - start;
  });
  const losing = new Set(runAtOnce(job.copy('losing')));
  job.close();
  return positions.map((n, i) => ({ ms: times[i], result: Number(!losing.has(n)) }));
}

function queryRows() {
  const LOSING = 1_073_739_877;
  const seeded = fc.sample(fc.noBias(fc.integer({ min: 2 ** 29, max: 2 ** 30 })), {
    seed: 1510,
    numRuns: 101,
  });
  const positions = [...seeded.sort((a, b) => a - b), LOSING];
  const theirs = wholeTable(positions);
  const ours = positions.map((n) => timed(() => bare.winnerSquareGame(n)));
  for (const [i, n] of positions.entries()) assert.equal(ours[i].result, theirs[i].result, n);

  const summaries = {
    'one query in 2^29 to 2^30, median': (times) => times.slice(0, -1).sort((a, b) => a - b)[50],
    'one query in 2^29 to 2^30, mean': (times) => times.slice(0, -1).reduce((a, b) => a + b) / 101,
    [`one query, n = ${LOSING}, which loses`]: (times) => times.at(-1),
  };
  for (const [what, summary] of Object.entries(summaries)) {
    const [ms, baselineMs] = [ours, theirs].map((side) => summary(side.map(({ ms }) => ms)));
    compared(what, ms, 'the whole table to n', baselineMs);
  }
}

/** With the moves 1 to 10,000, every value has a formula to check it by. */
function longListRows() {
  const [n, moves] = [1e6, range(1, 10_000)];
  const sum = (cost) => range(0, n).reduce((total, i) => total + cost(i, i % 10_001), 0);
  const lastLosing = n - (n % 10_001);
  const count = (algorithm) => () => countProbes(n, { moves, algorithm });
  const calls = {
    analyze: [() => analyze(n, { moves }).nimValue(n), n % 10_001],
    'countProbes, bottom-up': [count('bottom-up'), sum((i, rest) => rest || Math.min(i, 10_000))],
    'countProbes, sieve': [count('sieve'), sum((i, rest) => (rest ? 0 : Math.min(n - i, 10_000)))],
    'countProbes, memo': [
      count('memo'),
      1 +
        sum((i, rest) =>
          i > lastLosing ? 0 : rest ? Math.min(i, 10_000) - rest + 1 : Math.min(i, 10_000),
        ) +
        10_000 -
        (n % 10_001),
    ],
  };
  console.log('\n| At 10^6, with the moves 1 to 10,000 | Seconds |\n|---|---|');
  for (const [what, [work, expected]] of Object.entries(calls)) {
    const { ms, result } = timed(work);
    assert.equal(result, expected, what);
    row(what, rounded(ms / 1000));
  }
}

function longRows() {
  const sliced = firstCall('solveAsync', 2 ** 30, (table) => [
    table.losingCount,
    table.losingPositions().at(-1),
    table.losingPositions(0, 1e9).length,
  ]);
  assert.deepEqual(sliced.result, [1_816_355, 1_073_739_877, 1_727_524]);

  const analysed = firstCall('analyzeAsync', 2 ** 24, (analysis) => {
    let first = 0;
    for (let n = 0; n < 2 ** 24; n++)
      if (analysis.nimValue(n) > analysis.nimValue(first)) first = n;
    return [analysis.nimValue(first), first];
  });
  assert.deepEqual(analysed.result, [450, 16_669_564]);

  console.log(
    '\n| First call | Seconds | Peak process memory, MB | Longest wait of a timer, ms |\n|---|---|---|---|',
  );
  const calls = {
    'solveAsync(2^30)': sliced,
    'analyzeAsync(2^24)': analysed,
  };
  for (const [what, { ms, megabytes, longestPause }] of Object.entries(calls))
    row(what, rounded(ms / 1000), rounded(megabytes), rounded(longestPause));
}

function emptyModule() {
  const path = join(scratchFolder(), 'empty.mjs');
  writeFileSync(path, '');
  return path;
}

function startUp() {
  const answer = '.winnerSquareGame(100000)';
  const path = (file) => JSON.stringify(fromRoot(file));
  const ways = {
    '`import`, and the answer for 100,000': [
      'module',
      `(await import(${path('src/lib/index.js')}))${answer}`,
    ],
    '`require`, and the same answer': [
      'commonjs',
      `require(${path('dist/cjs/src/lib/index.js')})${answer}`,
    ],
    '`import` of an empty file': [
      'module',
      `Boolean(await import(${JSON.stringify(emptyModule())}))`,
    ],
  };
  console.log('\n| In a fresh process | ms |\n|---|---|');
  for (const [what, [type, expression]] of Object.entries(ways)) {
    const script = `const start = performance.now();
      const result = [${expression}, performance.now() - start];
      console.log(JSON.stringify(result));`;
    const starts = range(1, 15).map(() =>
      JSON.parse(run(process.execPath, [`--input-type=${type}`, '-e', script])),
    );
    for (const [wins] of starts) assert.equal(wins, memoizedRecursion(100_000));
    row(what, rounded(Math.min(...starts.map(([, ms]) => ms))));
  }

  const series = inFreshNode(({ winnerSquareGame }) => {
    const start = performance.now();
    let losses = 0;
    for (let n = 0; n <= 1e8; n += 1e4) losses += !winnerSquareGame(n);
    return { ms: performance.now() - start, losses };
  });
  const largest = firstCall(
    'solve',
    1e8,
    (table) => table.losingPositions().filter((n) => n % 1e4 === 0).length,
  );
  assert.equal(series.losses, largest.result);
  console.log(
    `\n10,001 rising calls of winnerSquareGame to 10^8: ${rounded(series.ms / largest.ms)}× the time of solve(10^8).`,
  );
}

console.log(`${cpus()[0].model}, Node ${process.version}\n`);
console.log('| Call | ms | Baseline | ms | Speed-up |\n|---|---|---|---|---|');
warmRows();
varyingRows();
queryRows();
if (long) longRows();
varyingLimits();
if (long) longListRows();
startUp();
if (!long) console.log('\n`make bench LONG=1` adds 2^30, the analysis of 2^24 and 10,000 moves.');
