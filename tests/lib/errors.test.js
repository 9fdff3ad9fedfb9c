import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { fromRoot } from '../../src/build/paths.js';
import { writeValue } from '../../src/figure/attributes/write.js';
import { renderSvg } from '../../src/figure/render-svg.js';
import * as library from '../../src/lib/index.js';
import { range } from '../support/plain.js';
import { inFreshNode } from '../support/run.js';

const { analyze, countProbes, solve, solveAsync, trace, winnerSquareGame } = library;
const throws = (work, name, message) => assert.throws(work, { name, message });

test('the package exports its contract and nothing else', () => {
  assert.deepEqual(Object.keys(library), [
    'addRules',
    'analyze',
    'analyzeAsync',
    'countProbes',
    'findPeriod',
    'findPeriodAsync',
    'solve',
    'solveAsync',
    'solvePiles',
    'trace',
    'winnerSquareGame',
  ]);
});

test('every function that takes a position refuses a wrong type or a wrong value', () => {
  const analysis = analyze(50);
  const methods = [
    'isWinning',
    'legalMoves',
    'winningMoves',
    'losingPositions',
    'nimValue',
    'remoteness',
    'bestMove',
  ];
  const takers = [
    ...[winnerSquareGame, solve, analyze, trace, countProbes],
    ...methods.map((method) => (n) => analysis[method](n)),
    (n) => analysis.losingPositions(0, n),
    (n) => analysis.solvePiles([1, n]),
  ];
  winnerSquareGame(50);
  for (const take of takers) {
    for (const value of ['7', null, 7n, [7], {}, true, Symbol('7')])
      throws(() => take(value), 'TypeError', /must be a number, not /);
    for (const value of [-1, 7.5, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 32 + 7])
      throws(() => take(value), 'RangeError', new RegExp(`limit.*${value}|${value}.*limit`));
  }
});

test('each limit is named when it is passed', () => {
  const limits = [
    [solve, 'squares', 2 ** 30],
    [solve, 'cubes', 1e7],
    [solve, [1], 1e7],
    [solve, 'primes', 1e6],
    [analyze, 'squares', 2 ** 24],
    [analyze, [1], 1e6],
    [analyze, 'primes', 1e5],
    [countProbes, 'squares', 1e6],
  ];
  for (const [task, moves, limit] of limits)
    throws(
      () => task(limit + 1, { moves }),
      'RangeError',
      new RegExp(`to ${limit} .* not ${limit + 1}$`),
    );
  throws(() => winnerSquareGame(2 ** 30 + 1), 'RangeError', /1073741824.*1073741825/);
  throws(() => solve(9).isWinning(10), 'RangeError', /to 9 .* not 10/);
});

test('bad rules name their cause', () => {
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: 1 }) }) };
  const cases = [
    [{ moves: [0] }, 'RangeError', /from 1 .* not 0/],
    [{ moves: [2, -1] }, 'RangeError', /not -1/],
    [{ moves: [1.5] }, 'RangeError', /whole .* not 1.5/],
    [{ moves: [] }, 'RangeError', /empty/],
    [{ moves: range(1, 10_001) }, 'RangeError', /limit is 10000/],
    [{ moves: endless }, 'RangeError', /too long/],
    [
      { moves: 'square' },
      'RangeError',
      /"square".*squares, cubes, triangular, primes, fibonacci, powers-of-two/,
    ],
    [{ moves: 'constructor' }, 'RangeError', /Unknown moves/],
    [{ moves: ['1'] }, 'TypeError', /must be a number, not "1"/],
    [{ moves: 4 }, 'TypeError', /list of numbers/],
    [{ moves: null }, 'TypeError', /not null/],
    [{ misere: 'false' }, 'TypeError', /true or false/],
    [{ move: [1] }, 'TypeError', /"move".*moves, misere/],
    [[1, 3], 'TypeError', /options must be an object/],
    [null, 'TypeError', /options must be an object/],
  ];
  for (const task of [solve, analyze, trace, countProbes])
    for (const [options, name, message] of cases) throws(() => task(5, options), name, message);
  throws(() => trace(5, { algorithm: 'dp' }), 'RangeError', /bottom-up, memo, sieve, brute-force/);
  throws(() => winnerSquareGame(7, { misere: true }), 'TypeError', /takes no options/);
});

test('names ignore letter case, and -0 is 0', () => {
  assert.deepEqual(solve(9, { moves: 'Cubes' }).legalMoves(9), [1, 8]);
  assert.equal(solve(-0).limit, 0);
});

test('the async functions reject where the others throw', async () => {
  await assert.rejects(solveAsync(-1), RangeError);
  await assert.rejects(solveAsync(5, { signal: {} }), /AbortSignal/);
  await assert.rejects(solveAsync(5, { onProgress: 1 }), /function/);
  await assert.rejects(solveAsync(5, { progress() {} }), /signal, onProgress/);
});

test('misere has no nim values, and says why', () => {
  const analysis = analyze(9, { misere: true });
  throws(() => analysis.nimValue(3), 'Error', /normal play/);
  throws(() => analysis.solvePiles([3]), 'Error', /normal play/);
});

test('without WebAssembly the import works, and the first call says what is missing', () => {
  const message = inFreshNode(({ solve }) => {
    delete globalThis.WebAssembly;
    try {
      solve(7);
    } catch (error) {
      return error.message;
    }
  });
  assert.match(message, /WebAssembly is missing.*'wasm-unsafe-eval'/);
});

test('where WebAssembly may not be compiled, the advice covers pages and servers', async () => {
  const { outputFiles } = await build({
    entryPoints: [fromRoot('src/lib/index.js')],
    bundle: true,
    globalName: 'library',
    write: false,
  });
  assert.throws(
    () =>
      runInNewContext(
        `${outputFiles[0].text}; library.solve(7)`,
        { atob },
        { contextCodeGeneration: { wasm: false } },
      ),
    /blocked.*'wasm-unsafe-eval'.*Cloudflare Workers.*dist\/stone-game\.wasm/,
  );
});

test('wherever a list is taken, one without end is refused, and closed', () => {
  let open = 0;
  function* ones() {
    open++;
    try {
      for (;;) yield 1;
    } finally {
      open--;
    }
  }
  const period = library.findPeriod({ moves: [1, 2], nimValues: true });
  for (const take of [
    (list) => library.solvePiles(list),
    (list) => library.solvePiles(list, { moves: 'any' }),
    (list) => analyze(5).solvePiles(list),
    (list) => period.solvePiles(list),
    (list) => library.findPeriod({ moves: list }),
    (list) => renderSvg({ mode: 'piles', piles: list }),
    writeValue, // What the element's properties call.
  ])
    throws(() => take(ones()), 'RangeError', /too long: the limit is 1000000 entries/);
  assert.equal(open, 0);
  assert.equal(analyze(1).solvePiles(new Uint8Array(1e6)).winning, false);
});
