// A quiz as homework, with no browser: what it holds back, and whose answers it saves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { resultLink } from '../../src/figure/modes/quiz/hand-in.js';
import { renderSvg } from '../../src/figure/render-svg.js';
import { isVisiting } from '../../src/figure/state/arrival.js';
import { attributesIn } from '../../web/site/query.js';
import { Machine } from '../support/machine.js';

const PAGE = 'https://example.org/week3';
const QUIZ = { mode: 'quiz', positions: '7 8 25' };
const SEALED = { ...QUIZ, reveal: 'end' };
const HAND_IN = { answers: '1 L L', learner: 'Ann' };

function answer(machine, ...entries) {
  for (const entry of entries) machine.act('take', entry);
  return machine;
}
const answersOf = (tag, page) => new Machine(tag, page).attributes.answers;
const events = ({ emitted }) => emitted.filter(([name]) => name !== 'change');

test('until she finishes, right and wrong answers look the same, and the page hears of neither', () => {
  const [right, wrong] = [new Machine(SEALED), new Machine(SEALED)];
  for (const [good, bad] of [
    ['L', 1],
    [1, 4],
    [25, 'L'],
  ]) {
    const seen = [answer(right, good), answer(wrong, bad)].map((machine) => {
      const { grid, legend, notes } = machine.picture;
      for (let pile = 0; pile <= grid.last; pile++)
        assert.equal(grid.look(pile).outcome, 'unknown');
      assert.deepEqual(
        [grid.marksIn(0, grid.last), legend, notes, events(machine)],
        [[], [], undefined, []],
      );
      return [machine.status, machine.svg, renderSvg(machine.attributes)];
    });
    assert.deepEqual(seen[0], seen[1]);
    for (const outcome of ['winning', 'losing'])
      assert.ok(!seen[0][1].includes(PALETTES.light[outcome]));
  }
});

test('she can change any answer, a reload changes nothing, and only Finish finishes', () => {
  const machine = answer(new Machine(SEALED), 1, 4).act('finish').keys('ArrowLeft', 'ArrowLeft');
  const reloaded = () => new Machine(SEALED, { storage: machine.storage });
  assert.match(reloaded().status, /^7 stones/);
  answer(machine, 'L').keys('ArrowRight', 'ArrowRight');
  assert.match(machine.status, /^25 stones/);
  answer(machine, 25).keys('Enter').open('explore').open('quiz');
  assert.equal(reloaded().status, 'You have answered every question.');
  answer(machine.act('turn', 1), 1);
  assert.deepEqual([machine.status, events(machine)], ['You have answered every question.', []]);

  machine.act('finish').act('finish').act('turn', 0);
  assert.equal(reloaded().status, 'Finished: 3 of 3 right.');
  const marked = events(answer(new Machine(QUIZ), 'L', 1, 25));
  assert.deepEqual(events(machine), marked);
});

test('a link with every answer is finished, whatever the reader has half done', () => {
  const { storage } = answer(new Machine(SEALED), 'L', 1, 25);
  const opened = new Machine(SEALED, {
    storage,
    address: resultLink({ ...QUIZ, ...HAND_IN }, PAGE),
  });
  assert.equal(opened.status, 'Finished: 0 of 3 right.');
  assert.match(opened.svg, /Answers by Ann/);
});

test('a quiz with no end cannot be marked at the end, and says so', () => {
  const machine = new Machine({ mode: 'quiz', reveal: 'end' });
  assert.match(machine.alert, /needs a list of piles/);
  assert.match(machine.remedy().status, /^0 stones/);
});

test('a name is any text, which a reload, a link and a picture all keep as it is', () => {
  const learner = '**3e 2** <b>{n}</b> & +=#';
  const { storage, attributes, say, picture } = answer(new Machine(QUIZ), 'L', 1, 25).act(
    'sign',
    learner,
  );
  assert.equal(new Machine(QUIZ, { storage }).attributes.learner, learner);
  assert.equal(attributesIn(new URL(resultLink(attributes, PAGE)).search).learner, learner);
  assert.equal(say.text(picture.notes[0]), `Answers by ${learner}`);
  assert.doesNotMatch(renderSvg(attributes), /<b>/);
});

test('a worked example never shows the answers of the quiz beside it, nor does a second quiz', () => {
  const example = { ...QUIZ, answers: '1' };
  const { storage } = answer(new Machine(QUIZ), 'L', 1);
  assert.equal(answersOf(example, { storage, after: [QUIZ] }), '1');
  assert.equal(answersOf(QUIZ, { storage, before: [example] }), 'L 1');
  assert.equal(answersOf(QUIZ, { storage, before: [QUIZ] }), undefined);
});

test('nothing done to a hand-in link touches her own answers, which are one press away', () => {
  const { storage } = answer(new Machine(QUIZ), 'L', 1, 25);
  const address = resultLink({ ...QUIZ, ...HAND_IN }, PAGE);
  const opened = answer(new Machine(QUIZ, { storage, address }).act('restart'), 'L', 4, 'L');
  assert.deepEqual([isVisiting(opened.state), opened.attributes.learner], [true, undefined]);
  assert.equal(answersOf(QUIZ, { storage }), 'L 1 25');
  assert.equal(answersOf(QUIZ, { storage, address: opened.address }), '1 L L');
  opened.send({ type: 'change', changes: opened.state.saved.own });
  assert.equal(answersOf(QUIZ, { storage, address: opened.address }), 'L 1 25');
});

test('starting again can be undone after a reload, of her own quiz or of a link in the address', () => {
  const { storage } = answer(new Machine(QUIZ), 'L', 1, 25).act('restart');
  const page = { storage, isInAddress: true };
  const { attributes } = new Machine({ ...QUIZ, ...HAND_IN }, page).act('restart');
  assert.equal(new Machine(attributes, page).act('restore').attributes.answers, '1 L L');
  assert.equal(new Machine(QUIZ, { storage }).act('restore').attributes.answers, 'L 1 25');
});

test('a tab that slept while she finished elsewhere wakes to the finished quiz', () => {
  const { storage } = answer(new Machine(QUIZ), 'L', 1, 25);
  for (const stale of [{}, { answers: 'L' }, { answers: '1 4', question: '1' }])
    assert.equal(answersOf({ ...QUIZ, ...stale }, { storage, isInAddress: true }), 'L 1 25');
  answer(new Machine({ ...QUIZ, answers: '1' }, { storage, isInAddress: true }), 4);
  assert.equal(answersOf(QUIZ, { storage }), 'L 1 25');
});

test("after a script clears the answers, the reader's next ones are saved", () => {
  const { storage } = answer(answer(new Machine(QUIZ), 'L', 1).set({ answers: null }), 4);
  assert.equal(answersOf(QUIZ, { storage }), '4');
});
