// What an author can set up with attributes: a game in progress, a figure of one job, other names.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PARTS } from '../../src/figure/names.js';
import { MODES, SCRIPT, useSite } from '../support/figure.js';

const { open, host, publish } = useSite();
const TAG = `${SCRIPT}<stone-game></stone-game>`;

test('played and answers go when the game changes, unless they are set along with it', async (t) => {
  const figure = await host(t, TAG);
  const games = {
    played: { mode: 'play', side: 'both', n: 20, played: '1' },
    answers: { mode: 'quiz', n: 20, answers: '1' },
  };
  const changes = [
    { n: 9 },
    { piles: [9] },
    { positions: [9] },
    { moves: [1, 2] },
    { misere: true },
  ];
  for (const [name, attributes] of Object.entries(games)) {
    const after = async (properties) => {
      await figure.replace(attributes);
      await figure.set(properties);
      return [properties, await figure.attribute(name), await figure.alert()];
    };
    for (const change of changes) {
      assert.deepEqual(await after(change), [change, null, null]);
      const both = { [name]: '1', ...change };
      assert.deepEqual(await after(both), [both, '1', null]);
    }
    const harmless = { n: '2e1', theme: 'dark', players: 'Red, Blue' };
    assert.deepEqual(await after(harmless), [harmless, '1', null]);
  }
});

test('an attribute of a mode that the reader cannot reach gets one warning in the console', async (t) => {
  const figure = await host(
    t,
    `<script>warnings = []; console.warn = (text) => warnings.push(text)</script>${TAG}`,
  );
  const warningsOf = async (attributes) => {
    await figure.replace(attributes);
    await figure.set({ n: 8 });
    assert.equal(await figure.alert(), null);
    return figure.page.evaluate('warnings.splice(0)');
  };
  assert.deepEqual(await warningsOf({ piles: '4 7' }), [
    '<stone-game>: piles has no effect in mode="explore".',
  ]);
  assert.deepEqual(await warningsOf({ piles: '4 7', mode: 'play' }), []);
  assert.deepEqual(await warningsOf({ piles: '4 7', controls: 'full' }), []);
  assert.equal((await warningsOf({ piles: '4 7', controls: 'full', hide: 'modes' })).length, 1);
});

test('every part can be hidden, and every control is in a part', async (t) => {
  const figure = await host(t, TAG);
  const hidden = new Set();
  for (const mode of MODES) {
    const attributes = { mode, n: 12, limit: 999, algorithm: 'memo', controls: 'full' };
    await figure.replace({ ...attributes, ...(mode === 'quiz' && { answers: 'L' }) });
    const { shown, stayed, loose } = await figure.inside(async (root, parts) => {
      const isShown = (part) =>
        [...root.querySelectorAll(`[part~=${part}]`)].some((node) => node.getClientRects().length);
      const loose = [...root.querySelectorAll('button, input, select')]
        .filter((control) => !control.closest('[part], .easel'))
        .map((control) => control.textContent);
      const [shown, stayed] = [parts.filter(isShown), []];
      for (const part of shown) {
        await Object.assign(root.host, { hide: [part] }).ready;
        if (isShown(part) || root.querySelector('[role=alert]')) stayed.push(part);
      }
      return { shown, stayed, loose };
    }, PARTS);
    assert.deepEqual({ mode, stayed, loose }, { mode, stayed: [], loose: [] });
    for (const part of shown) hidden.add(part);
  }
  assert.deepEqual([...hidden].sort(), PARTS.toSorted());

  await figure.replace({ n: 7, hide: 'verdict legend' });
  assert.doesNotMatch(await figure.svg(), /Alice loses|>player to move/);
});

test('players renames everyone on screen, with no pronoun, but not in events', async (t) => {
  const figure = await host(t, TAG);
  for (const mode of MODES) {
    await figure.replace({ mode, n: 7, players: 'Red, Blue', controls: 'full' });
    const text = `${await figure.text('.figure')} ${await figure.svg()}`;
    assert.match(text, /Red and Blue take turns/);
    assert.doesNotMatch(text, /Alice|Bob|\b(she|he|her|his)\b/i);
  }
  const events = await figure.listen('move', 'end');
  await figure.set({ mode: 'play', n: 4 });
  await figure.click('Take 4');
  assert.equal(await figure.status(), 'You won! Blue has no move left.');
  assert.deepEqual(await events(), [
    { player: 'Alice', pile: 0, take: 4, piles: [0] },
    { winner: 'Alice' },
  ]);
});

test('their names stay text in the page, the link, the snippets and the SVG', async (t) => {
  const names = ['"><img src=x>&amp;', "**{n}**'</text>#+%"];
  const figure = await open(t, `/?${new URLSearchParams({ n: 7, players: names.join(', ') })}`);
  async function assertText(figure) {
    const seen = await figure.inside((root) => {
      const svg = new DOMParser().parseFromString(root.host.toSvg(), 'image/svg+xml');
      return {
        players: root.host.players,
        texts: [root.querySelector('.rules'), svg.querySelector('desc')].map(
          (node) => node.textContent,
        ),
        injected: [document, root, svg].some((tree) => tree.querySelector('img, parsererror')),
      };
    });
    assert.deepEqual([seen.players, seen.injected], [names, false]);
    for (const text of seen.texts)
      assert.ok(text.includes(`${names.join(' and ')} take turns`), text);
  }
  await assertText(figure);
  const { link, script, iframe } = await figure.shared();
  await figure.visit(link);
  await assertText(figure);
  await figure.visit(publish(script + iframe));
  await assertText(figure);
  await assertText(await figure.framed());
});
