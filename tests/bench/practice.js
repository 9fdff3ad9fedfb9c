// Prints how long the Practice page takes to check C and C++, from the click to the verdict.
import assert from 'node:assert/strict';
import { fromRoot } from '../../src/build/paths.js';
import * as c from '../check/solutions/c.js';
import * as cpp from '../check/solutions/cpp.js';
import { launch } from '../support/browser.js';
import { serve } from '../support/server.js';

const ROUNDS = 3;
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

console.log(
  '\n| The Practice page | Seconds, with Clang loaded | The first time, from loopback |\n|---|---|---|',
);
for (const [name, code, source] of [
  ['C', 'c', c.TEXTBOOK],
  ['C++', 'cpp', cpp.TEXTBOOK],
]) {
  const page = await browser.newPage();
  await page.goto(`${server.url}/practice.html?exercise=squares&code=${code}`);
  await page.waitForSelector('#result[data-state]');
  const times = [];
  // A source that has not changed would not be compiled again.
  for (let round = 0; round <= ROUNDS; round++)
    times.push(await secondsToCheck(page, `${source}// ${round}`));
  const [first, ...later] = times;
  console.log(
    `| The textbook DP in ${name} | ${Math.min(...later).toFixed(1)} | ${first.toFixed(1)} |`,
  );
  await page.close();
}
await browser.close();
server.close();
