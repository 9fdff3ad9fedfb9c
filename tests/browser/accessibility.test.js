// Every mode passes axe, keeps still if asked to, and has its main control on the first screen.
// modes.test.js works each of them by keyboard alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isFirefox } from '../support/browser.js';
import { DESKTOP, MODES, PHONE, useSite } from '../support/figure.js';

const { open } = useSite();

/** Each mode with as much as it can show at once. */
const VIEWS = [
  { n: 11_356, limit: 1e5, color: 'nim-value' },
  { mode: 'tree', n: 12, played: '4 1' },
  { mode: 'play', n: 29, played: '4 1', hints: '' },
  { mode: 'steps', n: 7, algorithm: 'memo', step: 16 },
  { mode: 'steps', n: 7, costs: '' },
  { mode: 'quiz', positions: '7 8 25', answers: 'L 4' },
  { mode: 'quiz', positions: '7 8', answers: 'L 1', colour: '' },
  { mode: 'play', piles: '3 5 7', moves: 'any', hints: '' },
  { mode: 'piles', piles: '4 7 29', played: 'A1' },
  { mode: 'piles', piles: '1e15 7', moves: 'any' },
  { mode: 'piles', misere: '' },
];

for (const viewport of [DESKTOP, PHONE])
  for (const theme of ['light', 'dark'])
    test(`every mode passes axe at ${viewport.width} px, ${theme}`, async (t) => {
      const figure = await open(t, `/?theme=${theme}`, { viewport });
      for (const attributes of VIEWS) {
        await figure.replace({ ...attributes, theme, controls: 'full' });
        await figure.assertAccessible(JSON.stringify(attributes));
      }
    });

test('so does the page on arrival, down to 280 px', async (t) => {
  const figure = await open(t, '/');
  await figure.assertAccessible();
  await figure.page.setViewport({ width: 280, height: 600 });
  await figure.nextFrames();
  await figure.assertAccessible();
});

test('nothing is animated for a reader who asks for less motion', {
  skip: isFirefox && 'Firefox cannot emulate it',
}, async (t) => {
  const prefer = (page, value) =>
    page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
  const figure = await open(t, '/?n=12&side=both', { prepare: (page) => prefer(page, 'reduce') });
  const moving = () =>
    figure.inside((root) =>
      [...root.querySelectorAll('.figure :not(.probe *)')]
        .filter((node) => {
          const { animationName, transitionDuration } = getComputedStyle(node);
          return animationName !== 'none' || transitionDuration !== '0s';
        })
        .map((node) => node.type ?? node.className),
    );
  await figure.set({ played: '4' });
  for (const mode of [...MODES, 'play']) {
    await figure.set({ mode });
    assert.deepEqual(await moving(), []);
  }
  await prefer(figure.page, 'no-preference');
  assert.ok((await moving()).includes('checkbox'));
});

/** Runs in the page: the selectors whose node is not wholly in the window, or is covered. */
const offScreen = (root, selectors) =>
  selectors.filter((selector) => {
    const node = root.querySelector(selector);
    const { left, top, bottom } = node.getBoundingClientRect();
    const isSeenAt = (y) => node.contains(root.elementFromPoint(left + 12, y));
    return !isSeenAt(top + 3) || !isSeenAt(bottom - 3);
  });

test("at 1280 by 800 no mode's main control needs scrolling to", async (t) => {
  const figure = await open(t, '/');
  for (const [tab, ...selectors] of [
    ['Explore', '[name=n]', '.why li', '[part~=tools] summary'],
    ['Tree', '[part~=moves] button', '[part~=options] button'],
    ['Play', '[part~=moves] button', '.playback'],
    ['Step through', 'mark', '.playback .primary'],
    ['Quiz', '[part~=moves] button', '[part~=feedback]'],
    ['Piles', '[part~=moves] button', '[name=piles]'],
  ]) {
    await figure.click(tab);
    assert.deepEqual(
      [tab, await figure.inside(offScreen, ['[part~=grid]', ...selectors])],
      [tab, []],
    );
    assert.equal(await figure.page.evaluate('scrollY'), 0, tab);
  }
});

test('at 360 by 640 Step through shows what Forward changes on one screen with it', async (t) => {
  const figure = await open(t, '/?mode=steps&n=7', { viewport: PHONE });
  for (const algorithm of ['bottom-up', 'sieve', 'memo', 'recursion', 'brute-force'])
    for (const step of [0, 9]) {
      await figure.set({ algorithm, step });
      await figure.inside((root) => root.querySelector('.playback .primary').scrollIntoView());
      // The whole of a tree of calls and the whole of its code are more than a screen.
      const grid = ['bottom-up', 'sieve'].includes(algorithm) ? ['[part~=grid]'] : [];
      const wanted = ['.playback .primary', '.sentence', 'mark', ...grid];
      const missing = await figure.inside(offScreen, wanted);
      assert.deepEqual({ algorithm, step, missing }, { algorithm, step, missing: [] });
    }
});
