// Which exercise `stone-game check` sets, and what its flags mean there.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, report, saved, script } from './command.js';

const nim = saved(
  'nim.js',
  'const nimGame = (piles) => piles.splice(0).reduce((a, b) => a | b) > 0',
);
const TWO = 'function divisorGame(n) { return n % 2 === 0 }\nfunction canWinNim(n) { return true }';

test('the exercise is that of the function, and a list is the n of the JSON', async () => {
  const { code, n, expected, got, diagnosis } = await report([nim]);
  assert.deepEqual([code, n, expected, got, diagnosis], [1, [1, 1], false, true, 'any-pile']);
});

test('a misspelt function is named, with the one that it is nearest to', async () => {
  const { verdict, message } = await report([saved('slip.js', 'function divisorsGame(n) {}')]);
  assert.equal(verdict, 'invalid');
  assert.match(message, /no divisorGame.*but there is divisorsGame/);
  assert.match((await report([saved('none.js', 'function f(n) {}')])).message, /nimGame \(nim\)/);
  assert.match((await report([nim, '--exercise=divisors'])).message, /nimGame belongs to another/);
});

test('of several functions, --exercise chooses, and without it the file is refused', async () => {
  const both = saved('both.js', `${TWO}\nfunction winnerSquareGame(n) { return true }`);
  assert.equal((await report([both, '--exercise', 'divisors'])).checked, 1000);
  const { code, stderr } = await check([both]);
  assert.equal(code, 2);
  assert.match(stderr, /winnerSquareGame \(squares\)\. Choose one with --exercise/);
});

test('a player may have winnerSquareGame as its helper, and takes a teacher’s rules', async () => {
  const player = saved(
    'player.js',
    'const winnerSquareGame = (n) => n % 4 > 0;\nconst winningMove = (n) => (winnerSquareGame(n) ? n % 4 : 0);',
  );
  const flags = ['--moves=1-3', '--limit=50'];
  const { code, stderr } = await check([player, ...flags]);
  assert.equal(code, 2);
  assert.match(stderr, /winningMove \(square-move\)\. Choose one with --exercise/);
  assert.equal((await report([player, ...flags, '--exercise=square-move'])).verdict, 'right');
  const { n, got, expected } = await report([player, '--exercise=square-move']);
  assert.deepEqual([n, got, expected], [2, 2, 0]);
});

test('a variable that is called winningMove does not make code a player', async () => {
  const body = 'let winningMove = n % 4; return winningMove > 0';
  const file = saved('variable.js', `function winnerSquareGame(n) { ${body} }`);
  assert.equal((await report([file, '--moves=1-3', '--limit=50'])).verdict, 'right');
});

test('a flag without effect is named, and so are the cases that are left out', async () => {
  const cases = saved('some.txt', '1 true\n2 false\n7 false\n9 true\n');
  const { code, stderr } = await check([cases, '--timeout=1', '--thorough', '--limit=5']);
  assert.equal(code, 0);
  assert.match(stderr, /--timeout has no effect.*--thorough has no effect.*Left out 2 of 4 cases/s);
  assert.match((await check([nim, '--count-first'])).stderr, /--count-first has no effect/);
  assert.equal((await check([cases])).stderr, '');
});

test('an exercise may be given the rules that it has already', async () => {
  const flags = ['--exercise=divisors', '--moves=divisors'];
  assert.equal((await report([saved('two.js', TWO), ...flags])).verdict, 'right');
});

test('what has no meaning is refused, with the reason', async () => {
  const refusals = [
    [[saved('two.js', TWO)], /canWinNim \(take-1-to-3\), divisorGame \(divisors\)\. Choose one/],
    [[nim, '--exercise', 'nym'], /--exercise: "nym" is not one of take-1-to-3, divisors/],
    [[nim, '--misere'], /--misere does not go with nimGame \(nim\), which has its own rules/],
    [[nim, '--exercise=divisors', '--moves=1-3'], /--moves does not go with divisorGame/],
    [[nim, '--limit=8'], /--limit: "8" is past the limit of 7/],
    [[saved('cases.txt', '1 true'), '--exercise=nim'], /one n in each, and nim has several piles/],
    [[saved('cases.txt', '1 true'), '--exercise=square-move'], /square-move asks for a move/],
    [[saved('nim.txt', 'def nimGame(piles): pass')], /not a language that check runs/],
  ];
  for (const [args, why] of refusals) {
    const { code, stderr } = await check(args);
    assert.equal(code, 2, `${args}`);
    assert.match(stderr, why);
  }
});

test('a program is given the count of the piles, and then the piles', async () => {
  const body = 'read count; read piles; set -- $piles; [ $# = $count ] && echo $(($1 != $2 + 0))';
  const { n, diagnosis } = await report(['--exercise=nim', '--', script('two-piles', body)]);
  assert.deepEqual([n, diagnosis], [[1, 1, 1], 'some-piles']);
});

test('a file of answers is judged by the exercise’s rules', async () => {
  const answers = saved('answers.txt', '2147483644 false\n2147483647 false\n');
  const { n, checked } = await report([answers, '--exercise=take-1-to-3']);
  assert.deepEqual([n, checked], [2147483647, 1]);
});
