// The checker alone, with solutions that are plain functions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { answerIn } from '../../src/check/asking/replies.js';
import { check } from '../../src/check/check.js';
import { cousinOf } from '../../src/check/exercises/cousins.js';
import { EXERCISES } from '../../src/check/exercises/index.js';
import { scoreOf } from '../../src/check/report/report.js';
import { checkRules } from '../../src/lib/rules.js';
import { anyRules, plainMoves, plainOutcomes, range } from '../support/plain.js';
import { checked, pretend, SLOW, say, settingsOf } from './pretend.js';
import { capped, LIMIT, TRUTH } from './wrong.js';

const { squares } = EXERCISES;

const judged = (answerFor, options = {}, limit = 600, secondsAt = () => 0) =>
  checked({ ...cousinOf(checkRules(options)), limit }, answerFor, secondsAt);

/** A learner's table, from its first entries and its rule for the next. */
const dp = (seed, rule, moves) => (n) => {
  const wins = [...seed];
  for (let i = seed.length; i <= n; i++)
    wins[i] = rule(plainMoves(i, moves).map((move) => wins[i - move]));
  return wins[n];
};
const some = (next) => next.includes(false);
const right = dp([false], some);
const largest = (next) => !next.at(-1);

const MISTAKES = [
  ['greedy', 8, dp([false], largest), /largest square.*takes 4 and leaves 4/],
  ['mod-5', 25, (n) => ![0, 2].includes(n % 5), /mod 5/],
  ['only-squares', 3, (n) => Number.isInteger(Math.sqrt(n)), /only squares/],
  ['parity', 4, (n) => n % 2 === 1, /odd or even/],
  ['parity', 1, (n) => n % 2 === 0, /odd or even/],
  ['zero-wins', 1, dp([true], some), /empty pile/],
  ['inverted', 1, (n) => !right(n), /opposite/],
  ['strict-bound', 1, (n) => n > 0 && right(n - 1), /k \* k < i/],
  ['every-move', 4, dp([false], (next) => !next.includes(true)), /every move/],
  ['short-loop', 1, dp([false], (next) => some(next.slice(0, -1))), /one short/],
  ['normal-play', 1, right, /misère/, { misere: true }],
  ['original-game', 2, right, /original game/, { moves: [1, 2] }],
  ['greedy', 5, dp([false], largest, [1, 3, 4]), /largest move/, { moves: [1, 3, 4] }],
];

for (const [diagnosis, n, solution, words, rules] of MISTAKES)
  test(`${diagnosis} is found, first wrong at ${n}`, async () => {
    const report = await judged(solution, rules);
    assert.deepEqual([report.verdict, report.n, report.diagnosis], ['wrong', n, diagnosis]);
    assert.match(say.text(report.advice), words);
  });

test('under any rules, one wrong answer is found, with no idea named for it', () =>
  fc.assert(
    fc.asyncProperty(anyRules, fc.integer({ min: 1, max: 500 }), async (rules, wrongAt) => {
      const truth = plainOutcomes(600, rules);
      assert.equal((await judged((n) => truth[n], rules)).verdict, 'right');
      const report = await judged((n) => truth[n] !== (n === wrongAt), rules);
      assert.deepEqual([report.n, report.expected], [wrongAt, truth[wrongAt]]);
      assert.notEqual(report.isSmallest, false);
      assert.doesNotMatch(say.text(report.reason), /[{}]/);
      // With a few moves, a single slip can be just what an idea gives.
      if (typeof rules.moves === 'string') assert.equal(report.diagnosis, undefined);
    }),
    { numRuns: 40, seed: 1510 },
  ));

test('the reason names the move that wins, or the piles that the moves leave', async () => {
  const reasonAt = async (wrongAt) =>
    say.text((await judged((n) => right(n) !== (n === wrongAt))).reason);
  assert.equal(await reasonAt(7), '7 loses: Alice can only take 1 or 4, and Bob wins from 6 or 3.');
  assert.equal(await reasonAt(9), '9 wins: Alice takes 9 and leaves Bob 0, where he has no move.');
  assert.equal(await reasonAt(4), '4 wins: Alice takes 4 and leaves Bob 0, where he has no move.');
});

const asPython = (n) => 0.3 * (n / LIMIT) ** 1.5;
const judgedInFull = (answerFor, secondsAt = asPython) => judged(answerFor, {}, LIMIT, secondsAt);
const firstWrongOf = (wins) => wins.findIndex((answer, n) => answer !== TRUTH[n]);

test('capped moves are wrong at their smallest n, however slow the machine', async () => {
  assert.deepEqual([capped(99), capped(300)].map(firstWrongOf), [10_007, 91_997]);
  for (const root of [23, 64, 99, 150, 200, 255, 280, 295, 300, 307, 314]) {
    const wins = capped(root);
    const report = await judgedInFull(
      (n) => wins[n] === 1,
      () => 4,
    );
    assert.equal(report.n, firstWrongOf(wins), `${root}`);
  }
});

test('a table of any size is wrong at the first n that shows it', async () => {
  for (const size of [1000, 4321, 50_005, 77_777])
    for (const past of [true, false, 'exception']) {
      const answerFor = (n) => (n > size ? past : TRUTH[n] === 1);
      const first = range(size, LIMIT).find((n) => answerFor(n) !== (TRUTH[n] === 1));
      assert.equal((await judgedInFull(answerFor)).n, first, `${size} ${past}`);
    }
});

test('a failure is called the smallest only if every n below it was asked', async () => {
  for (const wrongFrom of [700, 60_000]) {
    const asked = new Set();
    const report = await judgedInFull((n) => asked.add(n) && (TRUTH[n] === 1) !== n >= wrongFrom);
    const isSmallest = range(1, wrongFrom - 1).every((n) => asked.has(n));
    assert.deepEqual([report.n, report.isSmallest], [wrongFrom, isSmallest]);
    assert.equal(isSmallest, wrongFrom === 700);
  }
});

const isRight = (n) => TRUTH[n] === 1;
const slipsOnce = (n) => isRight(n) !== (n === 87_654);

test('slow code is asked the same cases, however slow it is', async () => {
  const askedAt = async (pace) => (await judgedInFull(isRight, pace)).answers.map((a) => a.input);
  const fixed = await askedAt(SLOW);
  for (const pace of [asPython, (n) => asPython(n) / 100, () => 1e-3])
    assert.deepEqual(await askedAt(pace), fixed);
});

test('code that keeps its table is asked every n, and so is any code if the check is thorough', async () => {
  const quick = () => 1e-5;
  const all = await judgedInFull(isRight, quick);
  assert.deepEqual([all.checked, all.canAskMore], [LIMIT, false]);
  const slip = await judgedInFull(slipsOnce, quick);
  assert.deepEqual([slip.n, slip.isSmallest], [87_654, true]);

  assert.equal((await judgedInFull(slipsOnce)).canAskMore, true);
  const thorough = settingsOf(squares, { isThorough: true });
  assert.equal((await check(pretend(squares, slipsOnce, asPython), thorough)).input, 87_654);
});

test('a constant scores nothing, and slow code gets part marks', async () => {
  const score = async (...solution) => scoreOf((await checked(...solution)).groups);
  const lateWinner = cousinOf(checkRules({ moves: [700] }));
  for (const exercise of [...Object.values(EXERCISES), lateWinner])
    for (const constant of [true, false])
      assert.equal(await score(exercise, () => constant), 0, exercise.id);
  const slowFrom = (size) => (n) => (n < size ? 1 : 60);
  assert.equal(await score(squares, isRight, slowFrom(60)), 1 / 3);
  assert.equal(await score(squares, isRight, slowFrom(6000)), 2 / 3);
  assert.equal(await score(squares, isRight, SLOW), 1);
});

test('only code that seems to have no cache is told to add one', async () => {
  const adviceFrom = async (size) =>
    say.text((await judgedInFull(isRight, (n) => (n < size ? n / size : 60))).advice);
  assert.match(await adviceFrom(60), /in a cache or a table/);
  assert.doesNotMatch(await adviceFrom(6000), /cache/);
});

test('code is adapted only after a failure, and only what still fails is reported', async () => {
  const shallow = (n) => (n > 4000 ? 'stack' : isRight(n));
  async function checkedWith(written, adapted) {
    const [solution, failures] = [pretend(squares, written, SLOW), []];
    solution.executable.adapt = async ({ kind }) =>
      failures.push(kind) && pretend(squares, adapted, SLOW).executable;
    const { verdict, input } = await check(solution, settingsOf(squares));
    return [verdict, input, failures];
  }
  assert.deepEqual(await checkedWith(isRight, shallow), ['right', undefined, []]);
  assert.deepEqual(await checkedWith(shallow, isRight), ['right', undefined, ['stack']]);
  const wins = capped(300);
  assert.deepEqual(await checkedWith(shallow, (n) => wins[n] === 1), ['wrong', 91_997, ['stack']]);
});

test('running out of memory on an extra case is no fault, unless it happens alone too', async () => {
  let hasFailed = false;
  const leaky = (n) => {
    if (n !== 580 || hasFailed) return isRight(n);
    hasFailed = true;
    return 'memory';
  };
  assert.equal((await judged(leaky)).verdict, 'right');
  assert.equal((await judged((n) => (n === 555 ? 'timeout' : TRUTH[n] === 1))).n, 555);
});

test('a program’s answer is the end of what it prints', () => {
  const outputs = {
    'True\r\n': 'true',
    'n? 0': 'false',
    'debug 1\nNO\n\n': 'false',
    'Case #1: First': 'true',
    Bob: 'false',
    L: 'false',
    '7 loses': 'false',
    'Alice wins': 'true',
    'Bob wins!': 'false',
    'n? Alice loses.': 'false',
    'The second player loses': 'true',
    'Player 2 wins': 'false',
    'Carol wins': 'value',
    10: 'value',
    '-1': 'value',
    untrue: 'value',
    ' \n': 'silent',
  };
  for (const [output, kind] of Object.entries(outputs))
    assert.equal(answerIn(output).kind, kind, output);
});
