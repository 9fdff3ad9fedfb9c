// square-move against players that are written out here, with no help from the solver.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answerIn } from '../../src/check/asking/replies.js';
import { runOne } from '../../src/check/check.js';
import { cousinOf } from '../../src/check/exercises/cousins.js';
import { squareMove } from '../../src/check/exercises/square-move/index.js';
import { scoreOf } from '../../src/check/report/report.js';
import { checkRules } from '../../src/lib/rules.js';
import { range } from '../support/plain.js';
import { checked, fixedCases, pretend, say, settingsOf, worded } from './pretend.js';
import { LIMIT, pushed, TRUTH } from './wrong.js';

const SQUARES = range(1, 316).map((root) => root * root);
const ORDERS = ['find', 'findLast'];

/** Takes the first or the last move that leaves what it takes for a loss. */
const playerBy =
  (wins, order = 'find', moves = SQUARES) =>
  (n) =>
    moves[order]((move) => move <= n && !wins(n - move)) ?? 0;
const truthAt = (n) => TRUTH[n];
const [smallest, largest] = ORDERS.map((order) => playerBy(truthAt, order));

function plainWins(moves, misere, limit) {
  const wins = [];
  for (let n = 0; n <= limit; n++) {
    const legal = moves.filter((move) => move <= n);
    wins.push(legal.length ? legal.some((move) => !wins[n - move]) : misere);
  }
  return (n) => wins[n];
}

const under = (moves, misere) => ({
  ...cousinOf(checkRules({ moves, misere }), squareMove),
  limit: 600,
});

async function ranAt(n, answer, exercise = squareMove) {
  const solution = pretend(exercise, () => answer);
  return worded(exercise, await runOne(solution, settingsOf(exercise), n));
}

test('any winning move is right, at every n', async () => {
  const {
    verdict,
    checked: count,
    notes,
  } = await checked(squareMove, (n) => (n % 2 ? smallest(n) : largest(n)));
  assert.deepEqual([verdict, count, notes], ['right', LIMIT, []]);
});

test('one run gives the number that was returned, and the largest winning move', async () => {
  const { verdict, got, expected } = await ranAt(11, 1);
  assert.deepEqual([verdict, got, expected], ['right', 1, 9]);
});

test('each kind of move has a sentence of its own', async () => {
  const reasons = [
    [8, 1, 'From 8 you take 1. That leaves 7, where every move loses.'],
    [4, 4, 'From 4 you take 4. That leaves 0, and your opponent has no move.'],
    [7, 0, 'Every move from 7 loses, so the answer is 0.'],
    [8, 4, 'From 8 you take 4. That leaves 4, and your opponent takes 4 and wins. Taking 1 wins.'],
    [
      7,
      1,
      'From 7 you take 1. That leaves 6, and your opponent takes 4 and leaves you 2, where every move loses. Every move from 7 loses, so the answer is 0.',
    ],
    [8, 0, 'An answer of 0 says that no move wins from 8, but taking 1 wins.'],
    [8, 3, 'Taking 3 is not a legal move: from 8 you can only take 1 or 4. Taking 1 wins.'],
    [100, 98, 'Taking 98 from 100 is not a legal move. Taking 100 wins.'],
    [8, 9, 'You cannot take 9 from a pile of only 8. Taking 1 wins.'],
    [
      7,
      -1,
      'You cannot take a negative number of stones. Every move from 7 loses, so the answer is 0.',
    ],
  ];
  for (const [at, [n, take, words]] of reasons.entries()) {
    const { verdict, got, reason } = await ranAt(n, take);
    assert.deepEqual([verdict, got, say.text(reason)], [at < 3 ? 'right' : 'wrong', take, words]);
  }
});

test('false is not 0, and is named', async () => {
  const { verdict, got, headline, advice } = await ranAt(7, false);
  assert.deepEqual([verdict, got], ['wrong', 'false']);
  assert.equal(say.text(headline), 'Not a number of stones at n = 7: your code gives false.');
  assert.match(say.text(advice), /^True or false says who wins/);
});

test('a whole number is read from a function or a program, and anything else is named', () => {
  const returned = (text, kind = 'value') => ({ kind, text });
  const readings = [
    [returned('4.0'), 4],
    [returned('-0', 'number'), 0],
    [returned('2.5'), 'move.fraction'],
    [returned('None', 'none'), 'move.nothing'],
    [returned('undefined'), 'move.nothing'],
    [returned("'4'"), 'move.text'],
    [returned('[1, 4]'), 'move.other'],
    [answerIn('1\n'), 1],
    [answerIn('thinking\nHow many stones? 16\r\n'), 16],
    [answerIn('From 8, take 1 stone.'), 1],
    [answerIn('0.5'), 'move.fraction'],
    [answerIn('True'), 'move.boolean'],
    [answerIn('Alice wins'), 'move.other'],
  ];
  for (const [told, meaning] of readings) {
    const { answer, reply } = squareMove.shape.read(told);
    assert.equal(answer ?? reply.advice.key, meaning, JSON.stringify(told));
  }
});

test('the common wrong ideas are named', async () => {
  const strict = pushed((root, to) => root * root < to);
  const ideas = [
    ['always-zero', () => 0],
    ['greedy', (n) => Math.floor(Math.sqrt(n)) ** 2],
    ['greedy', (n) => TRUTH[n] * Math.floor(Math.sqrt(n)) ** 2],
    ['pile-left', (n) => TRUTH[n] * (n - smallest(n))],
    ['root', (n) => Math.sqrt(smallest(n))],
    ['root', (n) => Math.sqrt(largest(n))],
    ['who-wins', truthAt],
    ['never-zero', (n) => smallest(n) || -1],
    ['never-zero', (n) => largest(n) || 1],
    ['inverted', playerBy((n) => !TRUTH[n])],
    ['strict-bound', playerBy((n) => n === 0 || strict[n])],
    ['strict-bound', playerBy(plainWins(SQUARES, true, 100))],
    [undefined, (n) => (n === 30 ? 0 : smallest(n))],
  ];
  for (const [name, player] of ideas) {
    const { verdict, diagnosis, advice } = await checked(squareMove, player);
    assert.deepEqual([verdict, diagnosis], ['wrong', name]);
    if (name) assert.doesNotMatch(say.text(advice), /[{}]/);
  }
});

test('under a teacher’s rules, a plain DP is right and a constant scores 0', async () => {
  for (const moves of [[1, 3, 4], [2, 5], [20], SQUARES])
    for (const misere of [false, true]) {
      const exercise = under(moves, misere);
      const wins = plainWins(moves, misere, exercise.limit);
      for (const order of ORDERS)
        assert.equal((await checked(exercise, playerBy(wins, order, moves))).verdict, 'right');
      for (const constant of [0, 1, moves[0]])
        assert.equal(scoreOf((await checked(exercise, () => constant)).groups), 0);
    }
});

test('a teacher’s rules have their own sentences and mistakes', async () => {
  const stuck = under([2, 5], true);
  assert.equal(
    say.text((await ranAt(1, 0, stuck)).reason),
    'There is no move from 1, so the answer is 0.',
  );
  assert.match(
    say.text((await ranAt(6, 5, stuck)).reason),
    /has no move, and in misère play that wins/,
  );
  assert.equal((await checked(under('squares', true), smallest)).diagnosis, 'normal-play');
  assert.equal((await checked(under([1, 3, 4], false), smallest)).diagnosis, 'original-game');
});

const sample = (last, step) => range(1, Math.floor(last / step)).map((at) => at * step);
const inBothOrders = (wins, moves) => ORDERS.map((order) => playerBy(wins, order, moves));
/** The slip is in the helper that says who wins, or in the loop over the moves too. */
function withMoves(isKept) {
  const wins = pushed(isKept);
  const kept = SQUARES.filter((_, at) => isKept(at + 1));
  return [SQUARES, kept].flatMap((moves) => inBothOrders((n) => wins[n], moves));
}

const FAMILIES = {
  'the squares stop short': () =>
    sample(316, 5).flatMap((last) => withMoves((root) => root <= last)),
  'a square is missing': () => sample(100, 5).flatMap((lost) => withMoves((root) => root !== lost)),
  'only the largest squares are tried': () =>
    sample(316, 5).flatMap((tried) => {
      const wins = pushed((root, to) => root > Math.floor(Math.sqrt(to)) - tried);
      return inBothOrders((n) => wins[n]);
    }),
  'a table ends': () =>
    sample(90_000, 1000).flatMap((size) =>
      [0, 1].flatMap((cell) => inBothOrders((n) => (n < size ? TRUTH[n] : cell))),
    ),
  'the index wraps': () =>
    [1024, 10_000, 32_768, 65_536].flatMap((size) => inBothOrders((n) => TRUTH[n % size])),
  'the move is kept in a narrow type': () =>
    [8, 15, 16].flatMap((bits) => [smallest, largest].map((move) => (n) => move(n) % 2 ** bits)),
};

const isRightAt = (n, take) => (take ? SQUARES.includes(take) && TRUTH[n - take] === 0 : !TRUTH[n]);
const asked = await fixedCases(squareMove, smallest);

for (const [family, members] of Object.entries(FAMILIES))
  test(`no wrong player passes: ${family}`, () => {
    const passing = members().flatMap((player, at) => {
      const isWrongAt = (n) => !isRightAt(n, player(n));
      const isCaught = asked.every((cases) => cases.some(isWrongAt));
      return isCaught || !range(1, LIMIT).reverse().some(isWrongAt) ? [] : at;
    });
    assert.deepEqual(passing, []);
  });
