// What the second release added to the package: periods, pictures, languages and their keys.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { createContext, runInContext } from 'node:vm';
import * as library from 'stone-game-iv';
import { addLanguage } from 'stone-game-iv/lang';
import { renderSvg } from 'stone-game-iv/svg';

const require = createRequire(import.meta.url);
const TAGS = ['zh', 'ko', 'es'];

test('periods answer for any n, by import and by require', async () => {
  for (const { findPeriod, findPeriodAsync } of [library, require('stone-game-iv')]) {
    const period = findPeriod({ moves: [2, 4, 7] });
    assert.deepEqual([period.start, period.length], [4, 3]);
    assert.equal(period.isWinning(3n * 10n ** 30n), false);
    assert.deepEqual(period.legalMoves(5), [2, 4]);
    assert.deepEqual(period.winningMoves(10 ** 12), [4, 7]);
    assert.equal(findPeriod({ moves: [1, 2, 3], misere: true }).isWinning(4001), false);

    const nim = await findPeriodAsync({ moves: [1, 2, 3], nimValues: true, onProgress() {} });
    assert.equal(nim.nimValue(10n ** 20n + 3n), 3);
    assert.deepEqual(nim.solvePiles([10 ** 12, 4n]).winningMoves, []);
    assert.throws(() => findPeriod({ moves: 'squares' }));
    assert.throws(() => period.isWinning(2 ** 53), RangeError);
    const signal = AbortSignal.abort(new Error('enough'));
    await assert.rejects(findPeriodAsync({ moves: [1, 2], signal }), /enough/);
  }
});

test('recursion can be traced and counted', () => {
  const steps = library.trace(7, { algorithm: 'recursion' });
  const probes = steps.filter(({ kind }) => kind === 'probe');
  assert.equal(library.countProbes(7, { algorithm: 'recursion' }), probes.length);
  // Links carry a step's index.
  assert.equal(
    steps.map(({ kind, position }) => kind[0] + position).join(' '),
    'v7 p7 v3 p3 v2 p2 v1 p1 v0 d0 d1 d2 d3 p7 v6 p6 v2 p2 v1 p1 v0 d0 d1 d2 d6 d7',
  );
});

test('renderSvg takes the new attributes, as text or as values', () => {
  for (const [base, added] of [
    [{ n: 12 }, { mode: 'tree' }],
    [{ n: 12, mode: 'tree' }, { played: [4, 1] }],
    [{ n: 29 }, { played: '9' }],
    [{ n: 29 }, { players: ['Ana', 'Ben'] }],
    [{ n: 29 }, { hide: ['legend'] }],
    [{ n: 290 }, { from: 200 }],
    [{ n: 7, mode: 'steps' }, { costs: true }],
    [{ mode: 'quiz', positions: [7, 8] }, { answers: ['L', 4] }],
    ...TAGS.map((lang) => [{ n: 7 }, { lang }]),
  ])
    assert.notEqual(renderSvg({ ...base, ...added }), renderSvg(base), JSON.stringify(added));
});

test('addLanguage takes facts, formats and plurals, entry by entry, as text', () => {
  addLanguage('nl', {
    counts: { stones: { one: '{count} steen', other: '{count} stenen' } },
    verdict: { loses: 'eerste poging' },
  });
  require('stone-game-iv/lang').addLanguage('nl', {
    verdict: { loses: '**{mover} verliest** <b>' },
  });
  const title = (n) => /<title>(.*?)<\/title>/.exec(renderSvg({ n, lang: 'nl-BE' }))[1];
  assert.match(title(7), /7 stenen.*Alice verliest &(lt|#60);b/);
  assert.match(title(1), /1 steen.*Alice wins/);
});

const keysOf = (words) =>
  Object.entries(words).flatMap(([section, entries]) =>
    Object.keys(entries).map((name) => `${section}.${name}`),
  );

/** The keys that a classic script adds, through `StoneGame` or straight to the shared list. */
async function keysAddedBy(path) {
  const added = [];
  const page = createContext({
    customElements: { whenDefined: async () => {} },
    StoneGame: { addLanguage: (tag, words) => added.push([tag, words]) },
  });
  await runInContext(readFileSync(path, 'utf8'), page);
  added.push(...runInContext("globalThis[Symbol.for('stone-game-iv.languages')] ?? []", page));
  return added.flatMap(([, words]) => keysOf(words));
}

// Other keys may change with what the figure shows.
test("every language's script has the keys that the manual shows", async () => {
  for (const tag of ['en', ...TAGS]) {
    const keys = await keysAddedBy(require.resolve(`stone-game-iv/dist/lang/${tag}.js`));
    for (const key of ['counts.stones', 'verdict.loses']) assert.ok(keys.includes(key), tag + key);
  }
});

test('each language is an entry of the package', async () => {
  for (const tag of TAGS)
    for (const load of [(entry) => import(entry), require]) {
      addLanguage(tag, { verdict: { loses: 'OVERRIDDEN' } });
      assert.match(renderSvg({ n: 7, lang: tag }), /OVERRIDDEN/);
      await load(`stone-game-iv/lang/${tag}`);
      assert.doesNotMatch(renderSvg({ n: 7, lang: tag }), /OVERRIDDEN/, tag);
    }
});
