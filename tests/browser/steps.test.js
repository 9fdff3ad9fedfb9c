// Step through and Tree: what matters is in sight, and the control in use stays put.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CODES } from '../../src/figure/modes/steps/listings/index.js';
import { trace } from '../../src/lib/index.js';
import { isFirefox } from '../support/browser.js';
import { PHONE, SCRIPT, useSite } from '../support/figure.js';

const { open, host } = useSite();
const PAGE = `${SCRIPT}<stone-game></stone-game>`;

/** Runs in the page: the names of the controls that are in sight. */
const controlsIn = (root) =>
  [...root.querySelectorAll('.main :is(button, input, select, summary)')]
    .filter((node) => node.checkVisibility())
    .map(
      (node) =>
        node.ariaLabel ??
        (
          node.closest('label')?.children[0] ??
          node.querySelector('span span') ??
          node
        ).textContent.trim(),
    );

/** Runs in the page. */
const croppedIn = (root) =>
  [...root.querySelectorAll('.picture, pre')]
    .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
    .map((box) => box.className);

test('a compact figure has only the controls that its idea needs', async (t) => {
  const figure = await host(t, PAGE);
  for (const [attributes, controls] of [
    [{ mode: 'steps', algorithm: 'memo' }, ['Back', 'Forward', 'Step']],
    [{ mode: 'steps', costs: '' }, []],
    [{ mode: 'tree', played: '9' }, []],
  ]) {
    await figure.replace(attributes);
    assert.deepEqual(await figure.inside(controlsIn), controls);
    await figure.assertAccessible();
  }
});

test('the rest of Step through waits in the View menu', async (t) => {
  const figure = await open(t, '?mode=steps&n=7&algorithm=memo');
  const inSight = ['Algorithm', 'Back', 'Forward', 'Autoplay', 'Step', 'Language', 'Copy'];
  assert.deepEqual(await figure.inside(controlsIn), inSight);
  await figure.click('Next pile');
  assert.equal(await figure.attribute('step'), '9');
  await figure.click('Cache');
  assert.equal(await figure.attribute('algorithm'), 'recursion');
  await figure.assertAccessible();
  await figure.click('Compare costs');
  await figure.assertAccessible();
  await figure.visit();
  await figure.click('Back to the steps');
  assert.deepEqual(await figure.inside(controlsIn), inSight);
});

test('on a phone, Forward stays put and on one screen with the lit line', async (t) => {
  const figure = await host(t, PAGE, { viewport: PHONE });
  for (const algorithm of ['memo', 'recursion', 'brute-force'])
    for (const code of Object.keys(CODES)) {
      await figure.replace({ mode: 'steps', controls: 'full', n: 7, algorithm, code });
      const { tops, reach } = await figure.inside(async (root, count) => {
        const [tops, bottoms] = [new Set(), []];
        for (let step = 0; step < count; step++) {
          await Object.assign(root.host, { step }).ready;
          tops.add(root.querySelector('.primary').getBoundingClientRect().top);
          bottoms.push([...root.querySelectorAll('mark')].at(-1).getBoundingClientRect().bottom);
        }
        return { tops: tops.size, reach: Math.max(...bottoms) - Math.min(...tops) };
      }, trace(7, { algorithm }).length);
      assert.equal(tops, 1);
      assert.ok(reach <= PHONE.height, `${algorithm} in ${code} takes ${reach} px`);
      assert.deepEqual(await figure.inside(croppedIn), []);
    }
});

test('the whole run for 12 is not cropped, and has no control below it', async (t) => {
  const figure = await host(t, PAGE);
  for (const [width, height] of [
    [1280, 800],
    [768, 1024],
    [844, 390],
  ])
    for (const controls of ['compact', 'full']) {
      await figure.page.setViewport({ width, height });
      await figure.replace({ mode: 'steps', algorithm: 'recursion', n: 12, step: 61, controls });
      assert.equal(await figure.text('.counter span span'), 'Step 61 of 61');
      assert.deepEqual(await figure.inside(croppedIn), [], `${controls} at ${width}`);
      const below = await figure.inside((root) => {
        const { bottom } = root.querySelector('.picture').getBoundingClientRect();
        return [...root.querySelectorAll('button, input, select, .strip')].filter(
          (node) => node.checkVisibility() && node.getBoundingClientRect().top >= bottom,
        ).length;
      });
      assert.equal(below, 0);
    }
});

test('Tree tells the line of play, and offers to play only while a move is left', async (t) => {
  const figure = await open(t, '?mode=tree&n=8');
  await figure.click('Take 4');
  assert.equal(await figure.status(), 'Alice wins by taking 1.');
  assert.equal(
    await figure.text('.sentence'),
    'At 8, Alice threw the win away by taking 4 instead of 1. With 4 stones left, Bob wins by taking 4.',
  );
  assert.ok((await figure.inside(controlsIn)).includes('Play from here'));
  await figure.assertAccessible();
  await figure.click('Take 4');
  assert.deepEqual(await figure.inside(controlsIn), ['Back to the top']);
});

test('only what a step adds fades in, and nothing does if motion is reduced', async (t) => {
  for (const [value, expected] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    const figure = await host(
      t,
      `${SCRIPT}<stone-game mode="steps" algorithm="memo"></stone-game>`,
      {
        prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]),
      },
    );
    await figure.set({ step: 2 });
    await figure.set({ step: 4 });
    const fading = await figure.inside((root) =>
      [...root.querySelectorAll('.picture text')]
        .filter((text) => getComputedStyle(text).animationName !== 'none')
        .map((text) => text.textContent),
    );
    assert.deepEqual([fading.length > 0, fading.includes('29')], [expected, false]);
  }
});

test('a swipe that starts on the slider only scrolls the page, and a drag along it moves the step', {
  skip: isFirefox && 'Firefox cannot emulate a swipe',
}, async (t) => {
  const figure = await host(
    t,
    `${SCRIPT}<stone-game mode="steps" n="12" step="3"></stone-game><div style="height:3000px"></div>`,
    { viewport: { ...PHONE, hasTouch: true, isMobile: true } },
  );
  const { page } = figure;
  const stepOf = () => page.$eval('stone-game', ({ step }) => step);
  async function swipe(right, up) {
    const { x, y } = await figure.inside((root) => {
      const { left, top, width, height } = root
        .querySelector('[type=range]')
        .getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    });
    await page.touchscreen.touchStart(x, y);
    for (const part of [1, 2, 3]) await page.touchscreen.touchMove(x + part * right, y - part * up);
    await page.touchscreen.touchEnd();
  }
  await swipe(20, 0);
  const dragged = await stepOf();
  assert.ok(dragged > trace(12).length * 0.6);
  await swipe(0, 20);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await stepOf(), dragged);
});
