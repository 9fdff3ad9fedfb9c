// take-1-to-3 and divisors against wrong solutions that are written out here, and what all the
// exercises share: reading a case, running one, and telling which exercise code is for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runOne } from '../../src/check/check.js';
import { EXERCISES } from '../../src/check/exercises/index.js';
import { readCode } from '../../src/check/hosts/command/index.js';
import { LANGUAGES } from '../../src/check/languages/index.js';
import { exerciseMisspeltIn, exercisesIn, functionNameFor } from '../../src/check/source/naming.js';
import { range } from '../support/plain.js';
import { checked, fixedCases, pretend, say, settingsOf, worded } from './pretend.js';

const { 'take-1-to-3': TAKE, divisors: DIVISORS, nim: NIM, squares: SQUARES } = EXERCISES;
const MAX = 2 ** 31 - 1;
const takeWins = (n) => n % 4 !== 0;
const isEven = (n) => n % 2 === 0;

const parseCase = (exercise, text) => exercise.shape.parse(exercise, text);

const guesses = (sizes, wins) =>
  sizes.flatMap((size) => [true, false].map((guess) => (n) => (n < size ? wins(n) : guess)));

const FAMILIES = [
  [
    TAKE,
    takeWins,
    {
      'a table ends': guesses([...range(3, 9).map((k) => 10 ** k), 134_882_061, MAX - 3], takeWins),
      'the index wraps': [101, 1001, 1002, 10_001, 65_535, 1e6 + 1, 1e9 + 7].map(
        (size) => (n) => takeWins(n % size),
      ),
      'n is cut to a signed type': range(8, 31).map(
        (bits) => (n) => ((n << (32 - bits)) >> (32 - bits)) % 4 > 0,
      ),
      'n passes through a float': [
        (n) => takeWins(Math.fround(n)),
        (n) => !Number.isInteger(Math.fround(n / 4)),
        ...range(4, 9).map((digits) => (n) => takeWins(Number(n.toPrecision(digits)))),
        ...range(4, 9).map((k) => (n) => Math.abs(n / 4 - Math.round(n / 4)) > (n / 4) * 10 ** -k),
      ],
      'a sum overflows': [
        (n) => ((n + 4) | 0) % 4 > 0,
        (n) => [0, 1, 2].includes(((n + 3) | 0) % 4),
        (n) => (((n + 1) | 0) >> 2) * 4 === n + 1 || ((n + 1) | 0) % 4 > 1,
        (n) => ((n * 2) | 0) % 8 > 0,
        (n) => ((n * 25) | 0) % 100 !== 0,
      ],
      'only some digits are read': range(1, 9).map(
        (digits) => (n) => takeWins(Number(`${n}`.slice(0, digits))),
      ),
      'only powers are tried': [(n) => n < 4 || (n > 500 ? (n & (n - 1)) !== 0 : takeWins(n))],
    },
  ],
  [
    DIVISORS,
    isEven,
    {
      'a table ends': guesses(range(2, 999), isEven),
      'the last cell is never filled': [(n) => n < 1000 && isEven(n)],
      'the index wraps': range(1, 499).map((half) => (n) => isEven(n % (2 * half + 1))),
    },
  ],
];

for (const [exercise, wins, families] of FAMILIES) {
  const asked = await fixedCases(exercise, wins);
  for (const [family, members] of Object.entries(families))
    test(`${exercise.id}: no member passes: ${family}`, () => {
      const passes = (answer) => asked.some((cases) => cases.every((n) => answer(n) === wins(n)));
      assert.deepEqual(
        members.flatMap((answer, at) => (passes(answer) ? at : [])),
        [],
      );
    });
}

/** A learner's table for divisors, which tries x from `first` while `goesOn`. */
const dividing =
  (first, goesOn, seed = [false, false]) =>
  (n) => {
    const wins = [...seed];
    for (let i = seed.length; i <= n; i++) {
      wins[i] = false;
      for (let x = first; goesOn(x, i); x++) wins[i] ||= i % x === 0 && !wins[i - x];
    }
    return wins[n];
  };

const IDEAS = [
  [TAKE, 'mod-3', 3, (n) => n % 3 !== 0],
  [TAKE, 'inverted', 1, (n) => n % 4 === 0],
  [TAKE, 'parity', 2, (n) => n % 2 === 1],
  [TAKE, 'only-squares', 5, (n) => n <= 3],
  [TAKE, 'always-true', 4, () => true],
  [DIVISORS, 'inverted', 1, (n) => n % 2 === 1],
  [DIVISORS, 'whole-pile', 1, dividing(1, (x, i) => x <= i, [false])],
  [DIVISORS, 'whole-pile', 3, dividing(1, (x, i) => x <= i)],
  [DIVISORS, 'without-one', 2, dividing(2, (x, i) => x < i)],
  [DIVISORS, 'early-stop', 2, dividing(1, (x, i) => x < i / 2)],
  [DIVISORS, 'early-stop', 2, dividing(1, (x, i) => x < i >> 1)],
  [DIVISORS, 'one-wins', 1, dividing(1, (x, i) => x < i, [false, true])],
  [DIVISORS, 'last-cell', 2, () => false],
];

for (const [exercise, diagnosis, n, solution] of IDEAS)
  test(`${exercise.id}: ${diagnosis} is found, first wrong at ${n}`, async () => {
    const report = await checked(exercise, solution);
    assert.deepEqual([report.verdict, report.n, report.diagnosis], ['wrong', n, diagnosis]);
    assert.doesNotMatch(say.text(report.advice), /[{}]|square/);
  });

test('a float and an overflow are wrong at the first n that shows them', async () => {
  assert.equal((await checked(TAKE, (n) => takeWins(Math.fround(n)))).n, 2 ** 24 + 1);
  const report = await checked(TAKE, (n) => ((n + 4) | 0) % 4 > 0);
  assert.equal(report.n, MAX - 2);
  assert.match(say.text(report.advice), /overflows/);
});

test('a table is too slow long before it is large, however quickly it is filled', async () => {
  for (const secondsEach of [1e-9, 1e-8, 1e-6]) {
    let largest = 0;
    const table = (n) => {
      largest = Math.max(largest, n);
      return n * secondsEach;
    };
    const report = await checked(TAKE, takeWins, table);
    assert.deepEqual([report.verdict, report.n], ['timeout', largest]);
    assert.ok(largest <= 2 ** 26, `${largest}`);
    assert.match(say.text(report.advice), /look for a pattern/);
    assert.doesNotMatch(say.text(report.advice), /multiple|\b4\b/);
    await runOne(pretend(TAKE, takeWins, table), settingsOf(TAKE), MAX);
    assert.ok(largest <= 2 ** 26, `${largest}`);
  }
  for (const kind of ['stack', 'memory']) {
    const report = await checked(TAKE, (n) => (n > 9000 ? kind : takeWins(n)));
    assert.equal(report.verdict, 'timeout');
    assert.match(say.text(report.headline), new RegExp(`^Too slow.*${kind}`));
  }
});

test('a busy machine does not make the pattern too slow', async () => {
  let asked = 0;
  for (const every of [2, 3, 5]) {
    const seen = new Set();
    const stall = (n) => (!seen.has(n) && seen.add(n) && ++asked % every === 0 ? 2 : 0);
    assert.equal((await checked(TAKE, takeWins, stall)).verdict, 'right');
  }
});

test('one case is run, and reported as a check would', async () => {
  const ran = async (exercise, answer, input) =>
    worded(
      exercise,
      await runOne(
        pretend(exercise, () => answer),
        settingsOf(exercise),
        input,
      ),
    );
  const lost = await ran(NIM, false, [1, 2, 3]);
  assert.deepEqual(
    [lost.verdict, lost.n, lost.got, lost.expected],
    ['right', [1, 2, 3], false, false],
  );
  assert.equal(say.text(lost.headline), 'Right at piles = [1, 2, 3]: your code says false.');
  const far = await ran(TAKE, false, MAX);
  assert.deepEqual([far.verdict, far.n, far.got, far.expected], ['wrong', MAX, false, true]);
  const crashed = await ran(NIM, 'bounds', [7]);
  assert.equal(say.text(crashed.headline), 'Out of bounds at piles = [7].');
  assert.doesNotMatch(say.text(crashed.advice), /\bn\b/);
  assert.doesNotMatch(say.text((await ran(SQUARES, 'timeout', 900)).advice), /before it/);
});

test('a case is read as people type it, and held to the exercise', () => {
  assert.equal(parseCase(TAKE, '2^31 - 1'), MAX);
  for (const text of ['1 2 3', '[1,2,3]', 'piles = [1, 2, 3]'])
    assert.equal(NIM.shape.programInput(parseCase(NIM, text)), '3\n1 2 3');
  const refused = [
    [DIVISORS, '0', /from 1 to 1,000/],
    [DIVISORS, '1001', /limit of 1,000/],
    [NIM, '1 8', /limit of 7/],
    [NIM, '1 0', /from 1 to 7/],
    [NIM, '-1', /least is 1/],
    [NIM, '1 1 1 1 1 1 1 1', /8 numbers/],
    [NIM, '', /empty/],
  ];
  for (const [exercise, text, why] of refused) assert.throws(() => parseCase(exercise, text), why);
});

test('code is for the exercise whose function it has, outside its comments and strings', async () => {
  const read = (language, source) => readCode(source, LANGUAGES[language]);
  const python = (source) => read('python', source);
  for (const [language, source] of Object.entries({
    python: '# like nimGame(piles)\ndef canWinNim(n): "divisorGame(n)"',
    javascript: 'const canWinNim = (n) => /nimGame(")/.test(`divisorGame()`) // nimGame()',
    cpp: 'int a = 1\'000; bool canWinNim(int n) { return 1\'000 + *R"(" nimGame()"; }',
    java: 'class A { String s = """\n nimGame()"""; boolean canWinNim(int n) {} }',
    c: '/* nimGame() */ bool canWinNim(int n) { @ not C at all',
  }))
    assert.deepEqual(exercisesIn(await read(language, source)), [TAKE], language);
  assert.equal(exerciseMisspeltIn(await python('def divisor_game(n): pass')), DIVISORS);
  assert.equal(exerciseMisspeltIn(await python('def canWinNm(n): pass')), TAKE);
  assert.equal(exerciseMisspeltIn(await python('def solve(n): pass')), undefined);
  const listing = await python('def winnerSquareGame(n): pass');
  assert.equal(functionNameFor(DIVISORS, listing), 'winnerSquareGame');
  assert.equal(functionNameFor(NIM, listing), 'nimGame');
});
