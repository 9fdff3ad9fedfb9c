// JavaScript and Python on the Practice page. Run by `make test-practice`.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../support/run.js';
import { serve } from '../support/server.js';
import {
  check,
  choose,
  chord,
  draft,
  open,
  openIn,
  paste,
  result,
  run,
  SITE,
  server,
  textOf,
} from './page.js';
import * as javascript from './solutions/javascript.js';
import * as python from './solutions/python.js';

const FOREVER = { javascript: 'for (;;);', python: 'while True: pass' };

for (const [language, { SOLUTIONS }] of Object.entries({ javascript, python }))
  describe(`${language} in the page`, () => {
    let page;
    before(async () => {
      page = await openIn(language);
    });
    for (const [name, [source, expected, only]] of Object.entries(SOLUTIONS)) {
      const { verdict, n, says, never, line, diagnosis, limit } = expected;
      if (only === 'node') continue;
      // The page has no lower limit, so where only the form is in question one case is run.
      const isFormOnly = verdict === 'right' && limit && !says && !never;
      test(name, async () => {
        if (isFormOnly) {
          await paste(page, source);
          return assert.match((await run(page, '7')).text, /^Right/);
        }
        const { state, text } = await check(page, source);
        assert.equal(state, verdict, text);
        if (n) assert.match(text, new RegExp(`at n = ${n.toLocaleString('en')}\\b`));
        if (says) assert.match(text, says);
        if (never) assert.doesNotMatch(text, never);
        if (diagnosis)
          assert.match(await textOf(page, '.advice'), /the same as|left over|last cell/);
        if (!line) return;
        assert.equal(await textOf(page, '.error button'), `Line ${line}`);
        assert.equal(
          await page.$eval('.at-fault', (node) => node.textContent),
          source.split('\n')[line - 1],
        );
      });
    }

    test('Stop ends an endless loop, during which the editor still takes keys', async () => {
      await paste(page, FOREVER[language]);
      await page.click('#check');
      await page.waitForFunction(
        () => document.querySelector('[role=status]').textContent === 'Checking…',
      );
      await page.type('.cm-content', ' ');
      assert.equal(await draft(page), `${FOREVER[language]} `);
      await page.click('#stop');
      assert.match((await result(page)).text, /^Stopped/);
      assert.equal(await page.evaluate(() => document.activeElement.id), 'check');
      assert.equal((await check(page, SOLUTIONS['the largest square'][0])).state, 'wrong');
    });
  });

test('recursion too deep for a browser is not called wrong', async () => {
  const { state, text } = await check(await openIn('javascript'), javascript.DEEP);
  assert.equal(state, 'crash');
  assert.match(text, /Out of stack.*The judge allows far more/s);
});

test('what the code prints, returns or throws is shown as text', async () => {
  const page = await openIn('javascript');
  const markup = '<img src=x>**{n}**';
  for (const body of [
    `console.log('${markup}')`,
    `return '${markup}'`,
    `throw new Error('${markup}')`,
  ]) {
    const { text } = await check(page, `function winnerSquareGame() { ${body} }`);
    assert.ok(text.includes(markup), text);
    assert.equal(await page.$('#result img'), null);
  }
});

test('code in the address is neither shown nor run', async () => {
  const code = encodeURIComponent('print("from the address")');
  const page = await open(`${server.url}/practice.html?code=${code}&source=${code}#${code}`);
  assert.equal((await result(page)).state, 'idle');
  assert.equal(await draft(page), await draft(await open()));
});

test('where a language cannot load the page says why, and JavaScript works', async (t) => {
  const folder = scratchFolder();
  cpSync(SITE, folder, { recursive: true, filter: (path) => !/\/(python|clang)$/.test(path) });
  const packed = await serve(folder);
  t.after(packed.close);
  for (const [address, reason] of [
    [pathToFileURL(`${SITE}/practice.html`).href, () => 'opened as a file'],
    [`${packed.url}/practice.html`, (folder) => `no folder called ${folder}`],
  ]) {
    const page = await open(address);
    for (const [language, name, folder] of [
      ['python', 'Python', 'python'],
      ['cpp', 'C++', 'clang'],
    ]) {
      await choose(page, language);
      const { text } = await check(page);
      assert.ok(
        text.startsWith(`${name} cannot load here.`) && text.includes(reason(folder)),
        text,
      );
    }
    await page.click('#details button');
    assert.equal((await check(page, javascript.TEXTBOOK)).state, 'right');
  }
});

test('the keyboard alone can write, check, and leave the editor', async () => {
  const page = await open();
  await page.focus('input[value=python]');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Tab');
  await chord(page, 'a');
  await page.keyboard.type('const winnerSquareGame = (n) => n % 2');
  await chord(page, 'Enter');
  assert.match((await result(page)).text, /Wrong at n = 4.*odd or even/s);
  assert.equal(await draft(page), 'const winnerSquareGame = (n) => n % 2');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.id), 'check');
});

test('a large failure is shown among its cases', async () => {
  const page = await openIn('javascript');
  const kept = javascript.SOLUTIONS['a table kept between cases'][0];
  const slip = kept.replace('return dp[n]', 'return n === 1234 ? !dp[n] : dp[n]');
  assert.match((await check(page, slip)).text, /^Wrong at n = 1,234.*It is the smallest/s);
  const cells = await page.$$eval('.cells span', (all) =>
    all.map((cell) => [cell.textContent, cell.scrollWidth <= cell.clientWidth + 8]),
  );
  assert.deepEqual([cells.length, cells.at(-1)[0]], [20, '1,234']);
  assert.ok(cells.every(([, fits]) => fits));
});
