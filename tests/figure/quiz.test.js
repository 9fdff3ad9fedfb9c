// The quiz with no browser: its grid, its gestures and its reasons.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { feedbackOn } from '../../src/figure/modes/quiz/marking.js';
import { Machine } from '../support/machine.js';

const quiz = (attributes) => new Machine({ mode: 'quiz', ...attributes });

test('the grid ends with the row of the largest question, unless a near limit is set', () => {
  for (const [attributes, last] of [
    [{ positions: '7 8' }, 9],
    [{ positions: '20 3', limit: '100000' }, 29],
    [{ positions: '0-5', columns: '3' }, 5],
    [{ positions: '0-5', limit: '12' }, 12],
    [{ limit: '100000' }, 29],
  ])
    assert.equal(quiz(attributes).picture.grid.last, last, JSON.stringify(attributes));
  assert.equal(new Machine({ limit: '100000' }).open('quiz').picture.grid.last, 29);
  assert.equal(quiz({ limit: '100000', answers: 'L '.repeat(30) }).act('more').scene.last, 49);
});

test('a press on a cell is no answer', () => {
  const machine = quiz({ n: '8' }).act('pick', 7).act('pick', 3);
  assert.deepEqual([machine.attributes.answers, machine.alert], [undefined, '']);
});

test('L takes the place of a move that is half typed', () => {
  const machine = quiz({ n: '17' }).keys('1', 'l').wait();
  assert.equal(machine.attributes.answers, 'L');
  assert.match(machine.status, /^18 stones/);
});

test('the legend names only what is drawn, and no move reads as a negative number', () => {
  assert.deepEqual(quiz({}).picture.legend, []);
  assert.deepEqual(quiz({ n: '8' }).picture.legend, ['winning', 'losing', 'marked']);
  assert.deepEqual(quiz({ n: '8', hide: 'marks' }).picture.legend, ['winning', 'losing']);
  assert.doesNotMatch(quiz({ n: '8' }).svg, /−/);
});

test('a reason names the pile that it is about', () => {
  for (const [attributes, entry, expected] of [
    [{ n: '8' }, 1, /^Right about 8\. Taking 1 leaves 7, which loses, so 8 wins\.$/],
    [
      { n: '8' },
      4,
      /^Not quite right about 8\. Taking 4 leaves 4, and Bob wins by taking 4\..* so 8 wins\.$/,
    ],
    [{ n: '7' }, 'L', /^Right about 7\. Every move leaves a pile that wins, so 7 loses\.$/],
    [{ n: '25' }, 'L', /^Not quite right about 25\. Taking 25 leaves 0, .* so 25 wins\.$/],
    [{}, 'W', /^Not quite right about 0\. There is nothing to take, so 0 loses\.$/],
    [{ misere: '' }, 'W', /^Right about 0\..* so 0 wins\.$/],
  ]) {
    const { scene, say } = quiz(attributes).act('take', entry);
    const { said, truth } = feedbackOn(scene.table, scene.answers[0]);
    assert.match([...said, truth].map(say.text).join(' '), expected);
  }
});
