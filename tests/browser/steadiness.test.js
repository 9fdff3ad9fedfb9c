// The control in use does not move. In a wide figure, nor does anything else.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, MODES, PHONE, SCRIPT, useSite } from '../support/figure.js';

const { open, host } = useSite();
const ARTICLE = `${SCRIPT}<stone-game></stone-game><p id="below">The text goes on.</p>`;

const click = (label) => (figure) => figure.click(label);
const keys =
  (...keys) =>
  (figure) =>
    figure.keys(...keys);
const enter = (label, text) => (figure) => figure.enter(label, text);
const focusPicture = (figure) =>
  figure.inside((root) => root.querySelector('[part~=grid]').focus());

/** For each mode: where it starts, its main buttons, and what the reader does. */
const RUNS = {
  explore: {
    attributes: { n: 29, limit: 999 },
    buttons: '[part~=grid], [part~=tools] button, [part~=examples]',
    actions: [
      ...[focusPicture, keys('Home'), keys('ArrowRight'), keys('End'), enter('Stones', '17')],
      ...[click('Go to 13'), enter('Stones', 'abc'), keys('Escape'), click('Zoom out')],
    ],
  },
  tree: {
    attributes: { n: 12 },
    buttons: '[part~=options] button',
    actions: [
      ...[click('Take 1'), click('Take 9'), focusPicture, keys('ArrowDown', 'ArrowDown')],
      click('Back to the top'),
    ],
  },
  play: {
    attributes: { n: 18, side: 'both' },
    buttons: '[part~=moves] button, [part~=playback] button, [part~=options] > *',
    actions: [
      ...[click('Take 9'), click('Hints'), keys('7', 'Enter'), click('Take 4'), click('Take 1')],
      ...[click('Take 4'), click('Undo'), click('Options'), click('Restart')],
      ...[(figure) => figure.set({ side: 'alice' }), click('Take 16')],
    ],
  },
  steps: {
    attributes: { n: 7 },
    buttons: '[part~=playback] button, [part~=costs] button, [part~=algorithm] select',
    actions: [
      ...[click('Forward'), keys('ArrowDown'), keys('End'), click('Autoplay'), click('Java')],
      ...[(figure) => figure.choose('Algorithm', 'memo'), click('Forward'), keys('End')],
      ...[click('Cache'), click('Compare costs')],
    ],
  },
  piles: {
    attributes: { piles: '10 12 5', moves: 'any' },
    buttons: '[part~=playback] button, [part~=options] > *',
    actions: [
      ...[click('Take 1 from A:'), enter('Take', '99'), enter('Take', '3'), click('Undo')],
      ...[focusPicture, keys('ArrowDown', '5', 'Enter'), click('Restart')],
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

/** Runs in the page: where things are on it, however far it is scrolled. */
function places(root, selector) {
  const nodes = root.querySelectorAll(`${selector}, [part~=modes] button`);
  return [...[...nodes].filter((node) => node.offsetWidth), document.getElementById('below')].map(
    (node) => {
      const { left, top } = node.getBoundingClientRect();
      return `${node.localName} at ${Math.round(left + scrollX)}, ${Math.round(top + scrollY)}`;
    },
  );
}

for (const [mode, { attributes, buttons, actions }] of Object.entries(RUNS))
  test(`in a wide ${mode}, the buttons and the text below stay put`, async (t) => {
    const figure = await host(t, ARTICLE);
    for (const controls of ['compact', 'full']) {
      // Or the second quiz would open with the answers to the first.
      await figure.page.evaluate('localStorage.clear()');
      await figure.replace({ ...attributes, mode, controls });
      const start = await figure.inside(places, buttons);
      assert.ok(start.length > 1);
      for (const [at, action] of actions.entries()) {
        await action(figure);
        const when = `${controls}, action ${at}`;
        assert.deepEqual([when, ...(await figure.inside(places, buttons))], [when, ...start]);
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
      assert.ok(count > 0);
      assert.deepEqual({ controls, moved }, { controls, moved: [] });
    }
  });

test('on a phone, the grid and the overview stay under the finger that chooses a pile', async (t) => {
  const figure = await host(t, ARTICLE, { viewport: PHONE });
  await figure.replace({ n: 29, limit: 100_000, controls: 'full' });
  const tops = () => figure.inside(places, '[part~=grid], [part~=overview] canvas');
  const start = await tops();
  assert.ok(start.length > MODES.length + 2);
  for (const n of [1, 34, 11_356, 99_999]) {
    await figure.set({ n });
    assert.deepEqual([n, ...(await tops())], [n, ...start]);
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
    [{ mode: 'tree', n: 7 }, 'Take 1', 'played', '1'],
    [{ mode: 'explore', n: 7 }, 'Go to 6', 'played', '1'],
    [{ mode: 'quiz' }, 'No, she loses', 'answers', 'L'],
    [{ mode: 'quiz', n: 2, limit: 2 }, 'No, she loses', 'extent', null],
  ]) {
    await figure.replace(attributes);
    await (await figure.control(label)).click({ count: 2 });
    assert.equal(await figure.attribute(name), once, JSON.stringify(attributes));
  }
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
  await (await figure.control('17')).click({ delay: 400 });
  assert.equal(await figure.attribute('n'), '17');
});
