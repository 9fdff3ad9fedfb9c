// The exercises of several piles, against wrong solutions that are written out here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EXERCISES } from '../../src/check/exercises/index.js';
import { range } from '../support/plain.js';
import { checked, fixedCases, say } from './pretend.js';

const { nim: NIM, 'square-piles': SQUARE_PILES } = EXERCISES;
const LIMIT = 10_000;

const xor = (list) => list.reduce((a, b) => a ^ b, 0);
const sum = (list) => list.reduce((a, b) => a + b, 0);

/** A learner's table of values. `seen` is marked with `mark` at the values one move away. */
function table({ isTried = () => true, marked = (value) => value, most = 1000, kept = (v) => v }) {
  const [values, seen] = [new Int32Array(LIMIT + 1), new Int32Array(1001)];
  for (let n = 1; n <= LIMIT; n++) {
    for (let k = 1; k * k <= n; k++) if (isTried(k, n)) seen[marked(values[n - k * k])] = n;
    while (values[n] < most && seen[values[n]] === n) values[n]++;
    values[n] = kept(values[n]);
  }
  return values;
}
const VALUES = table({});
const LARGEST = Math.max(...VALUES);
const valuesOf = (piles) => piles.map((size) => VALUES[size]);
const believing = (values) => (piles) => xor(piles.map((size) => values[size])) !== 0;
const nimWins = (piles) => xor(piles) !== 0;
const squaresWin = believing(VALUES);
const GAMES = [
  [NIM, nimWins, (piles) => piles],
  [SQUARE_PILES, squaresWin, valuesOf],
];

/** A search with a cache whose key may confuse two positions. */
const searching = (keyOf) => (start) => {
  const known = new Map();
  const wins = (piles) => {
    const key = keyOf(piles);
    if (!known.has(key))
      known.set(
        key,
        piles.some((size, at) => range(0, size - 1).some((left) => !wins(piles.with(at, left)))),
      );
    return known.get(key);
  };
  return wins(start);
};

function slipsWith({ mostPiles, limit }, wins, values) {
  const counts = range(1, mostPiles - 1);
  return {
    'only the first piles': counts.map((count) => (piles) => wins(piles.slice(0, count))),
    'only the last piles': counts.map((count) => (piles) => wins(piles.slice(-count))),
    'one pile is skipped': [0, ...counts].map((at) => (piles) => wins(piles.toSpliced(at, 1))),
    'a guess at one length': range(2, mostPiles).flatMap((length) =>
      [true, false].map((guess) => (piles) => (piles.length === length ? guess : wins(piles))),
    ),
    'a guess past some total': [0.1, 0.2, 0.3, 0.4].flatMap((share) =>
      [true, false].map((guess) => (p) => (sum(p) > share * limit * mostPiles ? guess : wins(p))),
    ),
    'a column is lost': [1, 2, 4, 8, 16, 32, 64]
      .filter((bit) => bit <= Math.max(...values(range(1, limit))))
      .map((bit) => (piles) => (xor(values(piles)) & ~bit) !== 0),
    'repeats are dropped': [
      (piles) => wins([...new Set(piles)]),
      (piles) => xor([...new Set(values(piles))]) !== 0,
      (piles) => wins(piles.filter((size) => piles.indexOf(size) === piles.lastIndexOf(size))),
      (piles) => new Set(piles).size > 1 && wins(piles),
      (piles) => (piles.length > 1 && new Set(piles).size === 1 ? false : wins(piles)),
    ],
    'it stops once some piles cancel': [
      (piles) => range(1, piles.length).every((count) => wins(piles.slice(0, count))),
    ],
    'the table is sized by one pile': [0, -1].map(
      (at) => (piles) => wins(piles.filter((size) => size <= piles.at(at))),
    ),
    'columns are counted, and only 0 or 2 is even': [
      (piles) =>
        range(0, 6).some((bit) => ![0, 2].includes(sum(values(piles).map((v) => (v >> bit) & 1)))),
    ],
    'the largest is held against the rest': [
      (piles) => 2 * Math.max(...values(piles)) !== sum(values(piles)),
    ],
  };
}

const harmful = (tables) =>
  tables.filter((values) => values.some((value, n) => value !== VALUES[n])).map(believing);

const OWN_SLIPS = {
  nim: () => ({
    'a cache with a bad key': [
      sum,
      (piles) => `${[...new Set(piles)].sort()}`,
      (piles) => `${sum(piles)} ${Math.max(...piles)}`,
      (piles) => piles.reduce((key, size) => key * 7 + size, 0),
      (piles) => piles.reduce((key, size) => (key << 2) | size, 0),
      (piles) => piles.reduce((key, size) => (key * 8 + size) & 0xffff, 0),
      (piles) => piles.reduce((key, size) => key * (size + 1), 1),
    ].map(searching),
    'no more than some are taken': range(1, 6).map(
      (most) => (piles) => nimWins(piles.map((size) => size % (most + 1))),
    ),
  }),
  'square-piles': () => ({
    'the squares stop short': harmful(
      range(1, 99).map((root) => table({ isTried: (k) => k <= root })),
    ),
    'the mex stops short': harmful(range(1, LARGEST).map((most) => table({ most }))),
    'large values are not marked': harmful(
      range(1, LARGEST).map((size) => table({ marked: (value) => (value < size ? value : 1000) })),
    ),
    'a mask of bits wraps': harmful(
      [8, 16, 32, 64].map((bits) => table({ marked: (v) => v % bits })),
    ),
    'values are cut': harmful(
      [2, 4, 8, 16, 32, 64].map((size) => table({ kept: (v) => v % size })),
    ),
    'the whole pile is never taken': harmful([table({ isTried: (k, n) => k * k < n })]),
    'the table ends': harmful(
      [100, 256, 1000, 1024, 4096, 5000, 8192, 9000, 9999, LIMIT].flatMap((size) => [
        VALUES.map((value, n) => (n < size ? value : 0)),
        VALUES.map((_, n) => VALUES[n % size]),
        VALUES.map((_, n) => VALUES[Math.min(n, size - 1)]),
      ]),
    ),
  }),
};

for (const [exercise, wins, values] of GAMES) {
  const asked = await fixedCases(exercise, wins);
  const slips = { ...slipsWith(exercise, wins, values), ...OWN_SLIPS[exercise.id]() };
  for (const [family, members] of Object.entries(slips))
    test(`${exercise.id}: no member passes: ${family}`, () => {
      assert.ok(members.length);
      const passes = (answer) => asked.some((lists) => lists.every((p) => answer(p) === wins(p)));
      assert.deepEqual(
        members.flatMap((answer, at) => (passes(answer) ? at : [])),
        [],
      );
    });

  test(`${exercise.id}: at any limit, every list is allowed, and many of them lose`, async () => {
    for (const limit of [1, 2, 5, exercise.limit]) {
      const lists = new Map();
      const report = await checked({ ...exercise, limit }, (p) => wins(lists.set(`${p}`, p) && p));
      assert.deepEqual([report.verdict, report.checked], ['right', lists.size]);
      for (const piles of lists.values()) {
        assert.ok(piles.length >= 1 && piles.length <= exercise.mostPiles, `${piles}`);
        assert.ok(Math.min(...piles) >= 1 && Math.max(...piles) <= limit, `${piles}`);
      }
      const losing = [...lists.values()].filter((piles) => !wins(piles)).length;
      assert.ok(losing > lists.size / 5);
    }
  });
}

test('square-piles always asks fewer than a hundred lists', async () => {
  assert.ok((await fixedCases(SQUARE_PILES, squaresWin))[0].length < 100);
});

const flagsOf = (piles) => valuesOf(piles).map(Math.sign);
const largestPlusOne = [0];
for (const n of range(1, 100))
  largestPlusOne[n] =
    1 + Math.max(...range(1, Math.floor(n ** 0.5)).map((k) => largestPlusOne[n - k * k]));

const IDEAS = [
  [NIM, 'inverted', [1], (piles) => xor(piles) === 0],
  [NIM, 'always-false', [1], () => false],
  [NIM, 'any-pile', [1, 1], (piles) => piles.reduce((a, b) => a | b) !== 0],
  [NIM, 'sum-parity', [2], (piles) => sum(piles) % 2 === 1],
  [NIM, 'pile-count', [1, 2], (piles) => piles.length % 2 === 1],
  [NIM, 'last-column', [2], (piles) => xor(piles) === 1],
  [NIM, 'some-piles', [1, 1, 1], (piles) => piles[0] !== piles[1]],
  [NIM, 'some-piles', [1], (piles) => nimWins(piles.slice(1))],
  [NIM, 'no-repeats', [1, 1], (piles) => nimWins([...new Set(piles)])],
  [
    NIM,
    'pairs',
    [1, 2, 3],
    (piles) => piles.length % 2 > 0 || piles.sort().some((p, at) => p !== piles[at ^ 1]),
  ],
  [NIM, 'and', [1, 1], (piles) => piles.reduce((a, b) => a & b) !== 0],
  [NIM, 'precedence', [1, 2], (piles) => Boolean(xor(piles.slice(0, -1)) ^ (piles.at(-1) !== 0))],
  [NIM, 'misere', [1], (piles) => nimWins(piles) === piles.some((size) => size > 1)],
  [SQUARE_PILES, 'xor-of-sizes', [2], nimWins],
  [SQUARE_PILES, 'xor-of-sizes', [2], believing(largestPlusOne)],
  [SQUARE_PILES, 'xor-of-wins', [1, 4], (piles) => sum(flagsOf(piles)) % 2 === 1],
  [SQUARE_PILES, 'any-pile', [1, 1], (piles) => sum(valuesOf(piles)) > 0],
  [SQUARE_PILES, 'every-pile', [1, 1], (piles) => !flagsOf(piles).includes(0)],
  [SQUARE_PILES, 'last-column', [4], (piles) => sum(valuesOf(piles)) % 2 === 1],
  [SQUARE_PILES, 'one-heap', [1, 3], (piles) => VALUES[sum(piles)] > 0],
];

for (const [exercise, diagnosis, n, solution] of IDEAS)
  test(`${exercise.id}: ${diagnosis} is found, at ${n}`, async () => {
    const report = await checked(exercise, solution);
    assert.deepEqual([report.verdict, report.n, report.diagnosis], ['wrong', n, diagnosis]);
    assert.doesNotMatch(say.text(report.advice), /[{}]|n = /);
  });

test('a failure among large piles is brought down to a short list', async () => {
  for (const values of [table({ isTried: (k) => k <= 50 }), table({ most: 32 })]) {
    const { n, diagnosis } = await checked(SQUARE_PILES, believing(values));
    const firstWrong = values.findIndex((value, size) => value !== VALUES[size]);
    assert.ok(n.length <= 3 && Math.max(...n) < 1.1 * firstWrong, `${n} for ${firstWrong}`);
    assert.equal(diagnosis, undefined);
  }
  const ending = (piles) => (Math.max(...piles) > 1000 ? 'bounds' : squaresWin(piles));
  assert.deepEqual((await checked(SQUARE_PILES, ending)).n, [1001]);
  const { n } = await checked(NIM, (piles) => nimWins(piles.slice(0, 5)));
  assert.deepEqual(n, [1, 1, 1, 1, 1, 1]);
});

test('the reason gives the values, their XOR and a move that wins', async () => {
  const reasonAt = async (exercise, wins, at) =>
    say.text((await checked(exercise, (piles) => wins(piles) !== (`${piles}` === at))).reason);
  assert.equal(
    await reasonAt(SQUARE_PILES, squaresWin, '1,4'),
    '[1, 4] wins: the nim values are [1, 2], and their XOR is 3. Alice takes 1 from the pile of 4 and leaves Bob [1, 3], where the XOR is 0.',
  );
  assert.match(
    await reasonAt(NIM, nimWins, '1,2,3'),
    /^\[1, 2, 3\] loses: the XOR of the piles is 0\./,
  );
});

test('in Nim, the heaviest lists may be too slow, but not wrong', async () => {
  const isHeavy = (piles) => sum(piles) > 40;
  const slow = await checked(NIM, nimWins, (piles) => (isHeavy(piles) ? 60 : 0));
  assert.equal(slow.verdict, 'right');
  assert.equal((await checked(NIM, (piles) => isHeavy(piles) || nimWins(piles))).verdict, 'wrong');
});
