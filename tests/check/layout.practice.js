// How the Practice page looks in each state, wide and on a phone. Run by `make test-practice`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { clippedIn } from '../languages/inspect.js';
import { check, choose, chooseExercise, openAt, paste, run, textOf } from './page.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PHONE = { width: 360, height: 667 };

const box = (page, selector) =>
  page.$eval(selector, (node) => node.getBoundingClientRect().toJSON());

/** Each leads on from the one before. */
const STATES = {
  'a cousin, with a bad value in its address': () => {},
  'a wrong answer': async (page) => {
    await chooseExercise(page, 'squares');
    await check(page, 'var winnerSquareGame = (n) => n % 5 !== 0 && n % 5 !== 2');
  },
  'an exception': (page) => check(page, 'var winnerSquareGame = (n) => n.no.such'),
  // What the page cannot run changes with its compilers, so this verdict comes from the history.
  async 'a limit of the page'(page) {
    await page.evaluate(() => {
      const headline = { key: 'failure.unsupported' };
      Object.assign(history.state.result.verdict, { verdict: 'unsupported', headline });
      dispatchEvent(new Event('popstate'));
    });
    assert.match(
      await textOf(page, '#result'),
      /stone-game check winnerSquareGame\.js --exercise squares/,
    );
    const colorOf = (part) => page.$eval(part, (node) => getComputedStyle(node).color);
    assert.equal(await colorOf('#headline strong'), await colorOf('#result'));
  },
  async 'the drafts'(page) {
    await page.click('#reset');
    await page.click('#show-drafts');
  },
  async 'a pass'(page) {
    await page.keyboard.press('Escape');
    await chooseExercise(page, 'divisors');
    await check(page, 'console.log(1); var divisorGame = (n) => 1 - (n % 2)');
  },
  async 'a hint, and the start of a match'(page) {
    await chooseExercise(page, 'square-move');
    await page.click('#hint');
    await check(page, 'var winningMove = () => 3');
    await page.click('#play');
  },
  async 'an illegal move in a match'(page) {
    await page.click('#code-starts');
    await page.waitForSelector('#stop:disabled');
  },
  'a failure at the largest n': async (page) => {
    await chooseExercise(page, 'take-1-to-3');
    await check(page, 'var canWinNim = (n) => n % 4 > 0 && n < 2 ** 31 - 1');
  },
  'a run of the most piles, and then bad input': async (page) => {
    await chooseExercise(page, 'square-piles');
    await paste(page, 'var winnerSquarePiles = (piles) => { console.log(piles); return true; }');
    await run(page, '9991-10000');
    await run(page, '1 2 three');
  },
};

for (const [scheme, viewport] of [
  ['light', PHONE],
  ['dark', { width: 1280, height: 720 }],
])
  test(`every state passes axe with nothing cut off, ${scheme} at ${viewport.width} px`, async () => {
    const page = await openAt('?moves=primes&misere=perhaps&code=javascript', viewport);
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    await page.evaluate(AXE);
    for (const [name, reach] of Object.entries(STATES)) {
      await reach(page);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        name,
      );
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        name,
      );
      if (viewport !== PHONE) continue;
      for (const part of ['header', '#exercises', '#task', '#trial', '#result', 'footer'])
        assert.deepEqual(await page.$eval(part, clippedIn), [], name);
    }
  });

test('a language says what it will download, and choosing it moves nothing above it', async () => {
  const page = await openAt('?exercise=nothing', PHONE);
  await page.click('#question');
  const before = await box(page, '#languages');
  for (const [language, says] of Object.entries({
    c: /^The first run in C downloads about \d+ MB\. Watch is for Python\.$/,
    javascript: /^Watch is for Python\.$/,
    python: /^The first run in Python downloads about \d+ MB\.$/,
  })) {
    await choose(page, language);
    assert.match(await textOf(page, '#about'), says);
    assert.equal(Boolean(await page.$('#watch:enabled')), language === 'python');
    assert.deepEqual(await box(page, '#languages'), before);
  }
});
