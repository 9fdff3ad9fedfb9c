// Play on screen: stones that travel, and a narrow layout that is whole and steady.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isFirefox } from '../support/browser.js';
import { SCRIPT, useSite } from '../support/figure.js';

const { host } = useSite();
const GAME = `${SCRIPT}<stone-game mode="play" n="20" side="both" played="1"></stone-game>`;

/** Runs in the page: takes 9, and says where Bob's stones are as they set off and once they land. */
async function journey(root) {
  const centers = (selector) =>
    [...root.querySelectorAll(selector)].map((node) => {
      const { left, top, width, height } = node.getBoundingClientRect();
      return [left + width / 2, top + height / 2];
    });
  const flights = () => root.getAnimations().filter(({ effect }) => effect.target.closest('.card'));
  const before = flights().length;
  root.querySelectorAll('.takes button')[2].click();
  await root.host.ready;
  const flying = flights();
  for (const flight of flying) flight.currentTime = 0;
  const [start, hollows] = [centers('.card.player-1 i'), centers('.vacated')];
  for (const flight of flying) flight.finish();
  return { before, count: flying.length, start, hollows, end: centers('.card.player-1 i') };
}

const sidesOf = (points) =>
  [0, 1].map((axis) => new Set(points.map((point) => Math.round(point[axis]))).size);

test('taken stones set off from where they lay, and land on their player as a square', async (t) => {
  const figure = await host(t, `<div style="transform: scale(0.7)">${GAME}</div>`);
  const { before, count, start, hollows, end } = await figure.inside(journey);
  assert.deepEqual([before, count, sidesOf(end)], [0, 9, [3, 3]]);
  start.forEach(([x, y], at) => {
    assert.ok(Math.hypot(x - hollows[at][0], y - hollows[at][1]) < 3, `stone ${at}`);
  });
  await figure.click('Undo');
  assert.equal(
    await figure.inside((root) => root.querySelector('.card i').getAnimations().length),
    0,
  );
});

test('under reduced motion nothing flies, and the hollows and the square tell the move', {
  skip: isFirefox && 'Firefox cannot emulate it',
}, async (t) => {
  const prepare = (page) =>
    page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const figure = await host(t, GAME, { prepare });
  const { count, hollows, end } = await figure.inside(journey);
  assert.deepEqual([count, hollows.length, sidesOf(end)], [0, 9, [3, 3]]);
  assert.equal(await figure.text('.card.player-1'), 'Bob took 9');
});

test('the field for several piles is there only while the options are open', async (t) => {
  const figure = await host(t, GAME);
  assert.equal(await figure.text('[name=piles]'), null);
  await figure.click('Options');
  await figure.until(/Several piles/);
  await figure.enter('Several piles', '3 5');
  assert.equal(await figure.attribute('piles'), '3, 5');
});

/** Runs in the page. */
function survey(root) {
  for (const animation of root.getAnimations()) animation.finish();
  const all = (selector) => [...root.querySelectorAll(selector)];
  const overflows = (node) =>
    node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
  const boxes = all('.figure, .stage, .picture, .card, .sentence, .takes, button, label');
  return {
    cut: boxes.filter(overflows).map((node) => node.className || node.textContent),
    stonesShow: root.querySelector('.picture svg').clientHeight > 60,
    buttons: all('.takes button, .playback button').map((node) => {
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
