import assert from 'node:assert/strict';
import { stat } from 'node:fs/promises';
import { test } from 'node:test';
import { analyze, analyzeAsync, solve, solveAsync } from '../../src/lib/index.js';
import { runInSlices } from '../../src/lib/slices.js';

test('progress rises to 1, and the table is the one that solve gives', async () => {
  const reports = [];
  const table = await solveAsync(5e7, { onProgress: (fraction) => reports.push(fraction) });
  assert.deepEqual(table.losingPositions(), solve(5e7).losingPositions());
  assert.deepEqual(
    reports,
    reports.toSorted((a, b) => a - b),
  );
  assert.ok(reports.length > 2 && reports[0] >= 0 && reports[0] < 1);
  assert.equal(reports.at(-1), 1);
});

test('several run at once, around synchronous calls that grow the memory', async () => {
  const onProgress = () =>
    assert.equal(solve(2e6).losingCount, solve(2e6 + 1, { misere: true }).losingCount);
  const [first, second, analysis] = await Promise.all([
    solveAsync(1e8),
    solveAsync(1e7, { onProgress }),
    analyzeAsync(6e5),
  ]);
  assert.deepEqual([first.losingCount, second.losingCount], [346_814, 69_489]);
  const expected = analyze(6e5);
  for (const n of [0, 29, 2 ** 19 - 1, 2 ** 19, 6e5])
    assert.deepEqual(
      [analysis.nimValue(n), analysis.remoteness(n)],
      [expected.nimValue(n), expected.remoteness(n)],
    );
});

test('timers and I/O run between slices, and can abort the work with their reason', async () => {
  for (const compute of [solveAsync, analyzeAsync]) {
    const controller = new AbortController();
    const reason = new Error('enough');
    let latest = 0;
    const onProgress = (fraction) => {
      latest = fraction;
    };
    const work = compute(compute === solveAsync ? 2 ** 30 : 2 ** 24, {
      signal: controller.signal,
      onProgress,
    });
    setTimeout(() => stat('.').then(() => controller.abort(reason)), 20);
    await assert.rejects(work, (error) => error === reason);
    assert.ok(latest < 0.5);
  }
});

test('an abort during the last slice rejects, from a move function or from onProgress', async () => {
  const reason = new Error('too late');
  for (const optionsFor of [
    (abort) => ({
      moves(pile) {
        if (pile === 3) abort();
        return [];
      },
      onProgress: (fraction) => assert.notEqual(fraction, 1),
    }),
    (abort) => ({ onProgress: (fraction) => fraction === 1 && abort() }),
  ])
    for (const compute of [solveAsync, analyzeAsync]) {
      const controller = new AbortController();
      const options = { ...optionsFor(() => controller.abort(reason)), signal: controller.signal };
      await assert.rejects(compute(3, options), (error) => error === reason);
    }
});

test('a signal that is already aborted rejects, and so does a failing onProgress', async () => {
  await assert.rejects(solveAsync(7, { signal: AbortSignal.abort() }), { name: 'AbortError' });
  await assert.rejects(
    solveAsync(1e8, { onProgress: () => assert.fail('from the callback') }),
    /from the callback/,
  );
});

test('however many jobs there are, each turn of the event loop runs one slice', async () => {
  let [turn, watching] = [0, true];
  const watch = () => {
    turn++;
    if (watching) setImmediate(watch);
  };
  setImmediate(watch);
  function* work() {
    yield 0;
    return turn;
  }
  const turns = await Promise.all(Array.from({ length: 20 }, () => runInSlices(work(), {})));
  watching = false;
  assert.equal(new Set(turns).size, 20);
});

test('work finishes under fake timers', async (t) => {
  t.mock.timers.enable();
  assert.equal((await solveAsync(1e7)).losingCount, 69_489);
});

test('fake timers that were there at the import jam nothing once they are gone', async (t) => {
  t.mock.timers.enable();
  const { runInSlices } = await import('../../src/lib/slices.js?under-fake-timers');
  function* work(name) {
    yield;
    return name;
  }
  const start = (name) => runInSlices(work(name), {});
  const early = start('early');
  t.mock.timers.reset();
  assert.deepEqual(await Promise.all([early, start('late')]), ['early', 'late']);
});
