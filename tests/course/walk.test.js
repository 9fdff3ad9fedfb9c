// The course in a browser, as a reader takes it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { solve } from 'stone-game-iv';
import { fromRoot } from '../../src/build/paths.js';
import { addressOf, LESSONS, STEPS } from '../../web/site/course.js';
import { DESKTOP, PHONE, useSite } from '../support/figure.js';

const { open } = useSite();

const textsOf = (page, selector) =>
  page.$$eval(selector, (nodes) =>
    nodes.filter((node) => node.checkVisibility()).map(({ textContent }) => textContent.trim()),
  );

/** The language menu is the last thing that a page's script adds. */
const started = (page) => page.waitForSelector('header select');

async function follow(page, selector) {
  const link = await page.waitForSelector(selector, { visible: true });
  await Promise.all([page.waitForNavigation(), link.click()]);
  await started(page);
}

const drawn = (page) =>
  page.$$eval('stone-game', (figures) => Promise.all(figures.map(({ ready }) => ready)));

const ticked = (page) =>
  page.$$eval('.done:not([hidden])', (ticks) =>
    ticks.map((tick) => tick.parentElement.querySelector('a').getAttribute('href')),
  );

const untilButtonSays = (page, text) =>
  page.waitForFunction(
    (text) => document.querySelector('#continue')?.text === text,
    { polling: 30 },
    text,
  );

async function faultsOf(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return violations
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
      .concat(scrollWidth > clientWidth ? 'It scrolls sideways.' : []);
  });
}

for (const viewport of [DESKTOP, PHONE])
  test(`Next alone leads from Start to the last page, at ${viewport.width} px`, async (t) => {
    const { page } = await open(t, '/learn.html', { viewport });
    await untilButtonSays(page, 'Start the course');
    assert.deepEqual(await faultsOf(page), []);
    for (const step of STEPS) {
      await follow(page, 'a[rel=next]');
      const { pathname, searchParams } = new URL(page.url());
      assert.deepEqual(
        [pathname, searchParams.get('exercise')],
        step.kind === 'lesson' ? [`/${step.id}.html`, null] : ['/practice.html', step.id],
      );
      if (step.kind === 'exercise') await page.waitForSelector('a[rel=next]');
      await page.$$eval('.prediction input', (answers) => answers.map((each) => each.click()));
      await drawn(page);
      assert.deepEqual(await faultsOf(page), [], page.url());
    }
    assert.equal(await page.$('a[rel=next]'), null);
    await follow(page, '.next a');
    assert.deepEqual(
      await ticked(page),
      LESSONS.map((lesson) => addressOf(lesson, 'en')),
    );
    assert.deepEqual(await textsOf(page, '#continue'), ['Continue: Take 1 to 3']);
  });

test('the first game can be won', async (t) => {
  const figure = await open(t, '/learn.html');
  assert.ok(solve(100).winningMoves(Number(await figure.attribute('n'))).length > 0);
});

test('a lesson is ticked at its end, and the syllabus follows Back and other tabs', async (t) => {
  const { page } = await open(t, '/learn.html');
  await follow(page, '#continue');
  await drawn(page);
  assert.equal(await page.evaluate('localStorage.length'), 0);
  await page.keyboard.press('End');
  await page.waitForFunction('localStorage.length');
  await page.evaluate('history.back()');
  await untilButtonSays(page, 'Continue: Take 1 to 3');

  const { page: other } = await open(t, '/embed.html');
  const store = (names) =>
    other.evaluate((names) => {
      for (const name of names) localStorage.setItem(`stone-game-practice-${name}`, 'yes');
    }, names);
  await store(['passed:nim', 'passed:take-1-to-3']);
  await untilButtonSays(page, `Continue: ${LESSONS[1].texts.en.title}`);
  assert.deepEqual(await ticked(page), [
    'tutorial.html',
    'practice.html?exercise=take-1-to-3',
    'practice.html?exercise=nim',
  ]);
  assert.deepEqual(await textsOf(page, '#finished'), []);
  await store(STEPS.map(({ kind, id }) => `${kind === 'lesson' ? 'read' : 'passed'}:${id}`));
  await untilButtonSays(page, 'Read it again');
  assert.match(`${await textsOf(page, '#finished')}`, /You have finished/);
});

test('from file://, with storage refused, the course still leads on', async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Refused', 'SecurityError');
        },
      }),
    );
  const figure = await open(t, pathToFileURL(fromRoot('dist/site/learn.html')), { prepare });
  await started(figure.page);
  await follow(figure.page, '#continue');
  await figure.until(/Take 1/);
  await follow(figure.page, 'a[rel=next]');
  assert.match(figure.page.url(), /^file:.*practice\.html\?exercise=take-1-to-3/);
});

for (const hasScript of [true, false])
  test(`a prediction is answered and tried again by keyboard, ${hasScript ? 'with' : 'without'} a script`, async (t) => {
    const { page } = await open(t, '/embed.html', { prepare: () => {} });
    await page.setJavaScriptEnabled(hasScript);
    await page.goto(new URL('/tutorial.html', page.url()).href);
    const shown = () => textsOf(page, '[aria-live] .verdict, .reveal button');
    assert.deepEqual(await shown(), []);
    await page.focus('.prediction input');
    const seen = [];
    for (const key of ['Space', 'ArrowDown']) {
      await page.keyboard.press(key);
      seen.push(`${await shown()}`);
    }
    assert.deepEqual(seen.sort(), ['Not quite.,Try again', 'Right.,Try again']);
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    assert.deepEqual(await shown(), []);
    if (hasScript) assert.ok(await page.$('.prediction input:focus'));
    else assert.match(`${await textsOf(page, 'stone-game')}`, /stones/);
  });

test('on a phone, an anchor lands on its heading, from an address and from the contents', async (t) => {
  const { page } = await open(t, '/recursion.html', { viewport: PHONE });
  const anchors = await page.$$eval('details a', (links) => links.map(({ hash }) => hash));
  const anchor = anchors.at(-2);
  async function assertLanded() {
    await drawn(page);
    await page.waitForFunction(() => {
      const { top } = document.querySelector(':target').getBoundingClientRect();
      return top >= 0 && top < 40;
    });
    await page.waitForSelector(`details [aria-current][href="${anchor}"]`);
  }
  assert.deepEqual(await textsOf(page, '.contents a'), []);
  await page.click('.contents summary');
  await page.click(`details [href="${anchor}"]`);
  await assertLanded();

  await page.goto(new URL('/embed.html', page.url()).href);
  // Safari does not keep the reader's place when what is above it grows.
  const { identifier } = await page.evaluateOnNewDocument(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { overflow-anchor: none }');
    document.adoptedStyleSheets = [sheet];
  });
  await page.goto(new URL(`/recursion.html${anchor}`, page.url()).href);
  await page.removeScriptToEvaluateOnNewDocument(identifier);
  await assertLanded();
});
