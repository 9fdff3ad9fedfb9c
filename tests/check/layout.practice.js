// How the Practice page looks in each state, wide and on a phone. Run by `make test-practice`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { clippedIn } from '../languages/inspect.js';
import { check, choose, chooseExercise, openAt, paste, result, run, textOf } from './page.js';
import * as javascript from './solutions/javascript.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PHONE = { width: 375, height: 667 };
const OVERWRITING = `def winnerSquareGame(n):
    dp = [False] * (n + 1)
    for i in range(1, n + 1):
        for k in range(1, isqrt(i) + 1):  # every square that can be taken from i
            dp[i] = not dp[i - k * k]
    return dp[n]`;

const box = (page, selector) =>
  page.$eval(selector, (node) => node.getBoundingClientRect().toJSON());

/** Each leads on from the one before. */
const STATES = {
  'a cousin, with a bad value in its address': () => {},
  'a wrong answer': async (page) => {
    await chooseExercise(page, 'squares');
    await check(page, javascript.SOLUTIONS['the largest square'][0]);
  },
  'an exception': (page) => check(page, javascript.SOLUTIONS['an exception'][0]),
  'a pass': (page) => check(page, javascript.TEXTBOOK),
  'a failure at the largest n': async (page) => {
    await chooseExercise(page, 'take-1-to-3');
    await check(page, 'var canWinNim = (n) => n % 4 > 0 && n < 2 ** 31 - 1');
  },
  'a statement with piles': (page) => chooseExercise(page, 'square-piles'),
  'a run of the most piles, and then bad input': async (page) => {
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

test('on a phone, a wrong answer offers Watch, whose line is in sight as its controls stay put', async () => {
  const page = await openAt('?code=python', PHONE);
  const failed = await check(page, OVERWRITING);
  assert.deepEqual(await run(page, '1000', '#watch'), failed);
  assert.match(await textOf(page, '#refusal'), /Watch takes small piles/);
  await page.click('.ways button');
  assert.match((await result(page)).text, /^Wrong at n = 8\b/);
  const controls = await box(page, '#controls');
  assert.ok(controls.top >= 0 && controls.bottom <= PHONE.height / 2, 'the table has room');
  assert.ok((await box(page, '#details')).top >= controls.bottom - 1, 'the sentence is in sight');
  const seen = new Set();
  for (let step = 0; step < 4; step++) {
    await page.keyboard.press('ArrowLeft');
    const line = OVERWRITING.split('\n')[(await textOf(page, '#line .number')) - 1];
    assert.equal(await textOf(page, '#line code'), line.trim());
    assert.equal(await textOf(page, '.lit'), line);
    assert.deepEqual(await box(page, '#controls'), controls);
    seen.add(line);
  }
  assert.ok(seen.size > 1);
  await page.type('.cm-content', ' ');
  assert.equal(await page.$('.lit'), null);
  assert.match(await textOf(page, '#stale'), /has changed/);
});

test('a language says what it will download, and choosing it moves nothing above it', async () => {
  const page = await openAt('?exercise=nothing', PHONE);
  await page.click('#question');
  const before = await box(page, '#languages');
  for (const [language, says] of Object.entries({
    c: /^The first run in C downloads about \d+ MB\. Watch is for Python\.$/,
    javascript: /^Watch is for Python\.$/,
    python: /^The first run in Python downloads about \d+ MB\. $/,
  })) {
    await choose(page, language);
    assert.match(await textOf(page, '#about'), says);
    assert.equal(Boolean(await page.$('#watch:enabled')), language === 'python');
    assert.deepEqual(await box(page, '#languages'), before);
  }
});
