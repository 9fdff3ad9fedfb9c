// The site's pages in each language, on a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, useSite } from '../support/figure.js';
import { clippedIn, textsIn } from './inspect.js';
import { FIGURE, foreignTo, SITE, TAGS } from './words.js';

const site = useSite();
const NAMES =
  'Stone Game IV LeetCode winnerSquareGame English Español Python JavaScript lang zh ko es';
const PANELS = 'header #exercises #task #actions #trial #notes #result footer'.split(' ');
const wordsOf = (tag, key) => (SITE[tag].get(key) ?? FIGURE[tag].get(key))[0];

/** Waits for the page's words and for those of its figures. */
async function translated(page, tag) {
  await page.waitForFunction(
    (tag) =>
      document.documentElement.lang === tag &&
      document.querySelector('header select') &&
      [...document.querySelectorAll('stone-game')].every((figure) =>
        figure.shadowRoot?.querySelector(`.figure[lang=${tag}]`),
      ),
    { polling: 30 },
    tag,
  );
}

async function open(t, address, tag) {
  const figure = await site.open(t, address, { viewport: PHONE });
  await translated(figure.page, tag);
  return figure;
}

async function assertWhole(page, tag, selector = 'body') {
  // What a figure holds outside a slot is shown only without JavaScript.
  await page.$$eval('stone-game > :not([slot])', (nodes) => nodes.map((node) => node.remove()));
  const texts = [await page.title(), ...(await page.$eval(selector, textsIn))];
  assert.deepEqual(foreignTo(tag, texts, NAMES), [], page.url());
  assert.deepEqual(await page.$eval(selector, clippedIn), [], page.url());
}

async function choose(page, tag) {
  await page.select('header select', tag);
  await translated(page, tag);
}

for (const tag of TAGS) {
  test(`${tag}: the figure's page, its links and its snippets`, async (t) => {
    const { page } = await open(t, `/?lang=${tag}`, tag);
    await assertWhole(page, tag);
    for (const link of await page.$$eval('a', (links) => links.map(({ href }) => href)))
      assert.equal(new URL(link).searchParams.get('lang'), tag);

    await page.click('#open-share');
    await page.click('#share summary');
    await assertWhole(page, tag, '#share');
    const [link, script, iframe] = await page.$$eval('#share pre', (nodes) =>
      nodes.map(({ textContent }) => textContent),
    );
    assert.equal(new URL(link).searchParams.get('lang'), tag);
    const status = wordsOf(tag, 'verdict.wins')
      .replaceAll('**', '')
      .replace('{mover}', 'Alice')
      .replace('{take}', 9);
    assert.equal(await (await site.host(t, script)).status(), status);
    const framed = await (await site.host(t, iframe)).framed();
    await framed.until(new RegExp(status));
    assert.equal(await framed.frame.evaluate('document.documentElement.lang'), tag);
  });

  test(`${tag}: Teach, with a fault and with marks`, async (t) => {
    const { page } = await open(t, `/teach.html?piles=7+8&moves=list&list=0&lang=${tag}`, tag);
    await page.waitForSelector('#list');
    await assertWhole(page, tag, '#set .columns > :first-child');
    await page.select('#moves', 'squares');
    const link = await page.$eval('#try', ({ href }) => href);
    assert.equal(new URL(link).searchParams.get('lang'), tag);
    await page.focus('#pasted');
    await page.keyboard.sendCharacter(`${link}&answers=4\n${link}&answers=3\n${link}`);
    await page.waitForSelector('#marks');
    // An address is in no language.
    await page.$$eval('pre, textarea', (nodes) => nodes.map((node) => node.remove()));
    await assertWhole(page, tag);
  });

  test(`${tag}: the course's own words, on learn.html and around a lesson`, async (t) => {
    for (const name of ['learn', 'further']) {
      const { page } = await open(t, `/${name}.html?lang=${tag}`, tag);
      // A lesson's own text may be in English.
      await page.$$eval('main [lang=en]', (nodes) => nodes.map((node) => node.remove()));
      await page.$$eval('article, stone-game, .contents ol', (nodes) =>
        nodes.map((node) => node.remove()),
      );
      if (name !== 'learn') await page.evaluate('document.title = ""');
      await assertWhole(page, tag);
    }
  });

  test(`${tag}: the Practice page, and what it says of wrong code`, async (t) => {
    const { page } = await open(t, `/practice.html?lang=${tag}`, tag);
    await page.click('input[value=javascript]');
    await page.$eval('.cm-content', (editor) => {
      editor.textContent = 'const winnerSquareGame = (n) => n % 5 !== 0 && n % 5 !== 2;';
    });
    const assertPanels = async () => {
      for (const selector of PANELS) await assertWhole(page, tag, selector);
    };
    await assertPanels();
    await page.click('#check');
    await page.waitForSelector('#result[data-state=wrong]');
    const said = await page.$eval('#result', ({ textContent }) => textContent);
    assert.ok(said.includes(wordsOf(tag, 'idea.mod-5').replaceAll('**', '')), said);
    await assertPanels();
    await page.click('#show-drafts');
    await page.waitForSelector('#drafts[open]');
    await assertWhole(page, tag, '#drafts');
  });
}

test('the menu changes the language and keeps the view, and so does the figure', async (t) => {
  const figure = await open(t, '/?mode=play&n=7&side=both', 'en');
  await choose(figure.page, 'es');
  await figure.click('Quita 4');
  await figure.page.waitForFunction(
    () => /lang=es/.test(location.search) && /played=4/.test(location.search),
  );
  await choose(figure.page, 'en');
  assert.match(await figure.status(), /^Bob to move: 3 stones/);
});

test('the tutorial is in Chinese for zh, and otherwise has translated figures', async (t) => {
  const { page } = await open(t, '/tutorial.html?lang=ko', 'ko');
  const prose = () => page.$eval('h2', (node) => [node.closest('[lang]').lang, location.pathname]);
  assert.deepEqual(await prose(), ['en', '/tutorial.html']);
  assert.equal(await page.$eval('nav a', ({ text }) => text), wordsOf('ko', 'site.explore'));
  assert.ok(await page.$eval('.untranslated', (note) => note.checkVisibility()));
  assert.deepEqual(
    await page.$eval('[rel=next]', ({ search }) => search),
    '?exercise=take-1-to-3&lang=ko',
  );
  assert.equal(
    await page.$eval('.next b', (b) => b.textContent),
    wordsOf('ko', 'take-1-to-3.title'),
  );

  await choose(page, 'zh');
  assert.deepEqual(await prose(), ['zh', '/tutorial.zh.html']);
  assert.ok(await page.$('.untranslated[hidden]'));
  await page.$$eval('summary, .prediction input', (all) => all.map((node) => node.click()));
  await page.$$eval('stone-game', (figures) => Promise.all(figures.map(({ ready }) => ready)));
  assert.deepEqual(await page.$eval('body', clippedIn), []);
  for (const figure of await page.$$('stone-game'))
    assert.deepEqual(await (await figure.getProperty('shadowRoot')).evaluate(clippedIn), []);

  await choose(page, 'en');
  assert.deepEqual(await prose(), ['en', '/tutorial.html']);
});

for (const query of ['', '?utm_source=x'])
  test(`the Chinese tutorial keeps its language at tutorial.zh.html${query}`, async (t) => {
    const { page } = await site.open(t, '/embed.html');
    await page.evaluate((query) => location.assign(`/tutorial.zh.html${query}`), query);
    await page.waitForFunction(() => location.search.endsWith('lang=zh'));
    await translated(page, 'zh');
  });

test("a tag's language with no add-on gets one warning, once the page has loaded", async (t) => {
  const { page } = await site.host(
    t,
    `<script>warnings = []; console.warn = (text) => warnings.push(text)</script>
    <script src="/stone-game.js"></script>
    ${['ko', 'en-GB', 'zh'].map((lang) => `<stone-game lang="${lang}"></stone-game>`).join('')}
    <div lang="de"><stone-game></stone-game></div>
    <script src="/lang/ko.js"></script>`,
  );
  await page.waitForFunction('warnings.length');
  await page.$eval('[lang=zh]', (figure) => {
    figure.n = 7;
    return new Promise((resolve) => setTimeout(resolve, 50));
  });
  const warnings = await page.evaluate('warnings');
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /lang="zh" has no effect until its add-on is loaded/);
});
