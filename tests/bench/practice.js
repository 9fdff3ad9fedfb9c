// Prints how long the Practice page takes to check a right solution, from the click to the verdict.
import assert from 'node:assert/strict';
import { fromRoot } from '../../src/build/paths.js';
import { launch } from '../support/browser.js';
import { serve } from '../support/server.js';
import { PYTHON_MEMO, TEXTBOOK } from './solutions.js';

const ROUNDS = 2;
const [server, browser] = await Promise.all([serve(fromRoot('dist/site')), launch()]);

async function secondsToCheck(page, source) {
  await page.focus('.cm-content');
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.keyboard.sendCharacter(source);
  const start = performance.now();
  await page.click('#check');
  const panel = await page.waitForSelector('#result:not([data-state=busy])', { timeout: 0 });
  const seconds = (performance.now() - start) / 1000;
  assert.equal(await panel.evaluate(({ dataset }) => dataset.state), 'right');
  return seconds;
}

console.log('\n| Solution | Seconds | The first time |\n|---|---|---|');
for (const [name, code, source] of [
  ['The textbook DP in JavaScript', 'javascript', TEXTBOOK.javascript],
  ['The textbook DP in C', 'c', TEXTBOOK.c],
  ['The textbook DP in C++', 'cpp', TEXTBOOK.cpp],
  ['The textbook DP in Python', 'python', TEXTBOOK.python],
  ['A memoized recursion in Python, smallest move first', 'python', PYTHON_MEMO],
]) {
  const page = await browser.newPage();
  await page.goto(`${server.url}/practice.html?exercise=squares&code=${code}`);
  await page.waitForSelector('#result[data-state]');
  const times = [];
  // A source that has not changed would not be compiled again.
  for (let round = 0; round <= ROUNDS; round++)
    times.push(await secondsToCheck(page, source + '\n'.repeat(round)));
  const [first, ...later] = times;
  console.log(`| ${name} | ${Math.min(...later).toFixed(1)} | ${first.toFixed(1)} |`);
  await page.close();
}
await browser.close();
server.close();
