// A figure far from the screen is not painted, and keeps every promise all the same.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { tool } from '../../src/build/tools.js';
import { CHROMIUM_FLAGS, isFirefox } from '../support/browser.js';
import { PHONE, SCRIPT, useSite } from '../support/figure.js';

const { host, origin, publish } = useSite();

const KINDS = [
  'n="29"',
  'n="20" mode="play"',
  'n="12" controls="none"',
  'n="7" mode="tree"',
  'n="12" mode="steps"',
  'mode="quiz" positions="7 8 25"',
];
const BETWEEN = [...KINDS, ...KINDS]
  .map((kind) => `<stone-game ${kind}></stone-game><hr>`)
  .join('');
const LONG_PAGE = `${SCRIPT}<stone-game n="34"></stone-game>${BETWEEN}<stone-game id="far" n="34"></stone-game><hr>`;

/** Runs in the page. `ready` would wake the figure, so this watches its verdict. */
const hasVerdict = () => /loses/.test(far.shadowRoot.querySelector('[role=status]')?.textContent);

/** Opens a long page, and asks nothing of any figure but the first. */
async function longPage(t) {
  const figure = await host(t, LONG_PAGE, { viewport: PHONE });
  await figure.page.waitForFunction(hasVerdict);
  await figure.nextFrames();
  return figure;
}

const isPainted = () => Boolean(far.shadowRoot.querySelector('.grid canvas').style.width);

test('it is painted only once the reader comes near', async (t) => {
  const { page } = await longPage(t);
  assert.equal(await page.evaluate(isPainted), false);
  await page.evaluate(() => far.scrollIntoView());
  await page.waitForFunction(isPainted);
  const opacity = () => getComputedStyle(far.shadowRoot.querySelector('.figure')).opacity;
  assert.equal(await page.evaluate(opacity), '1');
});

test('ready resolves with the picture drawn', async (t) => {
  const { page } = await longPage(t);
  await page.evaluate(() => far.ready);
  assert.equal(await page.evaluate(isPainted), true);
});

test('toSvg gives at once what a figure on the screen gives', async (t) => {
  const figure = await longPage(t);
  const svg = await figure.page.evaluate(() => far.toSvg());
  assert.match(svg, /Alice loses/);
  assert.equal(svg, await figure.svg());
});

test('it prints as a figure on the screen does', async (t) => {
  const { page } = await longPage(t);
  const [near, distant] = await page.evaluate(() => {
    dispatchEvent(new Event('beforeprint'));
    return [document.querySelector('stone-game'), far].map(
      ({ shadowRoot }) => shadowRoot.querySelector('.paper').innerHTML,
    );
  });
  assert.match(distant, /Alice loses/);
  assert.equal(distant, near);
});

test('find-in-page finds its text, after a change too', async (t) => {
  const { page } = await longPage(t);
  const isFound = await page.evaluate(async () => {
    far.players = 'Quentin, Zelda';
    await null;
    await far.updateComplete;
    return window.find('Quentin loses');
  });
  assert.ok(isFound);
});

test('a screen reader is given its verdict and its controls', { skip: isFirefox }, async (t) => {
  // Chromium describes what is far away only once a screen reader is running.
  const browser = await puppeteer.launch({
    executablePath: tool('chromium'),
    args: [...CHROMIUM_FLAGS, '--force-renderer-accessibility=screen-reader'],
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(
    origin() + publish(LONG_PAGE.replace('"far" n="34"', '"far" n="39" players="Quentin, Zelda"')),
  );
  await page.waitForFunction(hasVerdict);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const { nodes } = await (await page.createCDPSession()).send('Accessibility.getFullAXTree');
  const read = nodes.filter(({ ignored }) => !ignored);
  assert.ok(read.some(({ name }) => name?.value.includes('Quentin')));
  assert.ok(read.some(({ role, value }) => role.value === 'textbox' && value?.value === '39'));
  assert.equal(await page.evaluate(isPainted), false);
});

for (const [way, step] of Object.entries({ down: 150, up: -150 }))
  test(`what is on the screen moves only as the reader scrolls ${way}`, async (t) => {
    const figure = await longPage(t);
    const { page } = figure;
    if (step < 0) {
      await page.evaluate(() => far.scrollIntoView());
      await page.waitForFunction(isPainted);
      await figure.nextFrames();
    }
    const jumps = await page.evaluate(async (step) => {
      const marks = [...document.querySelectorAll('hr')];
      const topOf = (mark) => mark.getBoundingClientRect().top;
      const goal = marks[6];
      const jumps = [];
      while (Math.sign(topOf(goal)) === Math.sign(step)) {
        scrollBy(0, step);
        const seen = marks.filter((mark) => topOf(mark) > 0 && topOf(mark) < innerHeight);
        const before = seen.map(topOf);
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
        jumps.push(...seen.map((mark, at) => Math.abs(topOf(mark) - before[at])));
      }
      return jumps;
    }, step);
    assert.ok(jumps.length > 10);
    assert.ok(Math.max(...jumps) <= 1, `the page jumped by ${Math.max(...jumps)} px`);
  });
