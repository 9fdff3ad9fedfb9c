// Prints how long Teach takes to mark a class's programs, and the browser's memory along the way.
// It marks 40, or 400 with --long, or as many as --count says. Memory is read from Linux's /proc.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import puppeteer from 'puppeteer-core';
import { fromRoot } from '../../src/build/paths.js';
import { tool } from '../../src/build/tools.js';
import { CHROMIUM_FLAGS } from '../support/browser.js';
import { serve } from '../support/server.js';
import { moodleZip, worked } from '../teach/program-samples.js';
import { TEXTBOOK } from './solutions.js';

const { values } = parseArgs({ options: { long: { type: 'boolean' }, count: { type: 'string' } } });
const count = Number(values.count ?? (values.long ? 400 : 40));
const LINES = 10;

const FORWARDS = `def winnerSquareGame(n):
    wins = [False] * (n + 1)
    for pile in range(n):
        if not wins[pile]:
            k = 1
            while pile + k * k <= n:
                wins[pile + k * k] = True
                k += 1
    return wins[n]
`;
const UNCACHED = `def winnerSquareGame(n):
    return any([not winnerSquareGame(n - k * k) for k in range(1, isqrt(n) + 1)])
`;
const strict = (source) => source.replace('k * k <= pile', 'k * k < pile');

/** How many in 40, the extension, the code, and its verdict. */
const KINDS = [
  [12, 'py', TEXTBOOK.python, 'Right'],
  [5, 'js', worked('squares', 'js'), 'Right'],
  [3, 'c', worked('squares', 'c'), 'Right'],
  [4, 'py', 'def winnerSquareGame(n):\n    return n % 5 not in (0, 2)\n', 'Wrong'],
  [2, 'cpp', worked('squares', 'cpp'), 'Right'],
  [1, 'py', UNCACHED, 'Too slow'],
  [5, 'py', FORWARDS, 'Right'],
  [3, 'py', FORWARDS.replace('k <= n', 'k < n'), 'Wrong'],
  [2, 'js', strict(worked('squares', 'js')), 'Wrong'],
  [1, 'py', FORWARDS.replace('(n + 1)', 'n'), 'Crashes'],
  [1, 'c', strict(worked('squares', 'c')), 'Wrong'],
  [1, 'cpp', strict(worked('squares', 'cpp')), 'Wrong'],
];
// The kinds take turns, so that a short run has a mix too.
const CLASS = KINDS.flatMap(([many, ...kind]) =>
  Array.from({ length: many }, (_, turn) => ({ turn, kind })),
)
  .sort((a, b) => a.turn - b.turn)
  .map(({ kind }) => kind);
const programs = Array.from({ length: count }, (_, at) => CLASS[at % CLASS.length]);

/** A process's file, or nothing if the process has just ended. */
function readProc(path) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

/** Of a process and all below it. Pss counts a shared page once among those that share it. */
function megabytesUnder(root) {
  const parents = readdirSync('/proc')
    .filter(Number)
    .map((pid) => [pid, /^PPid:\s+(\d+)/m.exec(readProc(`${pid}/status`))?.[1]]);
  const kilobytes = (pid) =>
    parents
      .filter(([, parent]) => parent === pid)
      .reduce(
        (sum, [child]) => sum + kilobytes(child),
        Number(/^Pss:\s+(\d+)/m.exec(readProc(`${pid}/smaps_rollup`))?.[1] ?? 0),
      );
  return Math.round(kilobytes(`${root}`) / 1024);
}

const folder = mkdtempSync(join(tmpdir(), 'teach-bench-'));
const archive = join(folder, 'class.zip');
// No two are the same text, or the second would not be compiled.
const handIns = programs.map(([extension, source], at) => [
  `Student ${at + 1}`,
  `solution.${extension}`,
  source + '\n'.repeat(at),
]);
writeFileSync(archive, moodleZip(handIns));

const server = await serve(fromRoot('dist/site'));
// Puppeteer turns off the separate process that Chrome gives a sandboxed frame.
const args = puppeteer
  .defaultArgs({ args: [...CHROMIUM_FLAGS] })
  .map((flag) => flag.replace(',IsolateSandboxedIframes', ''));
const browser = await puppeteer.launch({
  executablePath: tool('chromium'),
  ignoreDefaultArgs: true,
  args,
});
try {
  const page = await browser.newPage();
  await page.goto(`${server.url}/teach.html?kind=program&exercise=squares`);
  const input = await page.waitForSelector('#programs input:not([webkitdirectory])');
  const start = performance.now();
  const memory = () => megabytesUnder(browser.process().pid);
  const print = (done, peak) =>
    console.log(
      `| ${done} | ${Math.round((performance.now() - start) / 1000)} | ${memory()} | ${peak} |`,
    );

  console.log(
    '\n| Programs marked | Seconds | Memory, MB | Most since the line above, MB |\n|---|---|---|---|',
  );
  print(0, memory());
  await input.uploadFile(archive);
  const progress = await page.waitForSelector('#programs progress');
  for (let [printed, peak] = [0, 0]; printed < count; ) {
    await sleep(1000);
    const done = await progress.evaluate(({ value }) => value);
    peak = Math.max(peak, memory());
    if (done < Math.min(count, printed + count / LINES)) continue;
    print(done, peak);
    [printed, peak] = [done, 0];
  }
  assert.deepEqual(
    await page.$$eval('#programs tbody tr', (rows) =>
      rows.map(({ cells }) => cells[2].textContent.trim()),
    ),
    programs.map(([, , verdict]) => verdict),
  );
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
