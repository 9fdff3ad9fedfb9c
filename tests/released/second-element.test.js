// What the second release added to the element and the site, and what users stored with it.
// Sentences and layout are free to change, so only the facts in them are read.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { launch } from '../support/browser.js';
import { serve } from '../support/server.js';

const SCRIPT = '<script src="stone-game.js"></script>\n';
let [browser, server] = [];
before(async () => {
  [browser, server] = await Promise.all([launch(), serve(fromRoot('dist/site'))]);
});
after(() => Promise.all([server?.close(), browser?.close()]));

/** A page with storage of its own. */
async function newPage(t) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.setViewport({ width: 1200, height: 800 });
  return page;
}

function publish(markup) {
  const path = `host-${server.pages.size}.html`;
  server.pages.set(`/${path}`, { body: `<!doctype html>${markup}` });
  return path;
}

const visit = (page, address) => page.goto(`${server.url}/${address}`);

async function host(t, markup) {
  const page = await newPage(t);
  await visit(page, publish(markup));
  return page;
}

const look = (page) =>
  page.$eval('stone-game', async (figure) => {
    await figure.ready;
    const text = (role) => figure.shadowRoot.querySelector(`[role=${role}]`)?.textContent.trim();
    const { caption } = figure;
    return { status: text('status'), alert: text('alert') ?? '', svg: figure.toSvg(), caption };
  });
const set = (page, values) =>
  page.$eval('stone-game', (figure, values) => Object.assign(figure, values).ready, values);

async function assertProperties(page, expected) {
  const read = (figure, names) => Object.fromEntries(names.map((name) => [name, figure[name]]));
  assert.deepEqual(await page.$eval('stone-game', read, Object.keys(expected)), expected);
}

async function assertShows(page, status, properties = {}) {
  const says = (source) =>
    new RegExp(source).test(
      document.querySelector('stone-game')?.shadowRoot?.querySelector('[role=status]')?.textContent,
    );
  // A language arrives after the first drawing. If it never does, the assertion says what is shown.
  await page.waitForFunction(says, { timeout: 10_000, polling: 20 }, status.source).catch(() => {});
  const seen = await look(page);
  assert.match(seen.status, status);
  assert.equal(seen.alert, '');
  await assertProperties(page, properties);
}

async function press(page, ...keys) {
  await look(page);
  await (await page.$('stone-game >>> [part~=grid]')).evaluate((grid) =>
    (grid.querySelector('[tabindex="0"]') ?? grid).focus(),
  );
  for (const key of keys) await page.keyboard.press(key);
}

test('the new properties have their defaults, and write their attributes', async (t) => {
  const page = await host(t, `${SCRIPT}<stone-game></stone-game>`);
  await assertProperties(page, {
    ...{ from: null, zoom: 1, code: 'python', costs: false, played: null, side: 'alice' },
    ...{ hints: false, positions: null, answers: null, players: null, hide: null },
  });
  for (const given of [
    { zoom: 0.5, players: ['Ana', 'Ben'], hide: ['keys', 'legend'], played: [9, 4] },
    { mode: 'play', piles: [4, 7], played: ['B4', 'A1'], side: 'both', hints: true },
    { mode: 'steps', piles: null, played: null, n: 7, algorithm: 'recursion', costs: true },
    ...['cpp', 'java', 'c', 'javascript'].map((code) => ({ code, costs: false })),
    { mode: 'quiz', misere: true, positions: [0, 4, 1], answers: ['W', 4, 'L'] },
  ]) {
    await set(page, given);
    await assertProperties(page, given);
    assert.equal((await look(page)).alert, '');
    for (const [name, value] of Object.entries(given)) {
      const written = await page.$eval('stone-game', (node, name) => node.hasAttribute(name), name);
      if (value) assert.ok(written, name);
    }
  }
  const period = 'StoneGame.findPeriod({ moves: [1, 2] }).length';
  assert.deepEqual(await page.evaluate(`[${period}, typeof StoneGame.findPeriodAsync]`), [
    3,
    'function',
  ]);
});

test('caption follows the view, and a new pile drops the moves played', async (t) => {
  const page = await host(t, `${SCRIPT}<stone-game n="29" played="9"></stone-game>`);
  assert.match((await look(page)).caption, /^Explore.*\b20\b.*$/);
  await set(page, { n: 12, mode: 'tree' });
  assert.match((await look(page)).caption, /^Tree.*\b12\b.*$/);
  await assertProperties(page, { played: null });
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowUp');
  assert.equal(await page.$eval('stone-game', (figure) => figure.played.length), 1);
});

test('costs, code and hints change what is shown', async (t) => {
  const page = await host(t, `${SCRIPT}<stone-game n="7" mode="steps"></stone-game>`);
  await set(page, { code: 'java' });
  const listing = await page.$('stone-game >>> [part~=code]');
  assert.match(await listing.evaluate((node) => node.textContent), /boolean/);
  const shown = async () =>
    (await look(page)).svg + (await page.$eval('stone-game', (node) => node.shadowRoot.innerHTML));
  for (const [mode, name] of Object.entries({ steps: 'costs', play: 'hints' })) {
    await set(page, { mode });
    const before = await shown();
    await set(page, { [name]: true });
    assert.notEqual(await shown(), before, name);
  }
});

const PARTS = `verdict rules grid strip legend panel sentence controls stones modes keys moves tools
  examples overview players options playback algorithm cache costs code variables marks feedback
  score`.split(/\s+/);

test('every part can be styled, and hidden', async (t) => {
  const style = `<style>${PARTS.map((part) => `::part(${part})`)} { z-index: 7 }</style>`;
  const page = await host(t, SCRIPT + style);
  const found = new Set();
  for (const view of [
    'limit="5000"',
    'mode="tree" n="12"',
    'mode="play" n="20"',
    'mode="steps" n="7" algorithm="memo" step="3"',
    'mode="quiz" positions="7 8 25" answers="L"',
  ]) {
    const parts = await page.evaluate(
      async (view, names) => {
        document.body.innerHTML = `<stone-game controls="full" ${view}></stone-game>`;
        const figure = document.querySelector('stone-game');
        const nodes = (name) => [...figure.shadowRoot.querySelectorAll(`[part~=${name}]`)];
        await figure.ready;
        const styled = names.filter((name) =>
          nodes(name).some((node) => getComputedStyle(node).zIndex === '7'),
        );
        const stayed = [];
        for (const name of styled) {
          await Object.assign(figure, { hide: name }).ready;
          // What is kept for screen readers is a pixel wide.
          if (nodes(name).some((node) => node.getBoundingClientRect().width > 1)) stayed.push(name);
        }
        return { styled, stayed };
      },
      view,
      PARTS.filter((part) => !found.has(part)),
    );
    assert.deepEqual(parts.stayed, [], view);
    for (const part of parts.styled) found.add(part);
  }
  assert.deepEqual([...found].sort(), [...PARTS].sort());
});

test('the players take their colours from CSS properties', async (t) => {
  const style = '--stone-game-first: #123456; --stone-game-second: #654321';
  const tag = `<stone-game mode="tree" n="12" played="4 1" style="${style}"></stone-game>`;
  const { svg } = await look(await host(t, SCRIPT + tag));
  for (const color of ['#123456', '#654321']) assert.ok(svg.includes(color), color);
});

test('homework takes W, a move and L, and embed.html passes its events on', async (t) => {
  const page = await host(
    t,
    `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe src="embed.html?mode=quiz&amp;positions=0+4+1&amp;misere=" width="900" height="640"></iframe>`,
  );
  await look(page.frames()[1]);
  const grid = await page.frames()[1].$('stone-game >>> [part~=grid]');
  await grid.evaluate((grid) => (grid.querySelector('[tabindex="0"]') ?? grid).focus());
  for (const key of ['w', '4', 'Enter', 'l']) await page.keyboard.press(key);
  await page.waitForFunction(() => heard.some(({ type }) => type === 'stone-game-finish'));
  const heard = await page.evaluate('heard');
  const details = (name) =>
    heard.filter(({ type }) => type === `stone-game-${name}`).map(({ detail }) => detail);
  const answers = [
    { position: 0, winning: true, move: null, correct: true },
    { position: 4, winning: true, move: 4, correct: false },
    { position: 1, winning: false, move: null, correct: true },
  ];
  assert.deepEqual(details('answer'), answers);
  assert.deepEqual(details('finish'), [{ correct: 2, total: 3, answers }]);
  assert.ok(details('change').some(({ attributes }) => attributes.answers === 'W 4 L'));
});

test('events say Alice and Bob, whatever the players are called', async (t) => {
  const page = await host(
    t,
    `${SCRIPT}<script>log = []; for (const type of ['move', 'end'])
      addEventListener('stone-game-' + type, ({ detail }) => log.push(detail))</script>
    <stone-game mode="play" n="5" played="1" side="bob" players="Ana, Ben"></stone-game>`,
  );
  await assertShows(page, /Ben/);
  await press(page, '4', 'Enter');
  await page.waitForFunction(() => log.length > 1);
  assert.deepEqual(await page.evaluate('log'), [
    { player: 'Bob', pile: 0, take: 4, piles: [0] },
    { winner: 'Bob' },
  ]);
});

// As the Share dialog wrote them.
const LINKS = [
  ['?n=29&played=9', /\b20\b.*Bob|Bob.*\b20\b/, { mode: 'explore', n: 29, played: [9] }],
  ['?n=12&mode=tree&played=4+1', /loses|wins/, { mode: 'tree', n: 12, played: [4, 1] }],
  ['?n=500&limit=2000&columns=20&from=480&zoom=0.5', /\b225\b/, { from: 480, zoom: 0.5 }],
  ['?n=1000000000000&moves=1+3+4', /Alice wins/, { n: 1e12, moves: [1, 3, 4] }],
  [
    '?mode=play&piles=4+7+29&played=C25+A1&side=both&hints=',
    /Alice/,
    { piles: [4, 7, 29], played: ['C25', 'A1'], side: 'both', hints: true },
  ],
  [
    '?n=7&mode=steps&algorithm=recursion&step=3&code=java',
    /Alice loses/,
    { algorithm: 'recursion', step: 3, code: 'java' },
  ],
  ['?n=7&mode=steps&algorithm=memo&costs=', /Alice loses/, { algorithm: 'memo', costs: true }],
  ['?n=3&mode=quiz&answers=1+4', /\b5\b/, { n: 3, answers: [1, 4] }],
  ['?mode=quiz&positions=7+8+25&answers=L+4+25', /2\D+3/, { answers: ['L', 4, 25] }],
  ['?mode=quiz&positions=0+1&answers=W+L&misere=', /2\D+2/, { answers: ['W', 'L'] }],
  ['?n=7&players=%E5%B0%8F%E7%BA%A2%2C+%E5%B0%8F%E8%93%9D&lang=zh', /小红.*[一-鿿]/, { n: 7 }],
  ['embed.html?n=7&limit=100000&controls=full&lang=ko', /[가-힣]/, { n: 7 }],
  ['embed.html?n=7&limit=100000&controls=full&lang=es', /pierde/, { n: 7 }],
];

test('shared links open as they stood', async (t) => {
  const page = await newPage(t);
  for (const [link, status, properties] of LINKS)
    await t.test(link, async () => {
      await visit(page, link);
      await assertShows(page, status, properties);
    });
});

test('shared snippets open as they stood', async (t) => {
  const page = await host(
    t,
    `<script src="stone-game.js"></script>
<script src="lang/zh.js"></script>
<stone-game n="7" limit="100000" players="&#23567;&#32418;, &#23567;&#34013;" controls="full" lang="zh">石子游戏的交互图，需要 JavaScript。</stone-game>
<iframe src="embed.html?n=1000000000000&amp;limit=100000&amp;moves=1+3+4&amp;controls=full" title="Stone Game figure" width="100%" height="640" frameborder="0"></iframe>`,
  );
  await assertShows(page, /小红.*[一-鿿]/, { n: 7, players: ['小红', '小蓝'] });
  await page.$eval('iframe', (frame) => frame.scrollIntoView());
  await assertShows(page.frames()[1], /Alice wins/, { n: 1e12 });
  const tag =
    '<stone-game limit="100000" mode="quiz" positions="7 8 25" answers="L" controls="full">An interactive figure of the stone game. It needs JavaScript.</stone-game>';
  await visit(page, publish(SCRIPT + tag));
  await assertShows(page, /\b8\b/, { positions: [7, 8, 25], answers: ['L'] });
});

test("a link that was handed in opens the right quiz on the author's page", async (t) => {
  const path = publish(`${SCRIPT}<stone-game mode="quiz" positions="7 8 25"></stone-game>
    <stone-game mode="quiz" positions="7 8 25" moves="1, 3" misere></stone-game>`);
  for (const [query, expected] of [
    ['?week=3&positions=7+8+25&answers=L+4+25#homework', [['L', 4, 25], null]],
    ['?positions=7+8+25&moves=1%2C+3&misere=&answers=L+3+1', [null, ['L', 3, 1]]],
  ]) {
    const page = await newPage(t);
    await visit(page, path + query);
    const answers = await page.$$eval('stone-game', async (figures) => {
      await Promise.all(figures.map((figure) => figure.ready));
      return figures.map((figure) => figure.answers);
    });
    assert.deepEqual(answers, expected);
  }
});

test('words may come before or after the script, and follow the nearest lang', async (t) => {
  const page = await host(
    t,
    `<script src="lang/es.js"></script>${SCRIPT}<script src="lang/en.js"></script>
    <main lang="es-MX"><stone-game n="7"></stone-game></main>`,
  );
  await assertShows(page, /pierde/);
  await page.$eval('main', (main) => main.setAttribute('lang', 'nl'));
  await assertShows(page, /Alice loses/);
  await page.evaluate(() =>
    StoneGame.addLanguage('nl', { verdict: { loses: '**{mover} verliest** <i>' } }),
  );
  await assertShows(page, /Alice verliest <i>/);
});

test('the pages keep their addresses', async () => {
  for (const name of ['index', 'embed', 'practice', 'tutorial', 'tutorial.zh'])
    assert.equal((await fetch(`${server.url}/${name}.html`)).status, 200, name);
});

const DRAFTS = {
  python: 'def winnerSquareGame(n):\n    return n > 3  # 草稿 <b>',
  javascript: 'const winnerSquareGame = (n) =>\n  n < 4; // "draft" & more',
};

for (const [language, draft] of Object.entries(DRAFTS))
  test(`Practice opens a stored draft in ${language}`, async (t) => {
    const page = await host(t, '');
    await page.evaluate(
      (stored) => {
        for (const [name, text] of Object.entries(stored))
          localStorage.setItem(`stone-game-practice-${name}`, text);
      },
      { ...DRAFTS, language },
    );
    await visit(page, 'practice.html');
    const editor = await page.waitForSelector('[role=textbox]');
    const text = await editor.evaluate((node) => node.textContent);
    assert.equal(text.replaceAll('\n', ''), draft.replaceAll('\n', ''));
  });
