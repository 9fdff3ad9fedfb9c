// The element's attributes, properties, events and styling.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { MODES, SCRIPT, useSite } from '../support/figure.js';

const { host } = useSite();

test('attributes set in any order, at any time, give the same figure', async (t) => {
  const { page } = await host(t, SCRIPT);
  const anyAttributes = fc.record(
    {
      n: fc.constantFrom('0', '7', '18'),
      limit: fc.constantFrom('5', '600'),
      columns: fc.constantFrom('1', '13', '200'),
      mode: fc.constantFrom(...MODES),
      color: fc.constantFrom('nim-value', 'remoteness'),
      algorithm: fc.constantFrom('memo', 'recursion', 'sieve'),
      hints: fc.constant(''),
      hide: fc.constantFrom('legend', 'verdict panel'),
      players: fc.constant('Red, Blue'),
      step: fc.constant('0'),
      piles: fc.constant('9'),
      moves: fc.constantFrom('primes', '2 5'),
      misere: fc.constantFrom('', 'false'),
      controls: fc.constantFrom('none', 'full'),
      theme: fc.constantFrom('light', 'dark'),
    },
    { requiredKeys: [] },
  );
  const anyOrder = anyAttributes
    .map(Object.entries)
    .chain((entries) => fc.shuffledSubarray(entries, { minLength: entries.length }));
  const pairs = await page.evaluate(
    async (states) => {
      const add = () => document.body.appendChild(document.createElement('stone-game'));
      const look = async (element) => {
        await element.ready;
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        await element.ready;
        const { shadowRoot } = element;
        return [
          shadowRoot.querySelector('.figure').textContent,
          element.offsetHeight,
          element.toSvg(),
          shadowRoot.querySelector('.figure').dataset.theme,
        ];
      };
      const [changing, pairs] = [add(), []];
      document.documentElement.style.overflowY = 'scroll';
      for (const entries of states) {
        for (const name of changing.getAttributeNames()) changing.removeAttribute(name);
        const fresh = add();
        for (const [name, text] of entries) fresh.setAttribute(name, text);
        await fresh.ready;
        for (const [name, text] of entries) {
          changing.setAttribute(name, text);
          await changing.ready;
        }
        pairs.push([...(await Promise.all([changing, fresh].map(look))), entries]);
        fresh.remove();
      }
      return pairs;
    },
    fc.sample(anyOrder, { numRuns: 40, seed: 1510 }),
  );
  for (const [changed, fresh, entries] of pairs)
    assert.deepEqual({ entries, look: changed }, { entries, look: fresh });
});

test('properties reflect, even when set before the script loads, and only the reader fires change', async (t) => {
  const early =
    "<script>Object.assign(document.querySelector('stone-game'), { n: 200, moves: [1, 100], misere: false })</script>";
  const figure = await host(t, `<stone-game></stone-game>${early}${SCRIPT}`);
  assert.deepEqual(
    [
      await figure.attribute('n'),
      await figure.attribute('moves'),
      await figure.attribute('misere'),
    ],
    ['200', '1, 100', null],
  );
  assert.deepEqual(await figure.inside(({ host }) => [host.n, host.moves, host.mode, host.limit]), [
    200,
    [1, 100],
    'explore',
    null,
  ]);
  const changes = await figure.listen('change');
  await figure.set({ n: 7, moves: null });
  await figure.clickCell(8);
  assert.deepEqual(await changes(), [{ attributes: { n: '8' }, transient: false }]);
});

test('a game survives changes that are not about it', async (t) => {
  const figure = await host(t, `${SCRIPT}<stone-game n="7" mode="play"></stone-game>`);
  await figure.click('Take 1');
  await figure.set({ theme: 'dark', columns: 4, controls: 'full' });
  await figure.until(/Alice \(you\) to move: 2 stones/);
  await figure.set({ n: 9 });
  assert.deepEqual(
    [await figure.attribute('played'), await figure.status()],
    [null, 'Alice (you) to move: 9 stones left.'],
  );
});

test('by default it fits between two paragraphs, and with no controls it is bare', async (t) => {
  const figure = await host(t, `${SCRIPT}<stone-game style="width:700px"></stone-game>`);
  const tooTall = [];
  for (const [mode, tallest] of Object.entries({
    explore: 440,
    steps: 540,
    play: 400,
    quiz: 440,
  })) {
    await figure.set({ mode });
    const height = await figure.inside(({ host }) => host.offsetHeight);
    if (height > tallest) tooTall.push(`${mode} is ${height} px tall`);
  }
  assert.deepEqual(tooTall, []);
  await figure.set({ mode: 'explore', controls: 'none' });
  assert.equal(await figure.text('button, input, select'), null);
  assert.equal(await figure.colorOf(2), PALETTES.light.losing);
  await figure.assertAccessible();
});

test('an author can change n after the reader has stepped, or while it plays', async (t) => {
  const figure = await host(
    t,
    `${SCRIPT}<stone-game n="17" mode="steps" controls="full"></stone-game>`,
  );
  await figure.tabTo('grid');
  await figure.keys('End');
  await figure.set({ n: 8 });
  assert.deepEqual(
    [await figure.status(), await figure.alert()],
    ['Alice wins by taking 1.', null],
  );
  await figure.click('Autoplay');
  await figure.set({ n: 1e5 });
  assert.match(await figure.text('.figure'), /would work/);
  await figure.set({ n: 17 });
  assert.equal(await figure.text('.either span:not([hidden])'), 'Autoplay');
});

test('what a listener sets is not taken for the choice of the reader', async (t) => {
  const figure = await host(t, `${SCRIPT}<stone-game n="7" limit="1000"></stone-game>`);
  const onNextChange = (properties) =>
    figure.inside(
      ({ host }, properties) =>
        host.addEventListener('stone-game-change', () => Object.assign(host, properties), {
          once: true,
        }),
      properties,
    );
  await onNextChange({ limit: null, n: 3 });
  await figure.clickCell(8);
  assert.equal((await figure.labels()).includes('30'), false);
  await onNextChange({ n: 1e9 });
  await figure.clickCell(8);
  assert.match(await figure.status(), /takes more than a moment/);
});

test('a move that is no longer legal is ignored', async (t) => {
  const figure = await host(t, `${SCRIPT}<stone-game n="7" mode="play"></stone-game>`);
  await (await figure.control('Take 4')).evaluate((button) => [button.click(), button.click()]);
  assert.equal(await figure.attribute('played'), '4');
});

test('it fits a wrapper that takes its width from its content', async (t) => {
  const tag = '<stone-game></stone-game>';
  const wrapped = `<table><tr><td>${tag}</table><div style="display:flex"><div>${tag}</div></div><fieldset>${tag}</fieldset><div style="float:right">${tag}</div>`;
  const { page } = await host(t, SCRIPT + wrapped, { viewport: { width: 375, height: 600 } });
  const widths = await page.$$eval('stone-game', async (figures) => {
    await Promise.all(figures.map((figure) => figure.ready));
    return figures.map((figure) => figure.offsetWidth);
  });
  assert.ok(
    widths.every((width) => width > 280 && width < 375),
    `${widths}`,
  );
});
