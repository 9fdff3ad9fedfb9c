// The judge alone, with solutions that are plain functions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { SQUARES } from '../../src/check/exercises.js';
import { answerIn } from '../../src/check/inbox.js';
import { judge } from '../../src/check/judge.js';
import { checkRules } from '../../src/lib/rules.js';
import { anyRules, plainMoves, plainOutcomes, range } from '../support/plain.js';
import { pretend, say } from './pretend.js';
import { capped, LIMIT, TRUTH } from './wrong.js';

function judged(answerFor, options = {}, limit = 600, secondsAt = () => 0) {
  const exercise = { ...SQUARES, rules: checkRules(options), limit };
  return judge(pretend(answerFor, secondsAt), { exercise, secondsFor: () => 5 });
}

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
      assert.deepEqual(
        [report.n, report.expected, report.checked],
        [wrongAt, truth[wrongAt], wrongAt - 1],
      );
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

test('a verdict claims just what was asked', async () => {
  for (const wrongFrom of [700, 60_000, Infinity]) {
    const asked = new Set();
    const report = await judgedInFull((n) => asked.add(n) && (TRUTH[n] === 1) !== n >= wrongFrom);
    const last = Math.min(wrongFrom - 1, LIMIT);
    const untried = range(1, last).filter((n) => !asked.has(n));
    const scope = say.text(report.scope);
    assert.equal(/smallest/.test(scope), !untried.length, scope);
    if (wrongFrom === 700) continue;
    assert.ok(scope.includes(`to ${say.text(untried[0] - 1)}`), scope);
    assert.ok(scope.includes(`${say.text(untried.length)} untried`), scope);
  }
});

test('code that keeps its table is asked every n', async () => {
  const quick = () => 5e-5;
  const report = await judgedInFull((n) => TRUTH[n] === 1, quick);
  assert.equal(say.text(report.scope), 'They were every n from 1 to 100,000.');
  const slip = await judgedInFull((n) => (TRUTH[n] === 1) !== (n === 87_654), quick);
  assert.equal(slip.n, 87_654);
  assert.match(say.text(slip.scope), /It is the smallest/);
});

test('running out of memory on a spare case is no fault, unless it happens alone too', async () => {
  let asked = 0;
  const leaky = (n) => (++asked === 580 ? 'memory' : TRUTH[n] === 1);
  assert.equal((await judged(leaky)).verdict, 'right');
  assert.equal((await judged((n) => (n === 555 ? 'timeout' : TRUTH[n] === 1))).n, 555);
});

test('a program’s answer is the last word that it prints', () => {
  const outputs = {
    'True\r\n': 'true',
    'n? 0': 'false',
    'debug 1\nNO\n\n': 'false',
    'Case #1: First': 'true',
    Bob: 'false',
    L: 'false',
    '7 loses': 'false',
    'Bob wins': 'value',
    10: 'value',
    '-1': 'value',
    untrue: 'value',
    ' \n': 'silent',
  };
  for (const [output, kind] of Object.entries(outputs))
    assert.equal(answerIn(output).kind, kind, output);
});
