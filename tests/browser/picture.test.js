// The picture is true and legible.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PALETTES, VALUE_KEYS } from '../../src/figure/drawing/palette.js';
import { isFirefox } from '../support/browser.js';
import { PHONE, SCRIPT, useSite } from '../support/figure.js';

const { open, host } = useSite();
const article = (t, attributes, options) =>
  host(t, `${SCRIPT}<stone-game ${attributes}></stone-game>`, options);

/** The boxes that have a text in them: cells, nodes and badges. */
const boxesOf = (figure) =>
  figure.inside((root) => {
    const sheet = new DOMParser().parseFromString(root.host.toSvg(), 'image/svg+xml');
    const picture = sheet.querySelector('svg svg');
    const sides = (node, names) => names.map((name) => Number(node.getAttribute(name)));
    const [across, down] = sides(picture, ['width', 'height']);
    return [...picture.querySelectorAll('rect + text')].map(
      ({ textContent, previousElementSibling: box }) => {
        const [x, y, width, height] = sides(box, ['x', 'y', 'width', 'height']);
        const whole = x > -0.5 && y > -0.5 && x + width < across + 0.5 && y + height < down + 0.5;
        return { text: textContent, fill: box.getAttribute('fill'), width, height, whole };
      },
    );
  });

test('four columns give whole cells of a sensible size', async (t) => {
  const figure = await article(t, 'columns="4" n="7"');
  for (const controls of ['none', 'compact', 'full']) {
    await figure.set({ controls });
    await figure.nextFrames();
    const cells = (await boxesOf(figure)).filter(({ text }) => /^\d+$/.test(text) && text < 12);
    assert.equal(cells.length, 12);
    for (const { text, width, height, whole } of cells)
      assert.ok(
        whole && width >= 24 && width < 100 && height < 100,
        `${controls}: ${text} is ${width} by ${height}`,
      );
  }
});

test('entering the selected n again brings it back into view', async (t) => {
  const figure = await open(t, '/?n=29');
  await figure.inside((root) => root.querySelector('[part~=grid]').scrollTo(0, 5000));
  await figure.nextFrames();
  assert.equal((await figure.labels()).includes('29'), false);
  await figure.enter('Stones', '29');
  assert.ok((await figure.labels()).includes('29'));
});

test('the selected cell has a ring under any colouring', async (t) => {
  const figure = await article(t, 'n="25" controls="full"');
  const under = async (position) => (await figure.pointIn(position, 1.05)).color;
  for (const theme of ['light', 'dark'])
    for (const color of ['outcome', 'nim-value', 'remoteness']) {
      await figure.set({ theme, color });
      await figure.nextFrames();
      const { text } = PALETTES[theme];
      assert.equal(await under(25), text, color);
      assert.notEqual(await under(27), text, color);
    }
});

test('a periodic game shows structure in the overview, and in remoteness of thousands', async (t) => {
  const figure = await open(t, '/?moves=1+3+4&n=5000&color=remoteness');
  const inked = await figure.inside((root) => {
    const canvas = root.querySelector('.overview canvas');
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, 1);
    return Array.from({ length: width }, (_, x) => data[4 * x + 3] > 0);
  });
  assert.deepEqual(
    inked,
    inked.map((_, x) => [0, 2].includes(x % 7)),
  );
  const cells = (await boxesOf(figure)).filter(({ text }) => /^\d+$/.test(text));
  const fills = new Set(cells.map(({ fill }) => fill));
  assert.deepEqual(fills, new Set(VALUE_KEYS.at(-1).colors));
});

test('a winning move that ends out of view says where', async (t) => {
  const figure = await article(t, 'n="1e6"');
  assert.match(await figure.text('.reason'), /takes 1,000,000 and Bob faces 0/);
});

test("a press on a move selects its pile, as a press on the pile's cell does", async (t) => {
  const figure = await open(t, '/?n=29');
  await (await figure.page.$('stone-game >>> li.good')).click();
  assert.deepEqual(
    [await figure.status(), await figure.attribute('n'), await figure.attribute('played')],
    ['Alice loses whatever she takes.', '20', null],
  );
  await figure.assertAccessible();
  await figure.visit('/?n=29&played=9');
  assert.equal(await figure.status(), 'with 20 left, Bob loses whatever he takes.');
});

test('the first page has six whole rows and few controls, and comes to rest on a whole row', async (t) => {
  const figure = await open(t, '/', { viewport: { width: 1280, height: 800 } });
  const cells = async () => (await boxesOf(figure)).filter(({ whole }) => whole).length;
  assert.deepEqual([await cells(), (await boxesOf(figure)).length], [60, 60]);
  const controls = await figure.inside(
    (root) =>
      [...root.querySelectorAll('button, input, select, summary')].filter((node) =>
        node.checkVisibility(),
      ).length,
  );
  assert.ok(controls <= 11, `${controls}`);
  await figure.inside((root) => root.querySelector('[part~=grid]').scrollBy(0, 100));
  await figure.page.waitForFunction(() => document.querySelector('stone-game').from === 20);
  assert.deepEqual([await cells(), (await boxesOf(figure)).length], [60, 60]);
});

test('the overview is as wide as the figure, and stays put as piles are chosen', async (t) => {
  for (const width of [1280, 700, 360]) {
    const figure = await open(t, '/', { viewport: { width, height: 800 } });
    const places = await figure.inside(async (root) => {
      const seen = new Set();
      for (const n of [0, 1, 29, 11_356, 99_999]) {
        await Object.assign(root.host, { n }).ready;
        const [main, overview] = ['.toolbar', '.overview canvas'].map((selector) =>
          root.querySelector(selector).getBoundingClientRect(),
        );
        seen.add(`${overview.top - main.top} down, ${main.width - overview.width} narrower`);
      }
      return [...seen];
    });
    assert.match(places.join(), /^[\d.]+ down, 0 narrower$/, `at ${width}`);
  }
});

test('in a figure that is given a height, the overview gives way to the grid', async (t) => {
  const figure = await article(t, 'controls="full" limit="1e5" style="height: 30rem"');
  const [grid, overview] = await figure.inside((root) =>
    ['.grid', '.overview canvas'].map((selector) => root.querySelector(selector).offsetHeight),
  );
  assert.ok(grid > 150 && !overview, `${grid} and ${overview}`);
});

test('compact Explore has one field, and nothing else to press but its cells', async (t) => {
  const figure = await article(t, 'n="29"');
  const names = await figure.inside((root) =>
    [...root.querySelectorAll('button, input, select, summary, li')].map((node) => node.name),
  );
  assert.deepEqual(names, ['n']);
  assert.equal(
    (await figure.text('.legend')).trim(),
    'For the player about to move, a pile wins or loses.',
  );
});

/** Runs in the page: the texts that are cut off at the side, where nothing scrolls to them. */
function cutOff(root) {
  return [...root.querySelectorAll('button, label, small, td, th, code, .cell, .title')]
    .filter((node) => {
      const { left, right, width } = node.getBoundingClientRect();
      if (!width || node.closest('details:not([open])')) return false;
      if (node.localName === 'button' && node.scrollWidth > node.clientWidth + 1) return true;
      let box = node.parentElement;
      while (!box.matches('.figure') && getComputedStyle(box).overflowX === 'visible')
        box = box.parentElement;
      const bounds = box.getBoundingClientRect();
      const scrolls = box.matches('pre');
      return !scrolls && (left < bounds.left - 1 || right > bounds.right + 1);
    })
    .map((node) => node.textContent.trim());
}

for (const width of [344, 320])
  test(`at ${width} px, counts and buttons are whole`, async (t) => {
    const figure = await article(t, 'n="29" controls="full"', { viewport: { width, height: 640 } });
    const cut = [];
    for (const attributes of [
      { n: 11_356, limit: 1e5 },
      { mode: 'tree', n: 1e6 },
      { mode: 'play', n: 99, hints: '' },
      { mode: 'steps', n: 25, algorithm: 'memo', step: 40 },
      { mode: 'steps', costs: '' },
      { mode: 'quiz', n: 98, answers: 'L' },
    ]) {
      await figure.replace({ ...attributes, controls: 'full' });
      for (const text of await figure.inside(cutOff))
        cut.push(`${JSON.stringify(attributes)}: ${text}`);
    }
    assert.deepEqual(cut, []);
  });

test('each zoom button is disabled at its end', async (t) => {
  const figure = await article(t, 'limit="999"');
  await (await figure.page.$('stone-game >>> [part~=tools] summary')).click();
  const isOff = async (label) =>
    (await figure.control(label)).evaluate((button) => button.ariaDisabled === 'true');
  for (const [label, other] of [
    ['Zoom out', 'Zoom in'],
    ['Zoom in', 'Zoom out'],
  ]) {
    for (let presses = 0; !(await isOff(label)); presses++) {
      assert.ok(presses < 12, `${label} stays enabled`);
      const before = await figure.svg();
      await figure.click(label);
      assert.notEqual(await figure.svg(), before, `${label} is enabled, and does nothing`);
    }
    assert.equal(await isOff(other), false);
  }
});

test('at every step of brute force, the picture and the lit line agree with the sentence', async (t) => {
  const figure = await article(t, 'mode="steps" n="7" algorithm="brute-force"');
  const steps = await figure.inside(async (root) => {
    const seen = [];
    for (let step = 0; step <= root.querySelector('[type=range]').max; step++) {
      await Object.assign(root.host, { step }).ready;
      const label = root.querySelector(
        '[part~=grid] rect[stroke-width="2.5"]',
      ).previousElementSibling;
      seen.push({
        sentence: root.querySelector('.sentence').textContent,
        lit: [...root.querySelectorAll('mark')].map((line) => line.textContent).join(''),
        selected: [label.textContent, label.previousElementSibling.getAttribute('fill')],
      });
    }
    return seen;
  });
  const decisions = steps.filter(({ sentence }) => /So \d|there is no move/.test(sentence));
  assert.ok(decisions.length > 10);
  for (const { sentence, lit, selected } of decisions) {
    const fill = PALETTES.light[/So \d wins/.test(sentence) ? 'winning' : 'losing'];
    assert.deepEqual(selected, [/\d/.exec(sentence)[0], fill], sentence);
    assert.match(lit, /return/);
  }
  assert.ok(steps.some(({ lit }) => lit.includes('found = True')));
});

test('on paper the grid is whole, with a coloured legend and no buttons', {
  skip: isFirefox && 'Firefox cannot emulate print',
}, async (t) => {
  const figure = await article(t, 'n="99" controls="full" theme="dark"');
  const { texts, markup, buttons } = await figure.printed();
  for (let position = 0; position <= 99; position++)
    assert.ok(texts.includes(String(position)), `${position}`);
  assert.match(
    markup,
    new RegExp(`fill="${PALETTES.light.losing}"></rect><text[^>]*>player to move loses`),
  );
  assert.equal(buttons, 0);
});

test('on a phone a long grid says how to scroll it', async (t) => {
  const figure = await article(t, 'limit="1e5"', { viewport: PHONE });
  await figure.nextFrames();
  const state = () =>
    figure.inside((root) => [
      Boolean(root.querySelector('.scroll')?.checkVisibility({ visibilityProperty: true })),
      getComputedStyle(root.querySelector('[part~=grid]')).overflowY,
    ]);
  assert.deepEqual(await state(), [true, 'hidden']);
  await figure.click('↕ Scroll the grid');
  assert.deepEqual(await state(), [false, 'auto']);
  await figure.replace({ n: 7 });
  assert.deepEqual(await state(), [false, 'hidden']);
});
