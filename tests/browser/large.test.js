// Tables that take seconds, and grids that are billions of pixels tall.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT, useSite } from '../support/figure.js';

const { open, host } = useSite();

test('long work can be cancelled, or replaced by a newer request', async (t) => {
  const figure = await open(t, '/?n=8');
  await figure.enter('Stones', '2^30');
  await figure.until(/Solving 0 to 1,073,741,824…/);
  await figure.page.waitForFunction(
    () => document.querySelector('stone-game').shadowRoot.querySelector('progress').value > 0,
  );
  await figure.impatient.click('Cancel');
  assert.deepEqual(
    [await figure.status(), await figure.attribute('n')],
    ['Solving 0 to 1,073,741,824 takes more than a moment.', '1073741824'],
  );

  await figure.enter('Stones', '1e9');
  await figure.until(/Solving/);
  await figure.impatient.enter('Stones', '522121');
  assert.equal(await figure.status(), 'Alice loses whatever she takes.');
});

test('a link to 2^30 waits for a click; then every row can be reached', async (t) => {
  const figure = await open(t, '/?n=1073739877&limit=2^30');
  assert.match(await figure.status(), /takes more than a moment/);
  await figure.assertAccessible();
  await figure.click('Solve');
  assert.equal(await figure.status(), 'Alice loses whatever she takes.');
  assert.match(await figure.text('.overview'), /1,816,355 losing piles/);

  const rowsAfter = async (scroll) => {
    await figure.inside(scroll);
    await figure.nextFrames();
    return (await figure.labels())
      .filter((label) => /^[\d,]+$/.test(label))
      .map((label) => Number(label.replaceAll(',', '')));
  };
  assert.equal(
    (await rowsAfter((root) => root.querySelector('[part~=grid]').scrollTo(0, 0)))[0],
    0,
  );
  assert.equal(
    (await rowsAfter((root) => root.querySelector('[part~=grid]').scrollTo(0, 1e7))).at(-1),
    1_073_741_820,
  );
  const [middle] = await rowsAfter((root) => root.querySelector('[part~=grid]').scrollTo(0, 2e6));
  const [nudged] = await rowsAfter((root) => root.querySelector('[part~=grid]').scrollBy(0, 200));
  assert.ok(
    Math.abs(middle / 2 ** 29 - 1) < 0.01 && nudged > middle && nudged - middle <= 50,
    `${middle} then ${nudged}`,
  );
  assert.ok(
    await figure.inside(
      (root) => root.querySelector('canvas').height <= innerHeight * devicePixelRatio,
    ),
  );
});

test('solveAsync needs no timers, so a background tab does not slow it, and lets them run', async (t) => {
  const { page } = await host(t, SCRIPT);
  const { losingCount, ticks } = await page.evaluate(async () => {
    let ticks = 0;
    setInterval(() => ticks++);
    window.setTimeout = window.requestAnimationFrame = () => {};
    return { ...(await StoneGame.solveAsync(1e8)), ticks };
  });
  assert.equal(losingCount, 346_814);
  assert.ok(ticks > 2);
});

test('a browser holds 500 tables, and runs 200 solves at once', async (t) => {
  const { page } = await host(t, SCRIPT);
  const counts = await page.evaluate(async () => {
    const tables = Array.from({ length: 500 }, () => StoneGame.solve(1e5));
    tables.push(
      ...(await Promise.all(Array.from({ length: 200 }, () => StoneGame.solveAsync(1e5)))),
    );
    return tables.map((table) => table.losingCount);
  });
  assert.deepEqual(counts, Array(700).fill(2781));
});

test('costs under 10,000 moves are counted in slices, between which the page runs', async (t) => {
  const figure = await host(
    t,
    `${SCRIPT}<stone-game mode="steps" n="7" moves="1-10000"></stone-game>`,
  );
  const ticks = await figure.inside(async ({ host }) => {
    let ticks = 0;
    setInterval(() => ticks++);
    await Object.assign(host, { costs: true }).ready;
    return ticks;
  });
  assert.match(await figure.text('.costs'), /Bottom-up DP/);
  assert.ok(ticks > 2, `${ticks}`);
});

test('the tree of a million stones is small, and unfolds on demand', async (t) => {
  const figure = await host(
    t,
    `${SCRIPT}<stone-game mode="tree" n="1e6" controls="full"></stone-game>`,
  );
  const nodes = () => figure.inside((root) => root.querySelectorAll('ul li').length);
  const folded = await nodes();
  await figure.click('Take 1');
  const unfolded = await nodes();
  assert.ok(folded < unfolded && unfolded < 100, `${folded} then ${unfolded}`);
});
