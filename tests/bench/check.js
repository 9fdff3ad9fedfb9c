// Prints the table of docs/checking.md: how long `stone-game check` takes, from start to exit.
import assert from 'node:assert/strict';
import { tool } from '../../src/build/tools.js';
import { report, saved } from '../check/command.js';
import { run } from '../support/run.js';
import { ONE_LINERS, PYTHON_MEMO, TEXTBOOK } from './solutions.js';

const ROUNDS = 3;
const ROWS = [
  ['One line of Python', 'py', ONE_LINERS.python],
  ['One line of JavaScript', 'js', ONE_LINERS.javascript],
  ['One line of C, with its compile', 'c', ONE_LINERS.c],
  ['The textbook DP in C, with its compile', 'c', TEXTBOOK.c],
  ['The textbook DP in Python', 'py', TEXTBOOK.python],
  ['A memoized recursion in Python, smallest move first', 'py', PYTHON_MEMO],
];
const TIME_ONE_RUN = `import math, time
from typing import List
${TEXTBOOK.python}
start = time.perf_counter()
Solution().winnerSquareGame(100000)
print(time.perf_counter() - start)`;

async function best(secondsOf) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await secondsOf());
  return Math.min(...times);
}

const oneRun = await best(() => Number(run(tool('python'), ['-c', TIME_ONE_RUN])));
console.log('\n| Solution | Seconds | In calls of the Python DP at 100,000 |\n|---|---|---|');
for (const [what, extension, source] of ROWS) {
  const seconds = await best(async () => {
    const start = performance.now();
    assert.equal((await report([saved(`mine.${extension}`, source)])).verdict, 'right');
    return (performance.now() - start) / 1000;
  });
  console.log(`| ${what} | ${seconds.toFixed(1)} | ${(seconds / oneRun).toFixed(1)} |`);
}
