// Watch on the Practice page. What it records is tested in watch.test.js.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { check, open, paste, result, run, textOf, typeAtEnd, typeInput } from './page.js';
import * as code from './watch-solutions.js';

// One page, so that Python loads only when a run has had to be ended.
const page = await open();
const sentence = () => textOf(page, '[data-fact=sentence]');
const litLine = async () => (await textOf(page, '.cm-line.lit')).trim();

async function watch(source, input) {
  await paste(page, source);
  await run(page, input, '#watch');
}

test('the buttons, the keys, the slider and the cells all move through one run', async () => {
  await watch(code.OVERWRITES, '8');
  assert.equal(await sentence(), 'Line 6 changed dp[8] from True to False.');
  assert.equal(await litLine(), 'dp[i] = not dp[i - k * k]');
  assert.equal(await textOf(page, '.cell.written'), '8 False');
  assert.equal(await textOf(page, '[data-fact=variables]'), 'n = 8i = 8k = 2');
  await page.keyboard.press('ArrowRight');
  assert.equal(await sentence(), 'The loop on line 5 ended.');
  await page.click('[data-go=back]', { count: 2 });
  assert.equal(await litLine(), 'for k in range(1, isqrt(i) + 1):');
  assert.equal(await textOf(page, '[data-key="8"]'), '8 True');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await sentence(), 'Line 6 changed dp[8] from False to True.');
  await page.click('[data-key="2"]');
  assert.equal(await sentence(), 'Line 6 set dp[2] to False, which it held already.');
  await page.keyboard.press('ArrowRight');
  assert.equal(await sentence(), 'The loop on line 5 ended.');
  await page.click('[data-go=nextWrite]');
  assert.equal(await sentence(), 'Line 6 changed dp[3] from False to True.');
  await page.focus('[data-key="1"]');
  await page.keyboard.press('Enter');
  assert.equal(await sentence(), 'Line 6 changed dp[1] from False to True.');
  await page.focus('#controls input');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await sentence(), 'winnerSquareGame(8) returned False at line 7.');
  await page.click('[data-go=forward]');
  await page.keyboard.press('Enter');
  assert.equal(await sentence(), 'Your code answered False. The right answer is True.');
});

test('another table can be chosen, at the same step', async () => {
  await watch(code.ON_SELF, '8');
  await page.focus('#controls input');
  await page.keyboard.press('End');
  assert.equal(await textOf(page, '[data-key="1"]'), '1 1');
  await page.select('.watch select', 'dp');
  assert.equal(await textOf(page, '[data-key="1"]'), '1 4');
});

test('values that look like markup stay text', async () => {
  await watch(code.AWKWARD, '1');
  await page.focus('#controls input');
  await page.keyboard.press('End');
  for (const part of ['[data-fact=variables]', '[data-fact=output]', '.columns'])
    assert.match(await textOf(page, part), /<img src=x/);
  assert.equal(await page.$('#result img'), null);
});

test('it passes axe, and on a phone nothing is cut off or moves from step to step', async () => {
  const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
  await page.evaluate(axe);
  for (const [source, value, width] of [
    [code.CACHED, 'light', 375],
    [code.AWKWARD, 'dark', 300],
    [code.PROGRAM, 'dark', 1280],
  ]) {
    await page.setViewport({ width, height: 720 });
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    await watch(source, '12');
    const found = await page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const [places, cutOff] = [new Set(), new Set()];
      const [forward] = all('[data-go=forward]');
      while (forward.ariaDisabled === 'false') {
        forward.click();
        places.add(
          all('.cell, [data-go]')
            .map((node) => node.getBoundingClientRect().y)
            .join(),
        );
        for (const node of all('html, .watch, .watch :is(div, button)'))
          if (node.scrollWidth > node.clientWidth + 3) cutOff.add(node.cloneNode().outerHTML);
      }
      return { places: places.size, cutOff: [...cutOff] };
    });
    assert.deepEqual(found, { places: 1, cutOff: [] });
    await page.click('.cell:enabled');
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
});

test('on a phone, a wrong answer offers Watch, whose line is in sight', async () => {
  await page.setViewport({ width: 360, height: 667 });
  await check(page, code.OVERWRITES);
  await page.click('.ways button');
  assert.match((await result(page)).text, /^Wrong at n = 8\b/);
  const { top, bottom } = await page.$eval('#controls', (node) =>
    node.getBoundingClientRect().toJSON(),
  );
  assert.ok(top >= 0 && bottom <= 667 / 2, 'the table has room');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await textOf(page, '[data-fact=line]'), `5  ${await litLine()}`);
  await typeAtEnd(page, ' ');
  assert.equal(await page.$('.lit'), null);
  assert.match(await textOf(page, '#stale'), /has changed/);
});

// Each of the rest ends Python's worker.
test('Stop ends a loop that catches everything', async () => {
  await paste(page, 'while True:\n    try: x = 1\n    except BaseException: pass\n');
  await typeInput(page, '8');
  await page.click('#watch');
  await page.waitForFunction(
    () => document.querySelector('#headline').textContent === 'Recording…',
  );
  await page.click('#stop');
  assert.match((await result(page)).text, /Stopped/);
});

test('a loop that never ends inside one line is named, with the steps before it', async () => {
  await watch('def winnerSquareGame(n):\n    k = 3\n    return sum(count()) > k\n', '8');
  assert.match(await textOf(page, '#result'), /Out of time.*endless loop/s);
  assert.equal(await litLine(), 'return sum(count()) > k');
  assert.equal(await textOf(page, '[data-fact=variables]'), 'n = 8k = 3');
});

test('a flood of output is named, and the recording says that it is cut short', async () => {
  await watch('def winnerSquareGame(n):\n    while True:\n        print("x" * 999)\n', '8');
  assert.match(await textOf(page, '#headline'), /Too much output/);
  assert.match(await textOf(page, '.watch'), /cut short/);
});
