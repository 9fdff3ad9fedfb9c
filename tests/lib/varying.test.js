// Moves that depend on the pile: the three families, a caller's function, and named rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  addRules,
  analyze,
  analyzeAsync,
  countProbes,
  findPeriod,
  solve,
  solveAsync,
  solvePiles,
  trace,
} from 'stone-game-iv';
import { forAll, PILE_FAMILIES, plainAnalysis, range } from '../support/plain.js';

/** A function as a caller might write it: its moves in any order, and some of them twice. */
const anyFunction = fc
  .array(fc.array(fc.nat(), { maxLength: 9 }), { minLength: 1, maxLength: 150, size: 'max' })
  .map(
    (seeds) => (pile) => (pile ? seeds[pile % seeds.length].map((seed) => 1 + (seed % pile)) : []),
  );
const anyVarying = fc.oneof(
  fc.constantFrom(...Object.keys(PILE_FAMILIES)),
  anyFunction,
  anyFunction,
);

test('the kernel agrees with a plain DP', () => {
  forAll(150, fc.nat(250), anyVarying, fc.boolean(), (n, moves, misere) => {
    const plain = plainAnalysis(n, { moves, misere });
    const [table, analysis] = [solve, analyze].map((compute) => compute(n, { moves, misere }));
    const each = (look) => range(0, n).map(look);
    assert.deepEqual(
      each((at) => table.isWinning(at)),
      plain.winning,
    );
    assert.deepEqual(
      each((at) => table.legalMoves(at)),
      plain.legal,
    );
    assert.deepEqual(
      each((at) => analysis.remoteness(at)),
      plain.remoteness,
    );
    assert.deepEqual(
      each((at) => analysis.bestMove(at)),
      plain.best,
    );
    if (!misere)
      assert.deepEqual(
        each((at) => analysis.nimValue(at)),
        plain.nim,
      );
  });
});

test('each trace ends with the right outcome, and makes the probes that are counted', () => {
  const algorithms = fc.constantFrom('bottom-up', 'memo', 'brute-force', 'recursion');
  forAll(200, fc.nat(12), anyVarying, fc.boolean(), algorithms, (n, moves, misere, algorithm) => {
    const { winning, legal } = plainAnalysis(n, { moves, misere });
    const steps = trace(n, { moves, misere, algorithm });
    const probes = steps.filter(({ kind }) => kind === 'probe');
    assert.equal(steps.at(-1).winning, winning[n]);
    assert.ok(probes.every(({ position, move }) => legal[position].includes(move)));
    assert.equal(countProbes(n, { moves, misere, algorithm }), probes.length);
    assert.ok(steps.every((step) => !('value' in step)));
  });
});

test('mex visits each position, probes every move and decides its value', () => {
  forAll(60, fc.nat(60), fc.oneof(anyVarying, fc.constantFrom('squares', [2, 5])), (n, moves) => {
    const { legal, nim, winning } = plainAnalysis(n, { moves });
    const expected = range(0, n).flatMap((position) => {
      const step = (kind, move, value, winning = null) => ({
        kind,
        position,
        move,
        depth: 0,
        winning,
        value,
      });
      const good = legal[position].find((move) => !nim[position - move]) ?? null;
      return [
        step('visit', null, null),
        ...legal[position].map((move) => step('probe', move, nim[position - move])),
        step('decide', good, nim[position], winning[position]),
      ];
    });
    assert.deepEqual(trace(n, { moves, algorithm: 'mex' }), expected);
    assert.equal(countProbes(n, { moves, algorithm: 'mex' }), legal.flat().length);
  });
});

test('the families have their published values, up to their limits', () => {
  const [divisors, half, any] = [
    analyze(1e5, { moves: 'divisors' }),
    analyze(1e4, { moves: 'half' }),
    analyze(1e4, { moves: 'any' }),
  ];
  const values = (analysis) => range(0, 12).map((n) => analysis.nimValue(n));
  // LeetCode 1025, and the ruler sequence, OEIS A007814.
  assert.ok(range(1, 1e5).every((n) => divisors.isWinning(n) === (n % 2 === 0)));
  assert.deepEqual(values(divisors), [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2]);
  assert.deepEqual(divisors.legalMoves(12), [1, 2, 3, 4, 6]);
  // OEIS A025480.
  assert.deepEqual(values(half), [0, 0, 1, 0, 2, 1, 3, 0, 4, 2, 5, 1, 6]);
  assert.deepEqual(
    [...half.losingPositions()],
    range(0, 13).map((k) => 2 ** k - 1),
  );
  assert.ok(range(0, 1e4).every((n) => any.nimValue(n) === n));
  for (const [moves, limit] of [
    ['any', 1e4],
    ['half', 1e4],
    ['divisors', 1e5],
    [() => [], 1e5],
  ])
    for (const compute of [solve, analyze, countProbes])
      assert.throws(() => compute(limit + 1, { moves }), new RegExp(`RangeError.*0 to ${limit} `));
});

test('a function is called once for each pile, even when a trace is refused', () => {
  for (const compute of [
    solve,
    analyze,
    trace,
    (n, rules) =>
      assert.throws(() => trace(n, { ...rules, algorithm: 'brute-force' }), /n = \d+ would work/),
  ]) {
    const asked = [];
    compute(40, { moves: (pile) => asked.push(pile) && range(1, Math.min(pile, 3)) });
    assert.deepEqual(asked, range(0, 40));
  }
});

test('a function may give any iterable, and may itself call the library', () => {
  function* moves(pile) {
    yield* new Set(solve(1000 * pile).legalMoves(pile));
  }
  assert.deepEqual(solve(200, { moves }).losingPositions(), solve(200).losingPositions());
});

test('a best move may be past the 65,535th', () => {
  const analysis = analyze(70_000, {
    moves: (pile) => (pile === 70_000 ? range(1, pile) : pile ? [pile] : []),
  });
  assert.equal(analysis.bestMove(70_000), 70_000);
});

test('bad rules are named, and the next call works', async () => {
  const own = new Error('mine');
  function* endless(pile) {
    while (pile > 4) yield 1;
  }
  const cases = [
    [(pile) => (pile === 7 ? [8] : []), /RangeError.*move 8 from a pile of 7/],
    [() => [1], /RangeError.*move 1 from a pile of 0/],
    ...[0, -1, 1.5, Number.NaN, 2 ** 32 + 1].map((move) => [
      (pile) => (pile > 2 ? [move] : []),
      new RegExp(`RangeError.*move ${move} from a pile of 3`),
    ]),
    [(pile) => (pile ? ['1'] : []), /TypeError.*pile of 1 must be a number, not "1"/],
    [() => undefined, /TypeError.*pile of 0 must be a list of numbers, not undefined/],
    [(pile) => pile, /TypeError.*pile of 0 must be a list of numbers, not 0/],
    [endless, /RangeError.*pile of 5 do not end/],
    [
      () => {
        throw own;
      },
      (error) => error === own,
    ],
    ['nim', /RangeError: Unknown moves "nim".*any, half, divisors/],
  ];
  for (const [moves, error] of cases) {
    for (const compute of [solve, analyze, trace, countProbes])
      assert.throws(() => compute(10, { moves }), error);
    assert.throws(() => solvePiles([10, 3], { moves }), error);
    await assert.rejects(solveAsync(10, { moves }), error);
    assert.equal(solve(10, { moves: 'half' }).isWinning(7), false);
  }
});

test('ten million moves in all is the limit, and the error gives an n that works', () => {
  const all = range(1, 5000);
  const moves = (pile) => all.slice(0, pile);
  assert.throws(
    () => solve(5000, { moves }),
    /limit of 10000000 moves in all; n = 4471 would work/,
  );
  assert.equal(analyze(4471, { moves }).nimValue(4471), 4471);
});

test('what has no meaning is refused with the reason', () => {
  for (const moves of ['any', 'half', 'divisors', () => []]) {
    assert.throws(() => findPeriod({ moves }), /RangeError.*depend on the pile/);
    for (const compute of [trace, countProbes])
      assert.throws(
        () => compute(5, { moves, algorithm: 'sieve' }),
        /RangeError.*depend on the pile/,
      );
  }
  assert.throws(() => trace(5, { algorithm: 'mex', misere: true }), /RangeError.*normal play/);
});

test('the work goes in slices, and can be stopped', async () => {
  const fractions = [];
  const analysis = await analyzeAsync(1e4, {
    moves: 'any',
    onProgress: (part) => fractions.push(part),
  });
  assert.equal(analysis.bestMove(1e4), 1e4);
  assert.ok(fractions.length > 1 && fractions.at(-1) === 1);

  const stop = new AbortController();
  let last = 0;
  const moves = (pile) => {
    if (pile === 100) stop.abort();
    last = pile;
    return range(1, 3000).filter((move) => pile % move === 0 && move < pile);
  };
  await assert.rejects(solveAsync(1e5, { moves, signal: stop.signal }), { name: 'AbortError' });
  assert.ok(last < 1e5);
});

test('added rules work by name, and a name that is taken or unreadable is refused', () => {
  const moves = (n) => (n % 2 ? [n] : n ? [2] : []);
  addRules('Odd-All', { moves, description: 'two stones, or the whole of an odd pile' });
  assert.deepEqual(
    solve(99, { moves: 'odd-all' }).losingPositions(),
    solve(99, { moves }).losingPositions(),
  );
  assert.deepEqual(trace(9, { moves: 'ODD-ALL' }), trace(9, { moves }));
  assert.deepEqual(solvePiles([3, 6], { moves: 'odd-all' }), solvePiles([3, 6], { moves }));
  addRules('odd-all', { moves: () => [] });
  assert.equal(solve(9, { moves: 'odd-all' }).losingCount, 10);

  for (const name of ['squares', 'ANY', 'list'])
    assert.throws(() => addRules(name, { moves }), /RangeError.*built-in/);
  for (const name of ['', '1-3', 'a b', '<b>'])
    assert.throws(() => addRules(name, { moves }), /RangeError.*start with a letter/);
  for (const rules of [
    undefined,
    moves,
    { moves: [1] },
    { moves, description: 1 },
    { moves, text: '' },
  ])
    assert.throws(() => addRules('bad', rules), TypeError);
  assert.throws(() => solve(1, { moves: 'bad' }), /Unknown moves "bad".*odd-all/);
  addRules('constructor', { moves });
  assert.throws(() => solve(1e6, { moves: 'constructor' }), /0 to 100000 /);
});
