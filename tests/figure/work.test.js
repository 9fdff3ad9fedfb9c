// A reader's work is kept, a result is the reader's own, and nothing unseen decides what comes next.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { MODES } from '../../src/figure/modes/index.js';
import { resultLink } from '../../src/figure/modes/quiz/hand-in.js';
import { Machine } from '../support/machine.js';
import { forAll, plainMoves, range } from '../support/plain.js';

const PAGE = 'https://example.org/week3';
const HOMEWORK = { mode: 'quiz', positions: '7 8 25' };
const LINK = resultLink({ ...HOMEWORK, answers: '1 L L' }, PAGE);

test('a link shows its own answers, whatever the tag and the browser hold, and erases neither', () => {
  const { storage } = new Machine(HOMEWORK).keys('l');
  const tag = { ...HOMEWORK, positions: '7, 8, 25', answers: 'L 1 25' };
  const opened = new Machine(tag, { address: LINK, storage });
  assert.deepEqual([opened.status, opened.isScrolledTo], ['Finished: 0 of 3 right.', true]);
  assert.match(opened.svg, /&#10007; 8 stones: loses\. Right answer: take 1\./);
  assert.equal(new Machine(HOMEWORK, { storage }).attributes.answers, 'L');
});

test('answers are kept for their own quiz, and so is starting again', () => {
  const machine = new Machine(HOMEWORK).keys('l', '1', 'Enter');
  const reloaded = (tag) => new Machine(tag, { storage: machine.storage }).attributes.answers;
  assert.deepEqual([HOMEWORK, { ...HOMEWORK, misere: '' }].map(reloaded), ['L 1', undefined]);
  machine.type('positions', '1 2').type('positions', '7 8 25');
  assert.equal(reloaded(HOMEWORK), 'L 1');
  machine.keys('l').act('restart');
  assert.equal(reloaded({ ...HOMEWORK, answers: 'L L' }), undefined);
});

test('one figure of a page answers for a link', () => {
  const [plain, full] = [{ n: '7' }, { controls: 'full' }];
  const other = { mode: 'quiz', positions: '1 2' };
  const outcomes = (...tags) =>
    tags.map((tag, at) => {
      const page = { address: LINK, before: tags.slice(0, at), after: tags.slice(at + 1) };
      const { status, alert } = new Machine(tag, page);
      return /^Finished: 0 of 3/.test(status) ? 'shows' : alert && 'says';
    });
  assert.deepEqual(outcomes(full, other, HOMEWORK), ['', '', 'shows']);
  assert.deepEqual(outcomes(other, full, full), ['', 'shows', '']);
  assert.deepEqual(outcomes(plain, other, other), ['', 'says', '']);
  assert.equal(new Machine(other, { address: LINK }).remedy().status, 'Finished: 0 of 3 right.');
  assert.equal(new Machine(other, { address: `${PAGE}?answers=42` }).alert, '');
  assert.equal(resultLink(HOMEWORK, 'about:srcdoc'), undefined);
});

const KEYS = [...'149lwu ', 'Enter', 'End', 'ArrowDown', 'ArrowRight'];
const anyVisits = (modes) =>
  fc.array(fc.tuple(fc.constantFrom(...modes), fc.array(fc.constantFrom(...KEYS)), fc.nat(9)), {
    minLength: 1,
    maxLength: 6,
  });
function visit(machine, visits) {
  for (const [mode, keys, cell] of visits)
    machine
      .open(mode)
      .keys(...keys)
      .wait()
      .act('pick', cell);
  return machine;
}
const others = (...own) => Object.keys(MODES).filter((mode) => !own.includes(mode));

test('nothing done in another mode costs a quiz its answers', () => {
  const begun = [
    () => new Machine().open('quiz'),
    () => new Machine({ mode: 'quiz', n: '3' }),
    () => new Machine(HOMEWORK),
  ];
  forAll(60, fc.constantFrom(...begun), anyVisits(others('quiz')), (begin, visits) => {
    const machine = begin().keys('l', 'l');
    const { answers, asking } = machine.scene;
    const { scene } = visit(machine, visits).open('quiz');
    assert.deepEqual([scene.answers, scene.asking], [answers, asking]);
  });
});

test('nothing done in Quiz or Step through costs a game, nor the other way round a step', () => {
  forAll(40, anyVisits(['quiz', 'steps']), (visits) => {
    const machine = new Machine().open('play').act('take', 9).wait();
    const { status } = machine;
    assert.equal(visit(machine, visits).open('play').status, status);
  });
  forAll(40, anyVisits(['quiz', 'play', 'tree']), (visits) => {
    const machine = new Machine({ mode: 'steps', n: '12' }).act('go', 7);
    assert.equal(visit(machine, visits).open('steps').scene.index, 7);
  });
  const piles = new Machine({ mode: 'play', piles: '4 7', played: 'A1 B1' });
  assert.deepEqual(piles.open('explore').act('pick', 3).open('play').scene.piles, [3, 6]);
});

test('the Quiz tab gives the same quiz, whatever the pile', () => {
  const [fresh, later] = [new Machine(), new Machine().type('n', '77')];
  assert.deepEqual(fresh.open('quiz').scene.settings.positions, range(0, 29));
  assert.deepEqual(later.open('quiz').scene.settings.positions, range(0, 29));
});

test('a worksheet has every question, and a grid only if that marks them', () => {
  for (const positions of ['7 8 25', '200 300 1000', '0-199']) {
    const { svg, scene } = new Machine({ mode: 'quiz', positions });
    const asked = scene.settings.positions.length;
    assert.equal(svg.match(/______/g).length, asked);
    // The legend has one too.
    assert.equal(svg.match(/>\?</g)?.length, positions === '7 8 25' ? asked + 1 : undefined);
  }
});

test('a vast grid goes with its pile, before or after a reload', () => {
  const clicked = new Machine({ moves: '1 3 4', n: '1e12' }).act('pick', 1e12 - 5);
  const oldLink = { moves: '1 3 4', n: '999999999995', limit: '1000000000000' };
  for (const machine of [clicked, new Machine(clicked.attributes), new Machine(oldLink)]) {
    machine.type('n', '29').type('color', 'nim-value').type('moves', 'squares');
    assert.deepEqual([machine.alert, machine.scene.last], ['', 39]);
  }
  const typed = new Machine({ n: '999999964', limit: '1000000000' }).type('n', '7');
  assert.equal(typed.status, 'Alice loses whatever she takes.');
  assert.equal(new Machine({ limit: '999' }).type('n', '7').scene.last, 999);
});

test('a refusal goes once the solver has moved, and comparing costs pauses playback', () => {
  const game = new Machine({ mode: 'play' }).act('take', 1).act('take', 1);
  assert.deepEqual([game.alert, game.wait().alert], ['It is the solver’s turn.', '']);
  const steps = new Machine({ mode: 'steps', n: '7' }).keys(' ').act('compare').wait();
  assert.deepEqual([steps.attributes.costs, steps.timer], ['true', null]);
});

test('any legal move can be typed, however slowly', () =>
  forAll(60, fc.integer({ min: 1, max: 1200 }), fc.nat(), (n, dice) => {
    const moves = plainMoves(n, 'squares');
    const move = `${moves[dice % moves.length]}`;
    for (const [mode, name] of Object.entries({ play: 'played', quiz: 'answers' })) {
      const machine = new Machine({ mode, n: `${n}`, side: 'both' });
      for (const digit of move) machine.keys(digit).wait();
      assert.equal(machine.keys('Enter').attributes[name], move);
    }
  }));

test('coming back to a quiz takes up its kept answers', () => {
  const { storage } = new Machine().open('quiz').keys('l', 'l');
  const later = new Machine({}, { storage }).open('quiz');
  assert.equal(later.attributes.answers, 'L L');
  assert.equal(later.type('moves', '1 2').attributes.answers, undefined);
  assert.equal(later.type('moves', 'squares').attributes.answers, 'L L');
});

test('a second attempt, begun from a link, survives a reload', () => {
  const { address, storage } = new Machine(HOMEWORK, { address: LINK }).act('restart').keys('l');
  assert.equal(new Machine(HOMEWORK, { address, storage }).attributes.answers, 'L');
  assert.equal(new Machine(HOMEWORK, { address: LINK, storage }).attributes.answers, '1 L L');
});

test('a click keeps a vast grid, and the sides of a game of other piles', () => {
  assert.equal(new Machine({ limit: '2e6' }).act('pick', 30).scene.last, 2e6);
  const game = new Machine({ mode: 'play', piles: '5 7', side: 'both', played: 'A4' });
  assert.equal(game.open('explore').act('pick', 3).open('play').attributes.side, 'both');
});

test('starting again can be undone, and a result names each winning move', () => {
  const machine = new Machine({ mode: 'quiz', positions: '11' }).keys('l').act('restart');
  assert.match(machine.act('restore').svg, /Right answer: take 1, 4 or 9\./);
  assert.deepEqual([...machine.storage.values()], ['answers=L']);
});
