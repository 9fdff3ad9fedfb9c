// The site's own page, in Explore mode.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../src/build/paths.js';
import { PALETTES, valueColor } from '../../src/figure/drawing/palette.js';
import { DESKTOP, MODES, useSite } from '../support/figure.js';
import { plainOutcomes } from '../support/plain.js';

const { open } = useSite();

for (const [where, address] of Object.entries({
  HTTP: '/',
  'file://': pathToFileURL(fromRoot('dist/site/index.html')).href,
}))
  test(`over ${where}, the page shows who wins, and Back works`, async (t) => {
    const figure = await open(t, address);
    assert.equal(await figure.status(), 'Alice wins by taking 9.');
    assert.match(await figure.text('.rules'), /take turns removing a square number/);
    assert.match(await figure.text('.overview'), /0 to 100,000 .* 2,781 losing piles/);
    for (const [position, wins] of plainOutcomes(19).entries())
      assert.equal(
        await figure.colorOf(position),
        PALETTES.light[wins ? 'winning' : 'losing'],
        `cell ${position}`,
      );

    await figure.enter('Stones', '1,00,000');
    assert.match(await figure.status(), /^Alice wins/);
    assert.ok((await figure.labels()).includes('100000'));
    await figure.enter('Stones', '7');
    assert.deepEqual(
      [await figure.status(), await figure.query()],
      ['Alice loses whatever she takes.', '?n=7'],
    );
    await figure.page.evaluate(() => history.back());
    await figure.until(/Why 100,000 is a win/);
    await figure.page.evaluate(() => history.back());
    await figure.until(/Why 29 is a win/);
  });

test('the first screen has at most 17 controls', async (t) => {
  const figure = await open(t, '/');
  const controls = await figure.inside((root) =>
    [document, root]
      .flatMap((tree) => [...tree.querySelectorAll('a, button, input, select, summary')])
      .filter((node) => node.checkVisibility() && node.getBoundingClientRect().top < innerHeight)
      .map((node) => node.textContent.trim()),
  );
  assert.ok(controls.includes('Share') && controls.includes('Play'));
  assert.ok(controls.length <= 17, controls.join(' | '));
});

test('the tabs stay put, whether or not a mode is long enough to scroll', async (t) => {
  const figure = await open(t, '/');
  const lefts = new Set();
  for (const mode of MODES) {
    await figure.set({ mode });
    lefts.add(
      await figure.inside((root) => root.querySelector('.modes').getBoundingClientRect().x),
    );
  }
  assert.equal(lefts.size, 1, `${[...lefts]}`);
});

test('every example gives its verdict', async (t) => {
  const figure = await open(t, '/');
  const winning = plainOutcomes(100_000);
  for (const n of [8, 25, 11_356, 100_000]) {
    await figure.click(n.toLocaleString('en-US'));
    assert.match(await figure.status(), winning[n] ? /^Alice wins/ : /^Alice loses/);
    assert.equal(await figure.attribute('n'), String(n));
  }
});

test('a cell is selected by mouse, touch or keyboard, and its moves are explained', async (t) => {
  const figure = await open(t, '/', { viewport: { ...DESKTOP, hasTouch: true } });
  await figure.clickCell(7);
  assert.equal(
    await figure.text('.why ol'),
    'Take 1 leaves 6 player to move wins Take 4 leaves 3 player to move wins',
  );
  const { x, y } = await figure.pointIn(8);
  await figure.page.touchscreen.tap(x, y);
  await figure.until(/Alice takes 1 and Bob faces 7/);

  await figure.tabTo('grid');
  const visited = [];
  for (const key of ['ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'End', 'Home']) {
    await figure.keys(key);
    visited.push(await figure.attribute('n'));
  }
  assert.deepEqual(visited, ['18', '17', '7', '7', '8', '100000', '0']);
  await figure.page.evaluate(() => history.back());
  await figure.until(/Why 8 is a win/);
});

test('a long list of moves is paged, can be filtered, and leads to targets out of view', async (t) => {
  const figure = await open(t, '/?n=11356');
  await figure.click('Larger moves');
  assert.match(await figure.text('.pager'), /6–10 of 106/);
  await (await figure.page.$('stone-game >>> .why li:last-child')).click();
  assert.ok((await figure.labels()).includes('11256'));
  assert.equal(await figure.attribute('n'), '11256');
  assert.match(await figure.text('.why ol'), /to move wins/);
  await figure.click('List only the winning moves');
  assert.match(await figure.text('.why ol'), /^(Take \S+ leaves \S+ player to move loses ?)+$/);
});

test('the grid scrolls, zooms, changes width, grows, and follows the overview', async (t) => {
  const figure = await open(t, '/');
  await figure.click('↕ Scroll the grid');
  const { x, y } = await figure.pointIn(25);
  await figure.page.mouse.move(x, y);
  await figure.page.mouse.wheel({ deltaY: 600 });
  // At rest it shows six whole rows again, and no part of another.
  await figure.page.waitForFunction(() => {
    const figure = document.querySelector('stone-game');
    const [svg, from] = [figure.toSvg(), figure.from];
    return svg.includes('>120<') && ![from - 1, from + 60].some((n) => svg.includes(`>${n}<`));
  });
  const scrolled = await figure.labels();
  assert.ok(!scrolled.includes('0'));
  await figure.click('Zoom out');
  assert.ok((await figure.labels()).length > 1.3 * scrolled.length);
  await figure.enter('Columns', '65');
  assert.ok((await figure.labels()).includes('1,300'));

  await figure.click('View');
  await (await figure.page.$('stone-game >>> .overview canvas')).click();
  assert.ok(Math.abs((await figure.attribute('n')) - 50_000) < 2000);
  await figure.enter('Stones', '2e6');
  assert.match(await figure.text('.overview'), /0 to 2,000,000 /);
  await figure.tabTo('grid');
  await figure.keys('Home', 'End');
  assert.equal(await figure.attribute('n'), '2000000');
});

test('the rules picker changes the game, its sentences and the address', async (t) => {
  const figure = await open(t, '/?n=7');
  await figure.click('Change the rules');
  await figure.choose('Moves', 'list');
  await figure.enter('Stones you may take', '3 2');
  assert.equal(await figure.status(), 'Alice wins by taking 2.');
  await figure.click('Misère: whoever cannot move wins');
  assert.match(await figure.text('.rules'), /removing 2 or 3 stones\. Whoever cannot move wins/);
  assert.deepEqual(
    [await figure.status(), await figure.query()],
    ['Alice loses whatever she takes.', '?n=7&moves=2%2C+3&misere=true'],
  );
  assert.ok(await figure.inside((root) => root.querySelector('[value=nim-value]').disabled));
  await figure.enter('Stones you may take', '0');
  assert.match(await figure.alert(), /at least 1 stone/);
  await figure.assertAccessible();
});

test('the grid is coloured by nim value or remoteness, and past their limit says so', async (t) => {
  const figure = await open(t, '/');
  await figure.choose('Colour', 'nim-value');
  assert.match(await figure.text('.panel'), /Why 29 has nim value 5.*first one missing is 5/);
  assert.equal(await figure.colorOf(14), valueColor(2));
  await figure.choose('Colour', 'remoteness');
  assert.match(await figure.text('.panel'), /Remoteness 7/);
  assert.equal(await figure.colorOf(7), valueColor(4));
  await figure.enter('Stones', '2e7');
  assert.match(await figure.text('.stage > small'), /stop at 16,777,216/);
  assert.match(await figure.text('.legend'), /player about to move, a pile wins or loses/);
});
