// Explore, Tree, Play and Quiz, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { commentary, remarks } from '../../src/figure/modes/play/commentary.js';
import { rateMove } from '../../src/figure/modes/play/game.js';
import { resultLink } from '../../src/figure/modes/quiz/hand-in.js';
import { Machine } from '../support/machine.js';
import {
  anyRules,
  forAll,
  plainAnalysis,
  plainMoves,
  plainOutcomes,
  range,
} from '../support/plain.js';

const written = ({ moves, misere }) => ({
  moves: String(moves.join?.(', ') ?? moves),
  misere: String(misere),
});
const outcomes = ({ picture }, last) =>
  range(0, last)
    .map((n) => picture.grid.look(n).outcome[0])
    .join('');
const events = (machine, name) =>
  machine.emitted.filter(([type]) => type === name).map(([, detail]) => detail);

test('the verdict names the largest winning move, and follows the rules and the players', () => {
  const cases = [
    { n: '0' },
    { n: '7' },
    { n: '8' },
    { n: '9' },
    {},
    { n: '0', misere: '' },
    { n: '7', players: 'Red, Blue' },
  ];
  assert.deepEqual(
    cases.map((attributes) => new Machine(attributes).status),
    [
      'Alice loses: she has no move.',
      'Alice loses whatever she takes.',
      'Alice wins by taking 1.',
      'Alice wins by taking 9.',
      'Alice wins by taking 9.',
      'Alice wins: she has no move.',
      'Red loses whatever Red takes.',
    ],
  );
  assert.deepEqual(new Machine({ n: '7' }).scene.explanation.outcomeOf(1), {
    take: 1,
    leaves: 6,
    wins: false,
    reply: 4,
  });
});

test("a line of play keeps the mover's name, and stays in the mode that it belongs to", () => {
  const machine = new Machine({ played: '9' });
  assert.equal(machine.status, 'with 20 left, Bob loses whatever he takes.');
  assert.equal(machine.open('tree').scene.path.at(-1).position, 29);
  assert.equal(machine.open('play').status, 'Alice (you) to move: 29 stones left.');
  assert.equal(machine.open('explore').status, 'with 20 left, Bob loses whatever he takes.');
  assert.equal(machine.act('pick', 20).status, 'Alice loses whatever she takes.');
});

test('a list of moves has its period marked, and any n to 10^15 its verdict', () => {
  const small = new Machine({ moves: '2 4 7' });
  assert.deepEqual(small.picture.grid.band, [4, 6]);
  assert.match(small.svg, /From 4 on, the outcomes repeat every 3\./);
  // Baekjoon 9660, and LeetCode 292, whose losses are the multiples of 4.
  assert.match(new Machine({ moves: '1 3 4', n: '1e12' }).status, /^Alice wins/);
  for (const mode of ['explore', 'tree'])
    assert.deepEqual(
      ['1e15', '999999999999999'].map((n) => new Machine({ moves: '1-3', n, mode }).status),
      ['Alice loses whatever she takes.', 'Alice wins by taking 3.'],
    );
  const endless = new Machine({ moves: '1, 20000000', n: '1e9' });
  assert.match(endless.alert, /No period could be proved.* 10,000,000/);
  assert.deepEqual([endless.remedy().alert, endless.attributes.n], ['', '10000000']);
});

test('a proof has every move of the loser and one winning reply, by a plain DP', () => {
  forAll(
    200,
    fc.nat(300),
    anyRules,
    fc.array(fc.constantFrom('ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowUp')),
    (n, rules, keys) => {
      const { root, path, takes } = new Machine({
        mode: 'tree',
        n: String(n),
        ...written(rules),
      }).keys(...keys).scene;
      const wins = plainOutcomes(n, rules);
      const check = ({ position, winning, moves, children }) => {
        const legal = plainMoves(position, rules.moves);
        assert.deepEqual([winning, moves], [wins[position], legal]);
        assert.ok(
          children.every(
            (child) => legal.includes(position - child.position) && child.winning !== winning,
          ),
        );
        if (children.length) assert.equal(children.length, winning ? 1 : Math.min(legal.length, 7));
        children.forEach(check);
      };
      check(root);
      assert.equal(
        path.at(-1).position,
        takes.reduce((left, take) => left - take, n),
      );
    },
  );
});

test('a tree stays small at any n, along any line', () => {
  const size = ({ children }) => children.reduce((sum, child) => sum + size(child), 1);
  const cases = [
    { n: '1e6' },
    { n: '522121', played: '1 1 1 1' },
    { n: '1e6', moves: '1', played: '1 '.repeat(5000) },
  ];
  for (const attributes of cases)
    assert.ok(size(new Machine({ mode: 'tree', ...attributes }).scene.root) < 80);
});

test('the solver never loses a won game against random play', () => {
  const anyPiles = fc.array(fc.nat(60), { minLength: 1, maxLength: 4 });
  forAll(150, anyPiles, anyRules, fc.infiniteStream(fc.nat()), (sizes, rules, dice) => {
    const piles = rules.misere ? sizes.slice(0, 1) : sizes;
    const { nim, winning } = plainAnalysis(60, rules);
    const firstWins = rules.misere
      ? winning[piles[0]]
      : piles.reduce((sum, size) => sum ^ nim[size], 0) !== 0;
    const machine = new Machine({
      mode: 'play',
      piles: piles.join(', '),
      side: firstWins ? 'bob' : 'alice',
      ...written(rules),
    });
    while (!machine.wait().scene.over) {
      const legal = machine.scene.piles.flatMap((size, pile) =>
        plainMoves(size, rules.moves).map((take) => [pile, take]),
      );
      const [pile, take] = legal[dice.next().value % legal.length];
      const { attributes } = machine;
      assert.deepEqual(
        machine.act('choose', pile).act('take', take).wait().keys('u').attributes,
        attributes,
      );
      assert.equal(machine.act('choose', pile).act('take', take).alert, '');
    }
    const winner = firstWins ? 'Alice' : 'Bob';
    assert.match(machine.status, /^You lost\./);
    assert.ok(events(machine, 'end').every((detail) => detail.winner === winner));
  });
});

test('a lost game names the slip, and its result stands when sides change', () => {
  const machine = new Machine({ mode: 'play', n: '8' });
  const said = () =>
    commentary(machine.scene, machine.state.passing).map(machine.say.text).join(' ');
  assert.deepEqual(
    [1, 4].map((take) => rateMove(machine.scene, [8], { pile: 0, take })),
    [
      { wins: true, length: 5 },
      { wins: false, length: 2 },
    ],
  );
  machine.act('take', 4);
  assert.equal(said(), 'Bob is taking 4…');
  const result = () => [machine.status, ...remarks(machine.scene).map(machine.say.text)];
  machine.wait();
  assert.deepEqual(result(), [
    'You lost. You have no move left.',
    'At 8, you could have won by taking 1 instead of 4.',
  ]);
  machine.set({ side: 'bob' });
  assert.deepEqual(result(), [
    'You won! Alice has no move left.',
    'At 8, Alice could have won by taking 1 instead of 4.',
  ]);
});

test('a typed move is taken whole, or refused with the reason', () => {
  const typing = (n, ...keys) => new Machine({ mode: 'play', n }).keys(...keys).wait();
  assert.equal(typing('29', '1', '6').attributes.played, '16');
  for (const [machine, reason] of [
    [typing('13', '1', '6'), 'You cannot take 16 from 13 stones.'],
    [typing('29', '4', '9'), 'You cannot take 49 from 29 stones.'],
    [typing('29', '5', 'Enter'), 'The rules do not allow taking 5.'],
  ])
    assert.deepEqual([machine.attributes.played, machine.alert], [undefined, reason]);
});

test('hints do not depend on what was explored before', () => {
  const fresh = new Machine({ mode: 'play', n: '1300000', hints: '' });
  const explored = new Machine({ n: '1300000', color: 'remoteness', hints: '' })
    .send({ type: 'solve' })
    .open('play');
  const hintOf = ({ scene }) => rateMove(scene, scene.piles, { pile: 0, take: 1 });
  assert.deepEqual(hintOf(explored), hintOf(fresh));
});

test('several piles and misère, in either order, come with an offer to drop one', () => {
  const typed = new Machine({ mode: 'play', misere: '' }).type('piles', '3 4');
  assert.deepEqual(typed.remedy().attributes, { mode: 'play', piles: '3, 4' });
  const switched = new Machine({ piles: '3 4', misere: '' }).open('play');
  assert.deepEqual(
    [switched.state.settings.mode, switched.scene, switched.state.problems[0].remedies.length],
    ['play', null, 2],
  );
  assert.equal(switched.remedy().status, 'Alice (you) to move, in any one pile.');
});

test('the quiz fills the grid up to its question', () => {
  assert.equal(outcomes(new Machine({ mode: 'quiz', n: '8' }), 9), 'lwlwwlwluu');
});

test('set positions hide those that are yet to be asked, finish once, and make a link', () => {
  const homework = { mode: 'quiz', positions: '8 2 5' };
  const machine = new Machine(homework);
  assert.equal(outcomes(machine, 9), 'lwuwwuwluu');
  machine.keys('1', 'Enter', 'l', '1', 'Enter', 'l');
  assert.equal(machine.status, 'Finished: 2 of 3 right.');
  assert.deepEqual(events(machine, 'finish'), [
    { correct: 2, total: 3, answers: events(machine, 'answer') },
  ]);

  const address = resultLink(machine.attributes, 'https://example.org/course?week=3#stones');
  assert.match(address, /\?week=3&.*#stones$/);
  assert.equal(new Machine(homework, { address }).status, machine.status);
  assert.equal(
    new Machine({ ...homework, moves: 'cubes' }, { address }).attributes.answers,
    undefined,
  );
});

test('a look at other modes loses no game and no score', () => {
  const machine = new Machine({ n: '100', columns: '130' })
    .open('play')
    .act('take', 9)
    .open('quiz')
    .keys('l');
  assert.equal(machine.open('tree').open('play').scene.piles[0], 91);
  assert.deepEqual(machine.open('explore').act('pick', 3).open('quiz').scene.score, {
    right: 1,
    count: 1,
  });
  assert.equal(machine.attributes.columns, undefined);
});
