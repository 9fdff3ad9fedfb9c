// A link, Back and a reload give the view that the reader had.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from '../support/figure.js';

const { open } = useSite();

async function reload(figure) {
  await figure.visit();
  await figure.nextFrames();
}

const back = (figure) =>
  figure.page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('popstate', () => resolve(), { once: true });
        history.back();
      }),
  );

test('a reload keeps the length of the grid, its zoom and its scrolling', async (t) => {
  const figure = await open(t, '/?n=8');
  await figure.enter('Stones', '1e6');
  await figure.status();
  await (await figure.page.$('stone-game >>> .overview canvas')).click();
  await figure.click('Zoom out');
  await figure.inside((root) => {
    const grid = root.querySelector('[part~=grid]');
    grid.scrollBy(0, -2 * (grid.clientHeight - 16));
  });
  await figure.page.waitForFunction(() => /from=.*zoom=/.test(location.search));
  const [labels, n] = [await figure.labels(), await figure.attribute('n')];
  assert.ok(n < 1e6 && !labels.includes(n));
  await reload(figure);
  assert.deepEqual(await figure.labels(), labels);
  assert.match(await figure.text('.overview'), /0 to 1,000,000 /);
});

test('a reload keeps the language of the listing, the side and the hints', async (t) => {
  const figure = await open(t, '/?n=7&mode=steps');
  await figure.choose('Language', 'java');
  await reload(figure);
  assert.match(await figure.text('pre'), /public boolean/);
  for (const label of ['Play', 'Hints']) await figure.click(label);
  await figure.choose('You play', 'bob');
  await reload(figure);
  await figure.until(/Bob \(you\) to move.*You can win/);
});

for (const { mode, labels, shown } of [
  { mode: 'play&side=both', labels: ['Take 4', 'Take 1'], shown: /Alice to move: 7 stones/ },
  { mode: 'quiz', labels: ['No, she loses', 'Yes: take 1'], shown: /14 stones, Alice to move/ },
  { mode: 'tree', labels: ['Take 4', 'Take 1'], shown: /With 7 stones left, Alice loses/ },
])
  test(`mode=${mode} outlasts a reload, Back, and a look at Explore`, async (t) => {
    const figure = await open(t, `/?n=12&mode=${mode}`);
    const tab = await figure.text('[part~=modes] [aria-pressed=true]');
    for (const label of labels) await figure.click(label);
    assert.match(await figure.text(mode === 'tree' ? '.sentence' : '[role=status]'), shown);
    const view = await figure.svg();
    await reload(figure);
    assert.equal(await figure.svg(), view);
    await figure.click('Explore');
    await figure.click(tab);
    assert.equal(await figure.svg(), view);
    await figure.click('Explore');
    await back(figure);
    assert.equal(await figure.svg(), view);
    await back(figure);
    await back(figure);
    await back(figure);
    assert.notEqual(await figure.svg(), view);
  });

test('the same click from the same address leads to the same place', async (t) => {
  const figure = await open(t, '/?n=100');
  await figure.click('Quiz');
  const first = [await figure.status(), await figure.query()];
  await back(figure);
  await figure.click('Quiz');
  assert.deepEqual([await figure.status(), await figure.query()], first);
});

test('hints do not depend on what was explored before', async (t) => {
  const figure = await open(t, '/?n=1300000&mode=play&hints=true');
  const hints = await figure.text('[part~=moves]');
  assert.match(hints, /wins|loses/);
  await figure.click('Explore');
  await figure.status();
  await figure.choose('Colour', 'remoteness');
  assert.match(await figure.text('.panel'), /Remoteness \d+/);
  await figure.click('Play');
  assert.equal(await figure.text('[part~=moves]'), hints);
});

test('scrolling, zooming and playback do not flood the history', async (t) => {
  const figure = await open(t, '/?n=8');
  await figure.clickCell(7);
  for (const top of [200, 400, 600]) {
    await figure.inside((root, top) => root.querySelector('[part~=grid]').scrollTo({ top }), top);
    await figure.nextFrames();
  }
  await figure.click('Zoom out');
  await back(figure);
  assert.equal(await figure.query(), '?n=8');

  await figure.click('Step through');
  await figure.choose('Speed', '3');
  await figure.click('Autoplay');
  await figure.until(/So 8 wins/);
  await back(figure);
  assert.equal(await figure.query(), '?n=8&mode=steps');
});

test('Back leaves a running Autoplay, which adds no entry that would trap the reader', async (t) => {
  const figure = await open(t, '/?n=100');
  await figure.click('Step through');
  await figure.choose('Speed', '3');
  await figure.click('Autoplay');
  await figure.page.waitForFunction(() => document.querySelector('stone-game').step > 2);
  await back(figure);
  assert.equal(await figure.text('.playback .either :not([hidden])'), 'Autoplay');
  assert.equal(await figure.query(), '?n=100&mode=steps');
  await back(figure);
  assert.equal(await figure.query(), '?n=100');
});

test("the page's title names the view", async (t) => {
  const figure = await open(t, '/?n=8');
  const titled = (title) =>
    figure.page.waitForFunction(
      (title) => document.title === `${title} – Stone Game IV`,
      {},
      title,
    );
  await titled('Explore · 8 stones: Alice wins by taking 1.');
  await figure.click('Play');
  await titled('Play · Alice (you) to move: 8 stones left.');
  await back(figure);
  await titled('Explore · 8 stones: Alice wins by taking 1.');
});

test('a link takes 1E+05, though an address reads its plus as a space', async (t) => {
  assert.equal(await (await open(t, '/?n=1E+05')).text('.panel .title'), 'Why 100,000 is a win');
});

test("a stranger's parameters give the page as it is", async (t) => {
  const figure = await open(t, '/?from=singlemessage&slide=3');
  assert.deepEqual(
    [await figure.alert(), await figure.status()],
    [null, 'Alice wins by taking 9.'],
  );
});

test("where the reader's change takes away one of the page's defaults, it comes back", async (t) => {
  const figure = await open(t, '/?n=999999964&limit=1000000000');
  await figure.enter('Stones', '7');
  assert.equal(await figure.status(), 'Alice loses whatever she takes.');
  assert.deepEqual([await figure.attribute('limit'), await figure.query()], ['100000', '?n=7']);
});
