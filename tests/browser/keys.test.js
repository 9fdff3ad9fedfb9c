// A key does what the reader meant, or nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { SCRIPT, useSite } from '../support/figure.js';

const { host } = useSite();
const article = (t, attributes) =>
  host(t, `${SCRIPT}<stone-game ${attributes}></stone-game><div style="height:3000px"></div>`);

test('Enter ends a typed answer, and does not press the button that was clicked before', async (t) => {
  const figure = await article(t, 'mode="quiz" n="8" answers="L" controls="full"');
  await figure.click('Start again');
  await figure.keys('1', 'Enter');
  await figure.click('Yes: take 4');
  await figure.keys('Enter', 'l', 'Enter');
  assert.deepEqual(
    [await figure.attribute('answers'), await figure.status()],
    ['1 4 L', '11 stones, Alice to move. Does she win?'],
  );
});

test('nor the button that Tab has reached', async (t) => {
  const figure = await article(t, 'mode="quiz" n="8"');
  await figure.tabTo('No, she loses');
  await figure.keys('1', 'Enter');
  assert.equal(await figure.attribute('answers'), '1');
});

test('L takes the place of a half-typed answer, and answers one question', async (t) => {
  const figure = await article(t, 'mode="quiz" n="21"');
  await figure.tabTo('grid');
  await figure.typeAtOnce(['1', 'L']);
  assert.equal(await figure.attribute('answers'), 'L');
});

test('a typed move that is illegal is refused whole, with the reason', async (t) => {
  const figure = await article(t, 'mode="play" n="13" side="both"');
  await figure.tabTo('grid');
  for (const [keys, reason] of [
    [['1', '6'], /cannot take 16 from 13 stones/],
    [['4', '9', 'Enter'], /cannot take 49 from 13 stones/],
    [['1', '1', 'Enter'], /do not allow taking 11/],
  ]) {
    await figure.typeAtOnce(keys);
    await figure.until(reason);
    assert.equal(await figure.attribute('played'), null);
  }
  await figure.typeAtOnce(['4', 'Escape', '9', '9', 'Backspace', 'Enter']);
  assert.deepEqual([await figure.attribute('played'), await figure.alert()], ['9', null]);
});

test('the border shows that the figure has the keys, and Escape gives them back', async (t) => {
  const figure = await article(t, 'mode="steps" n="7"');
  const isLit = () =>
    figure.inside((root, color) => {
      const { style } = document.createElement('i');
      style.color = color;
      return getComputedStyle(root.querySelector('.figure')).borderTopColor === style.color;
    }, PALETTES.light.accent);
  assert.equal(await isLit(), false);
  await figure.click('Forward');
  await figure.keys('End');
  assert.deepEqual([await isLit(), await figure.page.evaluate('scrollY')], [true, 0]);
  assert.match(await figure.text('.sentence'), /So 7 loses/);
  await figure.keys('Escape', 'End');
  await figure.page.waitForFunction(() => scrollY > 0);
  assert.equal(await isLit(), false);
});

/** For each mode: a start, and each key's name in the hint with the presses that it stands for. */
const HINTED = [
  [
    { n: 55, limit: 999 },
    {
      Arrow: ['ArrowUp'],
      'Page Down': ['PageDown'],
      'Page Up': ['PageUp'],
      Home: ['Home'],
      End: ['End'],
    },
  ],
  [
    { mode: 'tree', n: 12 },
    { Down: ['ArrowDown'], Right: ['ArrowRight'], Left: ['ArrowLeft'], Up: ['ArrowUp'] },
  ],
  [
    { mode: 'play', n: 12, side: 'both' },
    { number: ['4', 'Enter'], U: ['u'] },
  ],
  [
    { mode: 'play', piles: '4 7 9', side: 'both' },
    { Right: ['ArrowRight', '1', 'Enter'], Left: ['ArrowLeft', '1', 'Enter'] },
  ],
  [
    { mode: 'steps', n: 7 },
    {
      Right: ['ArrowRight'],
      Down: ['ArrowDown'],
      Left: ['ArrowLeft'],
      End: ['End'],
      Home: ['Home'],
      Space: [' '],
    },
  ],
  [
    { mode: 'quiz', n: 8 },
    { Enter: ['1', 'Enter'], L: ['l'] },
  ],
];

test('keys are shown while they work, and those that are shown do work', async (t) => {
  const figure = await article(t, '');
  const hint = () =>
    figure.inside((root) => {
      const node = root.querySelector('[part~=keys]');
      return getComputedStyle(node).visibility === 'visible' ? node.textContent : null;
    });
  for (const [attributes, keys] of HINTED) {
    await figure.replace({ ...attributes, controls: 'full' });
    assert.equal(await hint(), null);
    await figure.inside((root) => root.querySelector('input').focus());
    assert.equal(await hint(), null, 'a field takes the keys');
    await figure.tabTo('grid');
    for (const [name, presses] of Object.entries(keys)) {
      assert.match(await hint(), new RegExp(`\\b${name}\\b`));
      const before = await figure.svg();
      await figure.keys(...presses);
      assert.notEqual(await figure.svg(), before, `${name} in ${JSON.stringify(attributes)}`);
    }
  }
});

test('keys work after a click that, as in Safari, does not focus the button', async (t) => {
  const figure = await article(t, 'mode="steps" n="7"');
  await figure.page.evaluate(() =>
    addEventListener('mousedown', (event) => event.preventDefault()),
  );
  await figure.click('Forward');
  await figure.keys('ArrowRight');
  assert.equal(await figure.attribute('step'), '2');
});

test('keys act only on focus, and neither handled keys nor typing reach the page', async (t) => {
  const listener =
    "<script>heard = []; for (const type of ['keydown', 'keypress', 'keyup']) document.addEventListener(type, ({ key }) => heard.push(key))</script>";
  const figure = await host(t, `${listener}${SCRIPT}<stone-game n="7"></stone-game>`);
  await figure.keys('ArrowRight');
  assert.equal(await figure.attribute('n'), '7');
  await figure.enter('Stones', 'n = 8');
  await figure.clickCell(9);
  await figure.keys('ArrowRight', 'Escape');
  assert.equal(await figure.attribute('n'), '10');
  assert.deepEqual(await figure.page.evaluate('heard'), [
    'ArrowRight',
    'ArrowRight',
    'Escape',
    'Escape',
  ]);
});

test('a move of two digits is typed whole', async (t) => {
  const figure = await article(t, 'mode="quiz" n="16"');
  await figure.tabTo('grid');
  await figure.typeAtOnce(['1', '6', 'Enter']);
  assert.match(await figure.text('[part~=feedback]'), /Right about 16\. Taking 16 .* so 16 wins/);
  await figure.keys('4');
  await figure.until(/Not quite/);
});
