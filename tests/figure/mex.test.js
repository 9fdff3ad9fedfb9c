// The working of a nim value, in Step through and in Explore.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { slotsFor } from '../../src/figure/drawing/values-row.js';
import { reasonFor } from '../../src/figure/modes/explore/index.js';
import { renderSvg } from '../../src/figure/render-svg.js';
import { Machine } from '../support/machine.js';
import { forAll, plainAnalysis, range } from '../support/plain.js';

const stepping = (n, more) => new Machine({ mode: 'steps', algorithm: 'mex', n: `${n}`, ...more });
const exploring = (n, more) => new Machine({ color: 'nim-value', n: `${n}`, ...more });
const sentence = ({ say, scene }) => say.text(scene.sentence);
const textsIn = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).join('|');

test('each step of mex is put in words, and the headline gives the value', () => {
  const machine = stepping(29);
  const at = (step) => sentence(machine.act('go', step));
  assert.deepEqual([0, 1, 4, 120, 121, 124, 126].map(at), [
    'What is the nim value of 0? Collect the values that its moves reach.',
    'At 0 there is no move, so no value is reached. The first one missing is 0.',
    'From 1 the moves reach only the value 0. The first one missing is 1.',
    'What is the nim value of 25? Collect the values that its moves reach.',
    'From 25, taking 1 leaves 24, which has value 2.',
    'From 25, taking 16 leaves 9, which has value 2, already reached.',
    'From 25 the moves reach the values 0, 1 and 2. The first one missing is 3.',
  ]);
  assert.equal(machine.status, 'Alice wins: 29 has nim value 5.');
  assert.equal(stepping(5).status, 'Alice loses: 5 has nim value 0.');
});

test('a value is not shown before it is decided', () => {
  const machine = stepping(29, { step: '125' });
  assert.deepEqual(
    [24, 25, 26].map((n) => machine.picture.grid.look(n).note),
    ['2', '?', undefined],
  );
  assert.doesNotMatch(machine.svg, /first gap/);
  assert.match(machine.keys('ArrowRight').svg, /first gap/);
});

test('both modes show the working of the plain DP', () => {
  const rules = fc.constantFrom('squares', 'primes', 'any', 'half', 'divisors', [2, 4, 7]);
  forAll(60, fc.nat(70), rules, (n, moves) => {
    const { nim, legal } = plainAnalysis(n, { moves });
    const reached = new Map();
    for (const left of legal[n].map((move) => n - move))
      reached.set(nim[left], [...(reached.get(nim[left]) ?? []), left]);
    const stepped = stepping(n, { moves: `${moves}` }).keys('End');
    const explored = exploring(n, { moves: `${moves}` });
    for (const working of [stepped.scene.mex.working, explored.scene.working])
      assert.deepEqual(working, { n, reached, value: nim[n] });
    assert.deepEqual(
      range(0, n).map((at) => stepped.picture.grid.look(at).value),
      nim,
    );
    assert.equal(explored.say.text(reasonFor(explored.scene).sentences[0]), sentence(stepped));
  });
});

test('the row is in the download of both modes, with a gap below the values reached', () => {
  const row = /Values reached from 5\|0\|first gap\|1\|at 1\|2\|at 4\|3\|/;
  assert.match(textsIn(renderSvg({ mode: 'steps', algorithm: 'mex', n: 5, step: 18 })), row);
  const explored = textsIn(renderSvg({ color: 'nim-value', n: 5 }));
  assert.match(explored, row);
  assert.match(explored, /From 5 the moves reach the values 1 and 2/);
});

test('Explore works out the pile that the line has reached, and only under nim colours', () => {
  assert.equal(exploring(29, { played: '4' }).scene.working.n, 25);
  for (const more of [{ color: 'outcome' }, { color: 'remoteness' }, { misere: '' }]) {
    const { scene, picture } = exploring(29, more);
    assert.deepEqual([scene.working, picture.strip], [undefined, undefined]);
  }
});

test('many values are folded, in the sentence and in the row', () => {
  const machine = stepping(200, { moves: 'any' }).keys('End');
  assert.equal(
    sentence(machine),
    'From 200 the moves reach the values 0 to 199. The first one missing is 200.',
  );
  assert.match(
    textsIn(machine.svg),
    /\|0\|at 0\|1&#8211;19\d\|all\|.*\|199\|at 199\|200\|first gap/,
  );
});

test('a row of any width has every value once, and the one in hand on its own', () => {
  forAll(1000, fc.nat(40), fc.nat(), fc.integer({ min: 4, max: 14 }), (top, pick, count) => {
    const focus = pick % (top + 1);
    const slots = slotsFor(top, focus, count);
    assert.ok(slots.length <= count);
    assert.deepEqual(
      slots.flatMap(([first, last]) => range(first, last)),
      range(0, top),
    );
    assert.ok(slots.some(([first, last]) => first === focus && last === focus));
  });
});
