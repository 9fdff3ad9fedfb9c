// Looking changes no game, and no answer outlives its question.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { next } from '../../src/figure/state/next.js';
import { Machine } from '../support/machine.js';

const NO_ANSWER = 'There is no answer to show.';
const choose = (machine, changes) => machine.send({ type: 'change', changes });
const gameAt19 = () => new Machine({ mode: 'play', n: '29' }).act('take', 9).wait();

test('a game outlasts whatever is done in other modes, and a reload there', () => {
  const machine = gameAt19();
  const { attributes, status } = machine;
  assert.equal(machine.open('explore').status, 'Alice wins by taking 9.');
  machine.keys('ArrowRight').open('tree').keys('ArrowDown', 'ArrowDown');
  choose(machine, { moves: 'cubes' }).open('piles').act('take', 1);
  const reloaded = new Machine(machine.attributes).open('play');
  const { aside, ...rest } = reloaded.attributes;
  assert.deepEqual([rest, reloaded.status], [attributes, status]);
  assert.equal(reloaded.keys('u').scene.piles[0], 29);
  assert.deepEqual(reloaded.open('piles').scene.piles, [3, 7, 11]);
});

test('with no move made, Play takes the pile that the reader has before her', () => {
  const machine = gameAt19().act('restart').open('explore').type('n', '50').open('play');
  assert.deepEqual(machine.attributes, { mode: 'play', n: '50' });
});

test("a tree's line waits for the reader only while she keeps its pile", () => {
  const machine = new Machine({ mode: 'tree', n: '29', played: '9' });
  assert.equal(machine.open('play').attributes.played, undefined);
  assert.equal(machine.open('tree').attributes.played, '9');
  machine.open('explore').type('n', '50');
  assert.deepEqual(machine.open('tree').attributes, { mode: 'tree', n: '50' });
});

test('a quiz that runs up from n keeps its start and its answers', () => {
  const machine = new Machine({ mode: 'quiz', n: '7' }).keys('l');
  machine.open('explore').act('pick', 20).open('quiz');
  assert.deepEqual(machine.attributes, { mode: 'quiz', n: '7', answers: 'L' });
});

test('a link with a game of several piles beside another mode still has that game', () => {
  const machine = new Machine({ piles: '4 7 29', played: 'C25 A1' });
  assert.deepEqual(machine.open('tree').open('play').scene.piles, [3, 7, 4]);
});

test('several piles under misère have no verdict, and what the reader chose stays', () => {
  const machine = choose(new Machine({ mode: 'piles' }).type('piles', '1 1'), { misere: 'true' });
  for (const piles of ['1 1', '1 1 1']) {
    machine.type('piles', piles).keys('1', 'Enter').act('take', 1);
    assert.deepEqual([machine.status, machine.scene], [NO_ANSWER, null]);
    assert.match(machine.alert, /^Nim values do not decide/);
    const { misere, piles: kept } = machine.state.settings;
    assert.deepEqual([misere, kept.join(' ')], [true, piles]);
  }
  assert.deepEqual(machine.remedy().scene.piles, [1, 1, 1]);
});

test('a verdict goes while another pile is typed or refused, and the game is kept', () => {
  const machine = gameAt19();
  const { attributes, status } = machine;
  machine.send({ type: 'draft', field: 'n', text: '3' });
  assert.equal(machine.status, 'Press Enter when you are ready.');
  for (const text of ['3x', '3e12']) {
    assert.equal(machine.type('n', text).act('take', 1).status, NO_ANSWER);
    assert.deepEqual([machine.state.drafts, machine.attributes], [{ n: text }, attributes]);
  }
  assert.equal(machine.send({ type: 'escape' }).status, status);
});

test('a refused text stays in its field while the reader changes something else', () => {
  const machine = choose(new Machine().type('n', 'abc'), { misere: 'true' });
  assert.deepEqual([machine.state.drafts, machine.status], [{ n: 'abc' }, NO_ANSWER]);
  assert.match(machine.alert, /"abc"/);
});

test('a key that follows half a move does one thing', () => {
  const machine = gameAt19();
  const { attributes } = machine;
  assert.deepEqual(machine.keys('1', 'u').wait().attributes, attributes);
});

test('playback stops when the reader goes Back, or opens a dialog', () => {
  const playing = () => new Machine({ mode: 'steps', n: '12' }).keys(' ').wait();
  assert.ok(playing().set({ theme: 'dark' }).timer);
  assert.equal(playing().set({ step: null }).timer, null);
  assert.equal(playing().send({ type: 'pause' }).timer, null);
});

test('Cancel stops even work that started unasked, and Solve takes it up again', () => {
  const [{ state }, attributes] = [new Machine(), { n: '1000' }];
  const started = next(state, { type: 'attributes', attributes, touched: ['n'], otherNames: [] });
  const cancelled = next(started.state, { type: 'cancel' });
  assert.deepEqual(cancelled.effects, [{ type: 'load', lookup: null }]);
  assert.equal(cancelled.state.attributes.n, '1000');
  const { effects, state: resumed } = next(cancelled.state, { type: 'solve' });
  assert.deepEqual([effects[0].lookup.size, resumed.allowedSeconds], [1019, 1]);
});
