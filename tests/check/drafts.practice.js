// Drafts in a browser: tabs, Back, reloads, and storage that fails. Run by `make test-practice`.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { tool } from '../../src/build/tools.js';
import { CHROMIUM_FLAGS } from '../support/browser.js';
import { scratchFolder } from '../support/run.js';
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
  result,
  textOf,
  translate,
} from './page.js';

const chosen = (page) => page.$eval('#languages :checked', (radio) => radio.value);
const earlier = (page) =>
  page.$$eval('#earlier pre', (all) => all.map(({ textContent }) => textContent));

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
  test(`Back from a failure's link, with the back/forward cache ${isCached ? 'on' : 'off'}`, async (t) => {
    const browser = await puppeteer.launch({
      executablePath: tool('chromium'),
      args: [...CHROMIUM_FLAGS, ...(isCached ? [] : ['--disable-back-forward-cache'])],
    });
    t.after(() => browser.close());
    const page = await openBeside(browser);
    await choose(page, 'javascript');
    const source = 'var winnerSquareGame = (n) => n % 2';
    const failed = await check(page, source);
    await page.evaluate(() => (window.wasHere = true));
    async function followAndReturn(meanwhile) {
      await Promise.all([page.waitForNavigation(), page.click('#details a')]);
      await page.evaluate(meanwhile, source);
      await page.goBack();
      await page.waitForFunction(() => document.querySelector('.cm-line'));
      assert.equal(await page.evaluate(() => 'wasHere' in window), isCached);
      return page.evaluate(() =>
        ['#result', '#input']
          .map((id) => document.querySelector(id))
          .map((node) => node.value ?? node.textContent.trim()),
      );
    }
    assert.deepEqual(await followAndReturn(() => {}), [failed.text, '4']);
    const [text] = await followAndReturn((code) =>
      localStorage.setItem('stone-game-practice-javascript', `${code};`),
    );
    assert.match(text, /^Wrong at n = 4.*has changed/s);
    await shows(page, `${source};`);
  });

test('a kept verdict that this release cannot word is dropped', async () => {
  const page = await openIn('javascript');
  await check(page, 'var winnerSquareGame = () => true');
  await page.evaluate(() => {
    history.state.result.verdict.headline.key = 'check.gone';
    history.replaceState(history.state, '');
  });
  await reload(page);
  assert.deepEqual(
    [(await result(page)).state, await draft(page)],
    ['idle', 'var winnerSquareGame = () => true'],
  );
});

test('Reset can be undone by key or after a reload, and an earlier draft opened or deleted', async () => {
  const page = await open();
  await paste(page, 'kept = 1');
  await page.click('#reset');
  await page.focus('.cm-content');
  await chord(page, 'z');
  assert.equal(await draft(page), 'kept = 1');
  await page.click('#reset');
  await translate(page, 'es');
  assert.match(await draft(page), /Tu código va aquí/);
  await page.click('#reset');
  assert.equal(await draft(page), 'kept = 1');

  await page.click('#reset');
  await paste(page, 'fresh = 2');
  await page.click('#show-drafts');
  await page.click('.restore');
  assert.deepEqual(
    [await draft(page), await earlier(page)],
    ['kept = 1', ['fresh = 2', 'kept = 1']],
  );
  await page.click('#show-drafts');
  await page.click('.forget', { count: 2 });
  await reload(page);
  assert.deepEqual(await earlier(page), ['kept = 1']);
});

test('code goes to a file and comes back, however it was saved, and other files are refused by name', async () => {
  const page = await open();
  const folder = scratchFolder();
  async function upload(name, bytes, isDone) {
    writeFileSync(`${folder}/${name}`, bytes);
    await (await page.$('#file')).uploadFile(`${folder}/${name}`);
    await page.waitForFunction(isDone, { timeout: 20_000 }, name);
  }
  await paste(page, 'mine');
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const forms = {
    'marked.py': (text) => `\uFEFF${text}`,
    'windows.txt': (text) => text.replaceAll('\n', '\r\n'),
    'little.py': utf16,
    'big.py': (text) => utf16(text).swap16(),
    'OTHER.JS': (text) => text,
  };
  for (const [name, save] of Object.entries(forms)) {
    const text = `${name}\n\té 草稿\n`;
    await upload(
      name,
      save(text),
      (name) => document.querySelector('.cm-line').textContent === name,
    );
    const stored = await page.evaluate(
      (id) => localStorage[`stone-game-practice-${id}`],
      await chosen(page),
    );
    assert.deepEqual(
      [await chosen(page), stored],
      [name === 'OTHER.JS' ? 'javascript' : 'python', text],
    );
  }
  for (const [name, bytes, says] of [
    ['a.out', Buffer.from([127, 69, 76, 70, 0, 0]), /not text/],
    ['latin.py', Buffer.from('# é ', 'latin1'), /save it as UTF-8/],
    ['huge.py', 'x'.repeat(200_001), /larger than 200 kB/],
    ['Solution.java', 'class Solution {}', /cannot run Java/],
  ]) {
    await upload(name, bytes, (name) =>
      document.querySelector('#notice').textContent.startsWith(name),
    );
    assert.match(await textOf(page, '#notice'), says);
  }

  const client = await page.browser().target().createCDPSession();
  const where = { downloadPath: folder, browserContextId: page.browserContext().id };
  await client.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    eventsEnabled: true,
    ...where,
  });
  const saved = new Promise((resolve) =>
    client.on('Browser.downloadProgress', ({ state }) => state === 'inProgress' || resolve()),
  );
  await page.click('#actions > .download');
  await saved;
  assert.equal(readFileSync(`${folder}/winnerSquareGame.js`, 'utf8'), 'OTHER.JS\n\té 草稿\n');
  await choose(page, 'python');
  assert.equal((await earlier(page)).at(-1), 'mine');
});

test('in full storage the current draft is saved in place of an earlier one, and the page says so', async () => {
  const page = await open();
  await paste(page, 'earlier');
  await page.click('#reset');
  await paste(page, 'saved');
  await page.evaluate(() => {
    for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2)
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {}
  });
  await append(page, '!');
  assert.match(await textOf(page, '#notice'), /earlier drafts were deleted/);
  await page.keyboard.sendCharacter('x'.repeat(200));
  assert.match(await textOf(page, '#unsaved'), /storage is full, and your code is not saved/);
  assert.equal(await draft(await openBeside(page.browserContext())), 'saved!');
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
  assert.match(await textOf(page, '#unsaved'), /will not save/);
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
