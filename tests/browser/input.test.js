// An input does what was meant, once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { SCRIPT, useSite } from '../support/figure.js';

const { host } = useSite();
const figureWith = (t, attributes) => host(t, `${SCRIPT}<stone-game ${attributes}></stone-game>`);

async function middleOf(figure, label) {
  const { x, y, width, height } = await (await figure.control(label)).boundingBox();
  return [x + width / 2, y + height / 2];
}

test('digits that could go on wait for Enter', async (t) => {
  const figure = await figureWith(t, 'mode="quiz" n="26"');
  await figure.tabTo('grid');
  await figure.keys('1');
  await pause(1000);
  assert.match(await figure.text('[part~=feedback]'), /take 1… Enter/);
  await figure.keys('6', 'Enter');
  assert.equal(await figure.attribute('answers'), '16');
});

test('Enter that is held gives one answer', async (t) => {
  const figure = await figureWith(t, 'mode="quiz" positions="7 8 25"');
  await figure.tabTo('No, she loses');
  for (let repeats = 0; repeats < 5; repeats++) await figure.page.keyboard.down('Enter');
  await figure.page.keyboard.up('Enter');
  assert.equal(await figure.attribute('answers'), 'L');
});

test('a click after the last answer does nothing, wherever that answer was', async (t) => {
  const figure = await figureWith(t, '');
  for (const label of ['No, she loses', 'Yes: take 4', 'Yes: take 9', 'Yes: take 25']) {
    await figure.replace({ mode: 'quiz', positions: `26 ${25 + label.length}`, answers: 'L' });
    const point = await middleOf(figure, label);
    await figure.page.mouse.click(...point);
    const under = await figure.inside(
      (root, [x, y]) => root.elementFromPoint(x, y).closest('button, a')?.textContent ?? null,
      point,
    );
    assert.deepEqual([/^Finished/.test(await figure.status()), under], [true, null]);
    await figure.page.evaluate('localStorage.clear()');
  }
});

test('deliberate clicks all count, though the browser takes them for a run', async (t) => {
  const figure = await figureWith(t, '');
  for (const mode of ['play', 'tree']) {
    await figure.replace({ mode, n: 12, side: 'both', controls: 'full' });
    await figure.page.mouse.move(...(await middleOf(figure, 'Take 1')));
    for (let clickCount = 1; clickCount <= 5; clickCount++) {
      await figure.page.mouse.down({ clickCount });
      await figure.page.mouse.up({ clickCount });
      await pause(300);
    }
    assert.equal(await figure.attribute('played'), '1 1 1 1 1', mode);
  }
});

test('after a choice or an accepted field, the keys are the figure’s', async (t) => {
  const figure = await figureWith(t, 'mode="steps" n="7" controls="full"');
  await (await figure.control('Algorithm')).focus();
  await figure.choose('Algorithm', 'memo');
  await figure.keys('ArrowRight');
  assert.deepEqual(await figure.inside(({ host }) => [host.algorithm, host.step]), ['memo', 1]);

  await figure.replace({ mode: 'play', side: 'both', controls: 'full' });
  await figure.enter('Start with', 'x');
  assert.equal(await figure.inside((root) => root.activeElement.name), 'n');
  await figure.enter('Start with', '7');
  assert.match(await figure.status(), /7 stones/);
  await figure.keys('4', 'Enter');
  assert.deepEqual(await figure.inside(({ host }) => [host.n, host.played]), [7, [4]]);
});

test('arrows go on down a list that they began on', async (t) => {
  const figure = await figureWith(t, 'mode="steps" n="7" algorithm="brute-force" controls="full"');
  await figure.tabTo('Algorithm');
  await figure.keys('ArrowDown', 'ArrowDown');
  assert.equal(await figure.attribute('algorithm'), 'memo');
});
