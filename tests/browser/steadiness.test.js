// The control in use does not move, and nothing covers it. In a wide figure, no other button moves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { DESKTOP, MODES, PHONE, SCRIPT, useSite } from '../support/figure.js';

const { open, host } = useSite();
// A scroll bar that came as the figure grew would narrow the whole page.
const SCROLL_BAR = '<style>html { overflow-y: scroll }</style>';
const ARTICLE = `${SCRIPT}<stone-game></stone-game><p id="below">The text goes on.</p>`;

const click = (label) => (figure) => figure.click(label);
const keys =
  (...keys) =>
  (figure) =>
    figure.keys(...keys);
const enter = (label, text) => (figure) => figure.enter(label, text);
const choose = (label, value) => (figure) => figure.choose(label, value);
const focusPicture = (figure) =>
  figure.inside((root) => root.querySelector('[part~=grid]').focus());

const row = (at) => (figure) =>
  figure.frame.$$('stone-game >>> .why li').then((rows) => rows[at].click());

/** For each mode: where it starts, its main buttons, and what the reader does, in any figure and
 * then in a full one. A mode that `isLevel` has nothing that grows, so the text below stays put too. */
const RUNS = {
  explore: {
    attributes: { n: 29, limit: 999 },
    isLevel: true,
    buttons: '[part~=grid], [part~=tools] summary, [part~=tools] button',
    actions: [
      ...[focusPicture, keys('Home'), keys('ArrowRight'), keys('End'), enter('Stones', '17')],
      ...[click('Zoom out'), click('Zoom out'), click('View')],
    ],
    inFull: [row(1), row(0)],
  },
  tree: {
    attributes: { n: 12 },
    buttons: '[part~=grid], [part~=moves]',
    actions: [focusPicture, keys('ArrowDown', 'ArrowDown'), keys('Home')],
    inFull: [click('Take 1'), click('Take 9'), click('Back to the top')],
  },
  play: {
    attributes: { n: 18, side: 'both' },
    buttons: '[part~=grid], [part~=moves] button, .playback button, [part~=tools] summary',
    actions: [
      ...[click('Take 9'), keys('7', 'Enter'), click('Take 4'), click('Take 1')],
      ...[click('Take 4'), click('Undo'), click('Undo')],
    ],
    inFull: [
      ...[click('Hints'), click('Restart')],
      ...[(figure) => figure.set({ side: 'alice' }), click('Take 16')],
    ],
  },
  steps: {
    attributes: { n: 7 },
    buttons: '.playback button, [part~=tools] summary, [part~=algorithm] select',
    actions: [click('Forward'), keys('ArrowDown'), keys('End')],
    inFull: [
      choose('Language', 'java'),
      ...[click('Autoplay'), choose('Algorithm', 'memo'), click('Forward'), keys('End')],
      ...[click('Cache'), click('Compare costs')],
    ],
  },
  piles: {
    attributes: { piles: '10 12 5', moves: 'any' },
    buttons: '[part~=grid], .steer button, [part~=options] > *',
    actions: [
      ...[focusPicture, keys('ArrowDown', '5', 'Enter'), keys('9', '9', 'Enter')],
      ...[keys('1', 'Enter'), click('Undo'), click('Undo')],
    ],
    inFull: [
      ...[click('Take 1 from A:'), enter('Take', '99'), enter('Take', '3'), click('Undo')],
      click('Restart'),
    ],
  },
  quiz: {
    attributes: { positions: '0 8 25 99 2' },
    buttons: '[part~=moves], [part~=grid]',
    actions: [
      ...[click('No, she loses'), click('Yes: take 4'), keys('3', 'Enter'), keys('l')],
      ...[click('Yes: take 1'), click('No, she loses')],
    ],
  },
};

/** Runs in the page: where each thing that shows is on it, however far it is scrolled. */
function places(root, selector) {
  const nodes = [...root.querySelectorAll(`${selector}, [part~=modes] button, .question input`)];
  // A move's button may also carry a hint.
  const wordsOf = ({ textContent }) => /Take \d+/.exec(textContent)?.[0] ?? textContent.trim();
  const nameOf = (node) =>
    node.getAttribute('part') ??
    (node.matches('button, summary') ? (node.ariaLabel ?? wordsOf(node)) : node.localName);
  return Object.fromEntries(
    nodes
      .filter((node) => node.checkVisibility())
      .map((node) => {
        const { left, top } = node.getBoundingClientRect();
        return [nameOf(node), `${Math.round(left + scrollX)}, ${Math.round(top + scrollY)}`];
      }),
  );
}

for (const [mode, { attributes, buttons, actions, inFull = [], isLevel }] of Object.entries(RUNS))
  test(`in a wide ${mode}, the buttons stay put`, async (t) => {
    const figure = await host(t, SCROLL_BAR + ARTICLE);
    const look = async () => ({
      ...(await figure.inside(places, buttons)),
      ...(isLevel && { below: await figure.page.evaluate('below.offsetTop') }),
    });
    for (const controls of ['compact', 'full']) {
      // Or the second quiz would open with the answers to the first.
      await figure.page.evaluate('localStorage.clear()');
      await figure.replace({ ...attributes, mode, controls });
      // A button may come and go, but always in the place where it was first seen.
      let first = await look();
      assert.ok(Object.keys(first).length > 0);
      for (const [at, action] of [...actions, ...(controls === 'full' ? inFull : [])].entries()) {
        await action(figure);
        const now = await look();
        first = { ...now, ...first };
        const when = `${controls}, action ${at}`;
        assert.deepEqual({ when, ...first, ...now }, { when, ...first });
      }
    }
  });

/** Runs in the page. It presses each control twice, in a fresh figure, and names those that moved. */
async function movedByUse(attributes) {
  const CONTROLS = 'button:not([aria-disabled]), [type=checkbox], [type=range], select, summary';
  const labelOf = (node) => (node.labels?.[0] ?? node).textContent.trim() || node.ariaLabel;
  const topOf = (node) => node.getBoundingClientRect().top + scrollY;
  function use(control) {
    if (control.matches('select')) control.selectedIndex = control.selectedIndex ? 0 : 1;
    else if (control.type === 'range') control.value = control.value > 0 ? 0 : control.max;
    else return control.click();
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
  }
  const moved = [];
  for (let at = 0; ; at++) {
    const figure = document.createElement('stone-game');
    for (const [name, text] of Object.entries(attributes)) figure.setAttribute(name, text);
    document.querySelector('stone-game').replaceWith(figure);
    await figure.ready;
    const control = [...figure.shadowRoot.querySelectorAll(CONTROLS)].filter(
      (node) => node.offsetWidth && !node.closest('.menu'),
    )[at];
    if (!control) return { moved, count: at };
    const [label, top] = [labelOf(control), topOf(control)];
    // Two presses, unless the first leads elsewhere.
    for (let presses = 0; presses < 2 && control.offsetWidth; presses++) {
      use(control);
      await figure.ready;
      const by = control.offsetWidth ? Math.round(topOf(control) - top) : 0;
      if (by) moved.push(`${label}, by ${by} px`);
    }
  }
}

for (const mode of MODES)
  test(`in a narrow ${mode}, no control moves when it is used`, async (t) => {
    const { page } = await host(t, ARTICLE, { viewport: PHONE });
    for (const controls of ['compact', 'full']) {
      const attributes = { n: 12, ...RUNS[mode]?.attributes, mode, controls };
      const { moved, count } = await page.evaluate(movedByUse, attributes);
      // A compact tree, or set of piles, is worked by its picture alone.
      assert.equal(count === 0, controls === 'compact' && ['tree', 'piles'].includes(mode));
      assert.deepEqual({ controls, moved }, { controls, moved: [] });
    }
  });

test('on a phone, the grid and the overview stay under the finger that chooses a pile', async (t) => {
  const figure = await host(t, ARTICLE, { viewport: PHONE });
  await figure.replace({ n: 29, limit: 100_000, controls: 'full' });
  const tops = () => figure.inside(places, '[part~=grid], [part~=overview] canvas');
  const start = await tops();
  assert.ok(start.grid && start.canvas);
  for (const n of [1, 34, 11_356, 99_999]) {
    await figure.set({ n });
    assert.deepEqual([n, await tops()], [n, start]);
  }
});

for (const [viewport, height] of [
  [DESKTOP, '30rem'],
  [PHONE, '36rem'],
])
  test(`at ${viewport.width} px, figures of ${height} keep their room while the script loads, and fit it`, async (t) => {
    const tags = MODES.map(
      (mode) => `<stone-game mode="${mode}" n="12">A figure.</stone-game><p>Text.</p>`,
    );
    const style = `<style>stone-game { display: block; height: ${height} }</style>`;
    const { page } = await host(t, style + tags.join(''), { viewport });
    const tops = () => page.$$eval('p', (all) => all.map((p) => p.offsetTop));
    const before = await tops();
    await page.addScriptTag({ url: '/stone-game.js' });
    const fits = await page.$$eval('stone-game', async (figures) => {
      await Promise.all(figures.map((figure) => figure.ready));
      return figures.map(({ mode, offsetHeight, shadowRoot }) => {
        const box = shadowRoot.querySelector('.figure');
        return [mode, offsetHeight - box.offsetHeight, box.scrollHeight - box.clientHeight];
      });
    });
    assert.deepEqual(await tops(), before);
    assert.deepEqual(
      fits,
      MODES.map((mode) => [mode, 0, 0]),
    );
  });

test('a double click is one move or one answer, whatever arrives under the pointer', async (t) => {
  const figure = await host(t, ARTICLE);
  for (const [attributes, label, name, once] of [
    [{ mode: 'play', n: 7, side: 'both' }, 'Take 1', 'played', '1'],
    [{ mode: 'play', n: 4, controls: 'none' }, 'Take 4', 'played', '4'],
    [{ mode: 'tree', n: 7, controls: 'full' }, 'Take 1', 'played', '1'],
    [{ mode: 'quiz' }, 'No, she loses', 'answers', 'L'],
    [{ mode: 'quiz', n: 2, limit: 2 }, 'No, she loses', 'extent', null],
  ]) {
    await figure.replace(attributes);
    await (await figure.control(label)).click({ count: 2 });
    assert.equal(await figure.attribute(name), once, JSON.stringify(attributes));
  }
  await figure.replace({ n: 7, controls: 'full' });
  await (await figure.frame.$('stone-game >>> .why li')).click({ count: 2 });
  assert.equal(await figure.attribute('n'), '6');
});

test('taking or losing the focus never moves the page', async (t) => {
  const figure = await host(t, `${SCRIPT}<stone-game mode="play"></stone-game>`);
  const height = () => figure.inside(({ host }) => host.offsetHeight);
  for (const controls of ['compact', 'full']) {
    await figure.set({ controls });
    await figure.tabTo('grid');
    const focused = await height();
    await figure.keys('Escape');
    assert.equal(await height(), focused);
  }
});

test('a click that also ends some typing lands where it was aimed', async (t) => {
  const figure = await open(t, '/');
  await figure.enter('Stones', 'abc');
  await figure.keys('Backspace', 'Backspace', 'Backspace', '8');
  await (await figure.control('Tree')).click({ delay: 400 });
  assert.deepEqual([await figure.attribute('mode'), await figure.attribute('n')], ['tree', '8']);
  await figure.click('Explore');
  await figure.enter('Stones', '3');
  await figure.keys('4');
  const { x, y } = await figure.pointIn(17);
  await figure.page.mouse.click(x, y, { delay: 400 });
  assert.equal(await figure.attribute('n'), '17');
});

/** Runs in the page: the pairs that share some room, though neither holds the other. */
function overlaps(root, selector) {
  const nodes = [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  function meet(one, other) {
    const [a, b] = [one, other].map((node) => node.getBoundingClientRect());
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return !one.contains(other) && Math.min(across, down) > 1;
  }
  return nodes.flatMap((one, at) =>
    nodes
      .slice(at + 1)
      .filter((other) => meet(one, other))
      .map((other) => `${one.className} meets ${other.className}`),
  );
}

for (const viewport of [DESKTOP, PHONE]) {
  const { width } = viewport;

  test(`at ${width} px, the tap that closes a menu takes no stones`, async (t) => {
    const figure = await host(t, ARTICLE, { viewport: { ...viewport, hasTouch: true } });
    for (const menu of ['View', 'Change the rules'])
      for (const target of ['[part~=grid] svg > *', '[part~=moves] button']) {
        await figure.replace({ mode: 'play', n: 29, side: 'both', controls: 'full' });
        await figure.click(menu);
        const point = await figure.inside((root, target) => {
          const { left, top, right, bottom } = root
            .querySelector('[open] > .menu')
            .getBoundingClientRect();
          // The stones that the moves 1, 4, 9, 16 and 25 start from.
          const stones = [...root.querySelectorAll(target)].map((node) =>
            node.getBoundingClientRect(),
          );
          const centers = stones
            .filter((box) => box.width > 20)
            .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
          const legal = target.includes('svg')
            ? [1, 4, 9, 16, 25].map((take) => centers.at(-take))
            : centers;
          return legal.find(({ x, y }) => x < left || x > right || y < top || y > bottom);
        }, target);
        // On a phone a menu may cover every stone, but never every button too.
        if (!point && viewport === PHONE && target.includes('svg')) continue;
        const tap = async () => {
          await figure.page.touchscreen.tap(point.x, point.y);
          await figure.nextFrames();
          return figure.inside((root) => [
            Boolean(root.querySelector('[open]')),
            root.host.hasAttribute('played'),
          ]);
        };
        assert.deepEqual([menu, target, await tap()], [menu, target, [false, false]]);
        // Long enough not to be a double tap.
        await setTimeout(300);
        assert.deepEqual([menu, target, await tap()], [menu, target, [false, true]]);
      }
  });

  test(`at ${width} px, the button that scrolls the grid covers no cell`, async (t) => {
    const figure = await host(t, ARTICLE, { viewport });
    for (const controls of ['compact', 'full'])
      for (const attributes of [{ limit: 999 }, { mode: 'quiz', positions: '999' }]) {
        await figure.replace({ ...attributes, controls });
        assert.match(await figure.text('.scroll'), /Scroll the grid/);
        assert.deepEqual(await figure.inside(overlaps, '.scroll, [part~=grid]'), []);
      }
  });

  test(`at ${width} px, an error covers no field and is not covered`, async (t) => {
    const figure = await host(t, SCROLL_BAR + ARTICLE, { viewport });
    for (const [attributes, name] of [
      [{ mode: 'piles' }, 'piles'],
      [{ mode: 'piles', controls: 'full' }, 'piles'],
      [{ moves: '1 3 4', controls: 'full' }, 'moves'],
      [{ moves: '1 3 4', misere: '', mode: 'play', controls: 'full' }, 'moves'],
    ]) {
      await figure.replace(attributes);
      if (name === 'moves') await figure.click('Change the rules');
      await figure.inside((root, name) => root.querySelector(`[name=${name}]`).select(), name);
      await (await figure.frame.$(`stone-game >>> [name=${name}]`)).type('1, x');
      const field = () =>
        figure.inside(
          (root, name) =>
            root.querySelector(`[name=${name}]`).getBoundingClientRect().top + scrollY,
          name,
        );
      const before = await field();
      await figure.keys('Enter');
      assert.ok(await figure.alert());
      assert.equal(await field(), before);
      assert.deepEqual(await figure.inside(overlaps, '.alert, .field, [open] > .menu'), []);
    }
  });

  test(`at ${width} px, what does not fit a figure of 30rem scrolls`, async (t) => {
    const style = '<style>stone-game { height: 30rem; max-width: 44rem }</style>';
    const figure = await host(t, style + ARTICLE, { viewport });
    const BLOCKS = '.rules, .toolbar, .panel, .main > :not(.body), .stage > :not(.unseen)';
    for (const controls of ['compact', 'full'])
      for (const attributes of [
        { n: 29, limit: 1e5 },
        { n: 29, limit: 1e5, moves: '1 3 4', color: 'nim-value' },
        { mode: 'tree', n: 29, played: '1' },
        { mode: 'play', n: 29, played: '4 1', hints: '' },
        { mode: 'play', piles: '3 5 7', moves: 'any', hints: '' },
        { mode: 'steps', n: 7, algorithm: 'memo', step: 9 },
        { mode: 'steps', n: 30, step: 50 },
        { mode: 'steps', n: 7, costs: '' },
        { mode: 'quiz', positions: '7 8 25', answers: 'L' },
        { mode: 'piles', piles: '4 7 29', played: 'A1' },
      ]) {
        await figure.replace({ ...attributes, controls });
        const cut = await figure.inside((root) =>
          [...root.querySelectorAll('.figure, .main, .stage, .panel, .remarks')]
            .filter((box) => {
              const hidden = box.scrollHeight - box.clientHeight;
              const { overflowY } = getComputedStyle(box);
              if (overflowY === 'auto') return hidden > 1 && box.clientHeight < 20;
              return hidden > 1 && (overflowY !== 'visible' || box.matches('.figure'));
            })
            .map((box) => `${box.className} is cut`),
        );
        const faults = [...cut, ...(await figure.inside(overlaps, BLOCKS))];
        assert.deepEqual({ controls, attributes, faults }, { controls, attributes, faults: [] });
      }
  });
}

test('only a grid whose cells can be pressed shows a pointer', async (t) => {
  const figure = await host(t, ARTICLE);
  for (const mode of ['explore', 'steps', 'quiz']) {
    await figure.replace({ mode });
    const cursor = await figure.inside(
      (root) => getComputedStyle(root.querySelector('.grid canvas')).cursor,
    );
    assert.equal(cursor === 'pointer', mode !== 'quiz', mode);
  }
});

test('on a phone, the field and the verdict are one sentence, and the tabs stay put', async (t) => {
  const figure = await host(t, ARTICLE, { viewport: PHONE });
  await figure.replace({ n: 0, controls: 'full' });
  const start = await figure.inside(places, '[part~=modes]');
  for (const n of [29, 34, 1e6]) {
    await figure.set({ n });
    assert.deepEqual(await figure.inside(places, '[part~=modes]'), start);
    const strays = await figure.inside((root) => {
      const [field, noun] = [...root.querySelector('.opening').children].map((node) =>
        node.getBoundingClientRect(),
      );
      const lines = [...root.querySelector('[part~=verdict]').getClientRects()];
      const startOf = (top) =>
        Math.min(...lines.filter((line) => line.top === top).map(({ left }) => left));
      return lines.filter(({ top }) =>
        top < noun.bottom - 2 ? startOf(top) < noun.right : startOf(top) !== field.left,
      ).length;
    });
    assert.equal(strays, 0, `${n} stones`);
  }
});

test("on a phone, no room is left empty round Explore's moves", async (t) => {
  const figure = await host(t, ARTICLE, { viewport: PHONE });
  for (const n of [3, 29, 99_999]) {
    await figure.replace({ n, limit: 1e5, controls: 'full' });
    const gaps = await figure.inside((root) =>
      [...root.querySelectorAll('.stage, .overview, .why > *, .keys')]
        .map((node) => node.getBoundingClientRect())
        .sort((a, b) => a.top - b.top)
        .map((box, at, all) => box.top - (all[at - 1]?.bottom ?? box.top)),
    );
    assert.ok(Math.max(...gaps) <= 24, `${n} stones: ${gaps}`);
  }
});
