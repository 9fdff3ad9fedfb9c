// Play on screen: stones that leave, a bare card, and a narrow layout that is whole and steady.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isFirefox } from '../support/browser.js';
import { SCRIPT, useSite } from '../support/figure.js';

const { host } = useSite();
const GAME = `${SCRIPT}<stone-game mode="play" n="20" side="both" played="1"></stone-game>`;

/** Runs in the page: counts the stones that are leaving, at first and after a move of 9 and its undo. */
async function departures(root) {
  const counts = [root.querySelectorAll('.leaving').length];
  const { played } = root.host;
  for (const moves of [[...played, played[0] === 1 ? 9 : 'A9'], played]) {
    await Object.assign(root.host, { played: moves }).ready;
    counts.push(root.querySelectorAll('.leaving').length);
  }
  return counts;
}

test('taken stones are seen to leave, in Piles too, but not on opening or undoing', async (t) => {
  const figure = await host(t, GAME);
  assert.deepEqual(await figure.inside(departures), [0, 9, 0]);
  await figure.replace({ mode: 'piles', piles: '20 3', played: 'B1' });
  assert.deepEqual(await figure.inside(departures), [0, 9, 0]);
});

test('under reduced motion nothing moves', {
  skip: isFirefox && 'Firefox cannot emulate it',
}, async (t) => {
  const prepare = (page) =>
    page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const figure = await host(t, GAME, { prepare });
  assert.deepEqual(await figure.inside(departures), [0, 0, 0]);
});

test('a compact game has only the controls that can be used', async (t) => {
  const figure = await host(t, `${SCRIPT}<stone-game mode="play" n="8" side="both"></stone-game>`);
  const controls = () =>
    figure.inside((root) =>
      [...root.querySelectorAll('button, input, select, summary')]
        .filter((node) => getComputedStyle(node).visibility === 'visible')
        .map((node) => node.textContent),
    );
  assert.deepEqual(await controls(), ['Take 1', 'Take 4']);
  await figure.click('Take 4');
  assert.deepEqual(await controls(), ['Take 1', 'Take 4', 'Undo']);
  await figure.click('Take 4');
  assert.deepEqual(await controls(), ['Play again', 'Undo']);
  await figure.click('Play again');
  assert.equal(await figure.attribute('played'), null);
});

test('a full game names its starting pile, and has several piles in the View menu', async (t) => {
  const figure = await host(t, GAME);
  await figure.set({ controls: 'full' });
  await figure.enter('Start with', '12');
  assert.equal(await figure.status(), 'Alice to move: 12 stones left.');
  await figure.click('View');
  await figure.enter('Several piles', '3 5');
  assert.equal(await figure.attribute('piles'), '3, 5');
});

/** Runs in the page. */
function survey(root) {
  for (const animation of root.getAnimations()) animation.finish();
  const all = (selector) => [...root.querySelectorAll(selector)];
  const overflows = (node) =>
    node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
  const boxes = all('.figure, .stage, .picture, .remarks, .sentence, .takes, button, label');
  return {
    cut: boxes.filter(overflows).map((node) => node.className || node.textContent),
    stonesShow: root.querySelector('.picture svg').clientHeight > 60,
    buttons: all('.takes button, .playback').map((node) => {
      const { left, top } = node.getBoundingClientRect();
      return `${Math.round(left + scrollX)}, ${Math.round(top + scrollY)}`;
    }),
  };
}

for (const width of [375, 300])
  test(`at ${width} px, a whole game is neither cut off nor scrolled, and no button moves`, async (t) => {
    // A phone's scroll bar takes no room, and Firefox does not imitate that.
    const phone = '<style>html { scrollbar-width: none } body { margin: 0 }</style>';
    const figure = await host(t, phone + GAME, {
      viewport: { width, height: 667, hasTouch: true, isMobile: true },
    });
    const players = 'Maximiliana Theodora, Bartholomew';
    for (const [attributes, moves] of [
      [{ n: 30, hints: '', players }, [4, 16, 9, 1]],
      [{ piles: '4 9 26', hints: '', players }, ['C25', 'A4', 'B9', 'C1']],
      [{ n: 7, style: 'height: 400px' }, [1, 1, 4, 1]],
    ]) {
      await figure.replace({ ...attributes, mode: 'play', side: 'both' });
      const { buttons } = await figure.inside(survey);
      for (let count = 0; count <= moves.length; count++) {
        const played = moves.slice(0, count);
        await figure.set({ played: count ? played : null });
        await figure.nextFrames();
        assert.deepEqual(
          { attributes, played, ...(await figure.inside(survey)) },
          { attributes, played, cut: [], stonesShow: true, buttons },
        );
      }
    }
  });
