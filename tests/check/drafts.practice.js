// Drafts in a browser: tabs, Back, reloads, and storage that fails. Run by `make test-practice`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { tool } from '../../src/build/tools.js';
import { CHROMIUM_FLAGS } from '../support/browser.js';
import {
  check,
  choose,
  chord,
  draft,
  open,
  openBeside,
  openIn,
  paste,
  reload,
  textOf,
  translate,
} from './page.js';

const chosen = (page) => page.$eval('#languages :checked', (radio) => radio.value);
const earlier = (page) =>
  page.$$eval('#earlier :enabled', (options) => options.map(({ value }) => value));

async function append(page, text) {
  await page.bringToFront();
  await page.focus('.cm-content');
  await chord(page, 'End');
  await page.keyboard.type(text);
}

async function shows(page, text) {
  await page.bringToFront();
  await page.waitForFunction(
    (wanted) => document.querySelector('.cm-content').textContent === wanted,
    { timeout: 20_000 },
    text,
  );
}

test("two tabs show one draft, and neither undoes the other's work", async () => {
  const first = await open();
  await paste(first, 'a = 1');
  const second = await openBeside(first.browserContext());
  await append(second, '2');
  await shows(first, 'a = 12');
  await append(first, '; b = 3');
  await shows(second, 'a = 12; b = 3');
  await chord(second, 'z');
  await shows(first, 'a = 1; b = 3');
  await reload(first);
  assert.equal(await draft(first), 'a = 1; b = 3');
  assert.deepEqual(await earlier(first), []);
});

test('a draft that is not on show follows the other tab too, and each tab keeps its language', async () => {
  const first = await openIn('javascript');
  await paste(first, 'old');
  await choose(first, 'python');
  const second = await openBeside(first.browserContext());
  await choose(second, 'javascript');
  await append(second, 'er');
  await first.bringToFront();
  await choose(first, 'javascript');
  await shows(first, 'older');
  await choose(first, 'python');
  await second.bringToFront();
  await reload(second);
  assert.deepEqual([await chosen(second), await draft(second)], ['javascript', 'older']);
});

for (const isCached of [true, false])
  test(`Back, with the back/forward cache ${isCached ? 'on' : 'off'}`, async (t) => {
    const browser = await puppeteer.launch({
      executablePath: tool('chromium'),
      args: [...CHROMIUM_FLAGS, ...(isCached ? [] : ['--disable-back-forward-cache'])],
    });
    t.after(() => browser.close());
    const page = await openBeside(browser);
    await paste(page, 'first');
    await page.evaluate(() => (window.wasHere = true));
    await translate(page, 'es');
    await append(page, ' second');
    await choose(page, 'javascript');
    await paste(page, 'script');
    await page.goBack();
    await page.waitForFunction(() => !location.search && document.querySelector('.cm-line'));
    assert.equal(await page.evaluate(() => 'wasHere' in window), isCached);

    const drafts = { python: 'first second', javascript: 'script' };
    const language = await chosen(page);
    assert.equal(await page.$eval('.cm-content', (node) => node.dataset.language), language);
    await append(page, '!');
    drafts[language] += '!';
    await reload(page);
    for (const [name, text] of Object.entries(drafts)) {
      await choose(page, name);
      assert.equal(await draft(page), text);
    }
  });

test('Reset can be undone after a reload and either switch, and typing does not forfeit the code', async () => {
  const page = await open();
  await paste(page, 'kept = 1');
  await page.click('#reset');
  await reload(page);
  await choose(page, 'javascript');
  assert.equal(await textOf(page, '#reset'), 'Reset');
  await choose(page, 'python');
  await translate(page, 'es');
  assert.match(await draft(page), /Tu código va aquí/);
  await page.click('#reset');
  assert.equal(await draft(page), 'kept = 1');

  await page.click('#reset');
  await paste(page, 'fresh = 2');
  await reload(page);
  await page.select('#earlier', 'kept = 1');
  assert.equal(await draft(page), 'kept = 1');
  assert.deepEqual(await earlier(page), ['fresh = 2', 'kept = 1']);
});

test('drafts saved by 492f8bb open', async () => {
  const page = await open();
  const saved = { python: 'def f():\n\treturn "é"\n', javascript: 'let x', language: 'javascript' };
  await page.evaluate((items) => {
    sessionStorage.clear();
    for (const [name, text] of Object.entries(items))
      localStorage.setItem(`stone-game-practice-${name}`, text);
  }, saved);
  await reload(page);
  assert.deepEqual([await chosen(page), await draft(page)], ['javascript', saved.javascript]);
  await choose(page, 'python');
  assert.equal(await draft(page), saved.python);
});

test('full storage is said, Reset then destroys nothing, and saving resumes when there is room', async () => {
  const page = await open();
  await paste(page, 'saved');
  await page.evaluate(() => {
    for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2)
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {}
  });
  await append(page, ' and more');
  assert.match(await textOf(page, '#unsaved'), /storage is full/);
  await page.click('#reset');
  assert.equal(await draft(await openBeside(page.browserContext())), 'saved');
  await page.bringToFront();
  await page.click('#reset');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await append(page, '!');
  assert.ok(await page.$('#unsaved[hidden]'));
  await reload(page);
  assert.equal(await draft(page), 'saved and more!');
});

test('refused storage is said, the tab holds the drafts, and leaving asks first', async () => {
  const page = await open();
  await page.evaluateOnNewDocument(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const kind of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, kind, { get });
  });
  await reload(page);
  await paste(page, 'only here');
  await choose(page, 'javascript');
  assert.match(await textOf(page, '#unsaved:not([hidden])'), /will not save/);
  const asked = new Promise((resolve) => page.once('dialog', resolve));
  const leaving = page.select('nav select', 'ko');
  assert.equal((await asked).type(), 'beforeunload');
  await (await asked).dismiss();
  await leaving;
  await choose(page, 'python');
  assert.equal(await draft(page), 'only here');
});

test('a verdict is stale while the code differs, whoever changed it', async () => {
  const page = await openIn('javascript');
  const marks = async () => [
    /has changed/.test(await textOf(page, '#stale')),
    Boolean(await page.$('.at-fault')),
  ];
  const source = 'var winnerSquareGame = (n) => n.no.such';
  await check(page, source);
  assert.deepEqual(await marks(), [false, true]);
  await append(page, ';');
  assert.deepEqual(await marks(), [true, false]);
  await chord(page, 'z');
  assert.deepEqual(await marks(), [false, true]);
  await append(await openBeside(page.browserContext()), ';');
  await shows(page, `${source};`);
  assert.deepEqual(await marks(), [true, false]);
  await check(page);
  assert.deepEqual(await marks(), [false, true]);
  await choose(page, 'python');
  assert.deepEqual(await marks(), [false, false]);
});

test('a verdict on code that was edited during its check arrives stale', async () => {
  const page = await openIn('javascript');
  await paste(page, 'var winnerSquareGame = () => { for (;;); }');
  await page.click('#check');
  await append(page, ';');
  await page.waitForSelector('#result[data-state=timeout]');
  assert.match(await textOf(page, '#stale'), /has changed/);
});
