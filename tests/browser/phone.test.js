// On a phone the page scrolls, and the figure is whole.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CODES } from '../../src/figure/modes/steps/listings/index.js';
import { ALGORITHMS } from '../../src/lib/trace.js';
import { readLesson } from '../../web/lessons/files.js';
import { addressOf, LESSONS } from '../../web/site/course.js';
import { clippedIn } from '../languages/inspect.js';
import { TAGS } from '../languages/words.js';
import { isFirefox } from '../support/browser.js';
import { DESKTOP, MODES, SCRIPT, useSite } from '../support/figure.js';
import { examples } from '../support/manual.js';

const { open, host } = useSite();
const viewport = { width: 375, height: 667 };
const LANGUAGES = ['en', ...TAGS];
const ARTICLE = `${SCRIPT}${TAGS.map((tag) => `<script src="/lang/${tag}.js"></script>`).join('')}
  <stone-game></stone-game>`;

/** Runs in the page: the boxes that hold more than they show. */
function overfullIn(root) {
  const FOR_SCREEN_READERS = 1;
  return [...root.querySelectorAll('.figure, .figure :not(svg *, input, select)')].flatMap(
    (box) => {
      const { clientWidth, clientHeight, scrollWidth, scrollHeight } = box;
      const [across, down] = [scrollWidth - clientWidth, scrollHeight - clientHeight];
      if (clientWidth <= FOR_SCREEN_READERS || Math.max(across, down) <= 1) return [];
      if (!box.matches('.figure') && getComputedStyle(box).overflow === 'visible') return [];
      return [`${box.className || box.localName} hides ${across} × ${down} px`];
    },
  );
}

/** Runs in the page: what is wrong with a figure in each language. */
async function faultsOf(figure, languages, checks) {
  const faults = [];
  for (const lang of languages) {
    figure.lang = lang;
    await figure.ready;
    const root = figure.shadowRoot;
    if (root.querySelector('.figure').lang !== lang) faults.push(`${lang}: not spoken`);
    if (!root.querySelector('[part~=grid]')?.offsetHeight) faults.push(`${lang}: no picture`);
    for (const check of checks) faults.push(...check(root).map((fault) => `${lang}: ${fault}`));
  }
  return faults;
}

const faultsIn = (frame, index, languages) =>
  frame.evaluate(`(${faultsOf})(document.querySelectorAll('stone-game')[${index}],
    ${JSON.stringify(languages)}, [${overfullIn}, ${clippedIn}])`);

const PILES = [0, 7, 12, 30];
/** What a mode shows besides its start. */
const LATER = {
  explore: [
    { n: 29, played: 9 },
    { n: 30, color: 'nim-value' },
    { n: 30, moves: '1 3 4' },
  ],
  tree: [{ n: 12, played: '1 1 1' }],
  play: [
    { n: 30, side: 'both', played: '1 4 9 1', hints: '' },
    { piles: '4 7 29' },
    { n: 4, played: 4 },
    { piles: '3 5 7', moves: 'any', hints: '' },
  ],
  piles: [
    { piles: '4 7 29', played: 'A1' },
    { piles: '30 1 1', moves: 'any', misere: '' },
    { piles: '1e15 7', moves: 'any' },
  ],
  steps: [
    ...ALGORITHMS.map((algorithm) => ({ n: 7, algorithm, step: 9 })),
    ...Object.keys(CODES).map((code) => ({ n: 30, code, step: 50 })),
    { n: 12, algorithm: 'recursion', step: 61 },
    { costs: '' },
  ],
  quiz: [
    { positions: '0-29', answers: Array(20).fill('L').join(' ') },
    { positions: '7 8', answers: 'L L' },
  ],
};

for (const mode of MODES)
  test(`${mode} is whole on a phone, in every language`, async (t) => {
    const figure = await host(t, ARTICLE, { viewport });
    const scenes = [
      ...PILES.map((n) => ({ n })),
      ...['compact', 'none'].map((controls) => ({ n: 30, controls })),
      ...(LATER[mode] ?? []),
    ];
    const faults = [];
    for (const scene of scenes) {
      await figure.replace({ mode, controls: 'full', ...scene });
      for (const fault of await faultsIn(figure.frame, 0, LANGUAGES))
        faults.push(`${new URLSearchParams(scene)} ${fault}`);
    }
    assert.deepEqual(faults, []);
  });

const openAll = (page) =>
  page.evaluate(async () => {
    for (const answer of document.querySelectorAll('.prediction [type=radio]')) answer.click();
    const figures = [...document.querySelectorAll('stone-game')];
    await Promise.all(figures.map((figure) => figure.ready));
    return figures.filter((figure) => figure.shadowRoot).length;
  });

const figuresIn = (lesson) => readLesson(lesson)[0].markdown.match(/<stone-game/g).length;

for (const lang of LANGUAGES)
  for (const lesson of LESSONS.filter(({ number }) => number))
    test(`every figure of ${lesson.id}.html is whole on a phone, in ${lang}`, async (t) => {
      const figure = await open(t, `/${addressOf(lesson, lang)}`, { viewport });
      await figure.frame.waitForFunction(
        (lang) => document.querySelector('stone-game').shadowRoot.querySelector(`:lang(${lang})`),
        {},
        lang,
      );
      const count = await openAll(figure.page);
      assert.equal(count, figuresIn(lesson.id));
      const faults = [];
      for (let index = 0; index < count; index++)
        for (const fault of await faultsIn(figure.frame, index, [lang]))
          faults.push(`figure ${index + 1}, ${fault}`);
      assert.deepEqual(faults, []);
    });

test('every swipe through a lesson scrolls the page, and nothing in it', {
  skip: isFirefox && 'Firefox does not scroll on an emulated touch',
}, async (t) => {
  const [x, from, stride] = [viewport.width / 2, 500, 200];
  const touched = { ...viewport, hasTouch: true, isMobile: true };
  const { page } = await open(t, '/recursion.html', { viewport: touched });
  assert.equal(await openAll(page), figuresIn('recursion'));
  await page.evaluate(() => {
    window.caught = [];
    for (const { shadowRoot } of document.querySelectorAll('stone-game'))
      shadowRoot.addEventListener('scroll', ({ target }) => caught.push(target.className), true);
  });
  const session = await page.createCDPSession();
  const touch = (type, y) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x, y }] : [] });
  const end = await page.evaluate('document.documentElement.scrollHeight - innerHeight');
  // Each starts from a set place, so that however far one flings, a finger lands on every figure.
  for (let top = 0; top < end - stride; top += stride) {
    await page.evaluate((top) => scrollTo(0, top), top);
    await touch('touchStart', from);
    for (const y of [from - 40, from - 80]) await touch('touchMove', y);
    await page.waitForFunction((top) => scrollY > top + 20, { timeout: 10_000 }, top);
    await touch('touchCancel');
  }
  assert.deepEqual(await page.evaluate('caught'), []);
});

test('the first screen says what the game is, and the field shows a pile of 10^12', async (t) => {
  const figure = await open(t, '/?n=1e12&moves=1,3,4', { viewport });
  const seen = await figure.inside((root) => {
    const [rules, verdict, grid] = ['rules', 'verdict', 'grid'].map((part) =>
      root.querySelector(`[part~=${part}]`).getBoundingClientRect(),
    );
    const { scrollWidth, clientWidth } = root.querySelector('[name=n]');
    return {
      inOrder: rules.bottom <= verdict.top && verdict.bottom <= grid.top,
      onScreen: grid.bottom <= innerHeight,
      cut: scrollWidth > clientWidth,
    };
  });
  assert.deepEqual(seen, { inOrder: true, onScreen: true, cut: false });
});

test('Step through keeps every control that it has on a desktop', async (t) => {
  const figure = await open(t, '/?mode=steps&algorithm=memo');
  const controls = (root) =>
    [...root.querySelectorAll('button, select, input')].filter((node) => node.offsetWidth).length;
  const wide = await figure.inside(controls);
  await figure.page.setViewport(viewport);
  assert.equal(await figure.inside(controls), wide);
});

test("without its script, the manual's iframe is filled, and the figure in it is whole", async (t) => {
  const [iframe] = examples('docs/sharing.md', 'html')[0].match(/<iframe.*<\/iframe>/);
  const figure = await (await host(t, iframe, { viewport })).framed();
  for (const mode of MODES) {
    await figure.set({ mode });
    await figure.frame.waitForFunction(() => document.body.offsetHeight >= innerHeight);
    await figure.nextFrames();
    assert.deepEqual([mode, ...(await faultsIn(figure.frame, 0, ['en']))], [mode]);
    const height = await figure.inside((root) => root.querySelector('[part~=grid]').offsetHeight);
    assert.ok(height > 40, `${mode}: ${height} px`);
  }
});

test('a figure in an iframe prints whole', {
  skip: isFirefox && 'Firefox cannot emulate print',
}, async (t) => {
  const address = '/embed.html?n=99&limit=199';
  const figure = await (
    await host(t, `<iframe src="${address}" width="700" height="300">`)
  ).framed();
  await figure.status();
  await figure.page.emulateMediaType('print');
  t.after(() => figure.page.emulateMediaType());
  await figure.nextFrames();
  const { bottom, right } = await figure.inside((root) =>
    root.querySelector('.paper svg').getBoundingClientRect().toJSON(),
  );
  assert.ok(bottom > 200 && bottom <= 300 && right <= 700, `${right} × ${bottom}`);
});

test('the selected cell stays in view on zooming in', async (t) => {
  const figure = await open(t, '/?n=29&from=10');
  await figure.clickCell(58);
  for (let presses = 0; presses < 4; presses++) {
    await figure.click('Zoom in');
    assert.ok((await figure.labels()).includes('58'), await figure.query());
  }
});

test("a desktop's link shows its selected cell on a phone, unless it had scrolled away", async (t) => {
  const figure = await open(t, '/?n=175&from=100', { viewport });
  assert.ok((await figure.labels()).includes('175'));
  await figure.visit('/?n=175&from=500');
  assert.ok((await figure.labels()).includes('500'));
});

for (const size of [viewport, DESKTOP])
  test(`at ${size.width} px the rules menu leaves the verdict in sight, and closes behind the focus`, async (t) => {
    const figure = await open(t, '/?n=7', { viewport: size });
    const menu = () =>
      figure.inside((root) => {
        const [{ top }, { bottom }] = ['.rules .menu', '[part~=verdict]'].map((selector) =>
          root.querySelector(selector).getBoundingClientRect(),
        );
        return root.querySelector('details.rules').open && { top, covers: top < bottom };
      });
    await figure.click('Change the rules');
    const { top } = await menu();
    await figure.click('Misère:');
    assert.equal(await figure.attribute('misere'), 'true');
    assert.deepEqual(await menu(), { top, covers: false });
    await figure.tabTo('Stones');
    assert.equal(await menu(), false);
  });
