// Every mode under moves that depend on the pile, and under an author's own rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { addRules } from 'stone-game-iv';
import { renderSvg } from 'stone-game-iv/svg';
import { MODES } from '../../src/figure/modes/index.js';
import { Machine } from '../support/machine.js';
import { forAll, PILE_FAMILIES, plainAnalysis, range } from '../support/plain.js';

const oddAll = (n) => (n % 2 ? [n] : n ? [2] : []);
const gappy = (n) => (n % 3 ? range(1, n).filter((move) => (n + move) % 4 === 0) : []);
addRules('odd-all', {
  moves: oddAll,
  description: 'two stones, or <b>**all**</b> of an {odd} pile',
});
addRules('gappy', { moves: gappy });
const FUNCTIONS = { ...PILE_FAMILIES, 'odd-all': oddAll, gappy };
const anyGame = [fc.nat(60), fc.constantFrom(...Object.keys(FUNCTIONS)), fc.boolean()];
const attributesFor = (n, moves, misere) => ({ n: `${n}`, moves, misere: misere ? 'true' : null });

test('Explore, Tree and Quiz agree with a plain DP, and every mode draws', () => {
  forAll(60, ...anyGame, (n, moves, misere) => {
    const { winning, legal } = plainAnalysis(n, { moves: FUNCTIONS[moves], misere });
    const attributes = attributesFor(n, moves, misere);
    for (const mode of ['explore', 'tree'])
      assert.match(
        new Machine({ ...attributes, mode }).status,
        winning[n] ? /^Alice wins/ : /^Alice loses/,
      );
    const quiz = new Machine({ ...attributes, mode: 'quiz', positions: `${n}` });
    assert.deepEqual(quiz.scene.moves, legal[n]);
    const good = legal[n].find((move) => !winning[n - move]);
    assert.equal(quiz.act('take', good ?? (winning[n] ? 'W' : 'L')).scene.score.right, 1);
    for (const mode of Object.keys(MODES).filter((mode) => !misere || mode !== 'piles'))
      assert.doesNotMatch(renderSvg({ ...attributes, mode }), /NaN|undefined/);
  });
});

test('each mode works at the limit of each family, and names the limit past it', () => {
  for (const [moves, limit] of [
    ['any', 10_000],
    ['half', 10_000],
    ['divisors', 100_000],
    ['odd-all', 100_000],
  ])
    for (const mode of ['explore', 'tree', 'play', 'quiz']) {
      const figure = new Machine({ n: `${limit}`, moves, mode });
      assert.equal(figure.alert, '');
      assert.match(
        figure.type('n', `${limit + 1}`).alert,
        /is past the limit of 100?,000 for these moves/,
      );
    }
});

test('a description stays text, and rules with none are named', () => {
  assert.match(renderSvg({ moves: 'odd-all' }), /&#60;b&#62;\*\*all\*\*|&lt;b&gt;\*\*all\*\*/);
  assert.match(renderSvg({ moves: 'gappy' }), /what the rules .{1,6}gappy.{1,6} allow/);
});

test('rules that are added late are taken up, with the moves played', () => {
  const figure = new Machine({ n: '9', moves: 'late-2', played: '2' });
  assert.match(figure.alert, /"late-2" is neither numbers.*any, half, divisors, odd-all/);
  addRules('late-2', { moves: (n) => (n > 1 ? [2] : []) });
  figure.send({ type: 'rulesAdded', name: 'late-2' });
  assert.deepEqual([figure.alert, figure.status], ['', 'with 7 left, Bob wins by taking 2.']);
  addRules('late-2', { moves: (n) => (n > 7 ? [2] : []) });
  assert.match(
    figure.send({ type: 'rulesAdded', name: 'late-2' }).status,
    /Bob loses: he has no move/,
  );
});

test('a fault in the rules is named in every mode, and no answer stays under them', () => {
  function* endless(n) {
    while (n) yield 1;
  }
  const faults = {
    greedy: [(n) => [n + 1], /"greedy" have a fault: .*move 1 from a pile of 0/],
    throwing: [
      () => {
        throw 'no';
      },
      /"throwing" have a fault: no$/,
    ],
    endless: [endless, /"endless" have a fault: .*pile of 1 do not end/],
  };
  for (const [name, [moves, said]] of Object.entries(faults)) {
    addRules(name, { moves });
    for (const mode of Object.keys(MODES)) {
      const figure = new Machine({ n: '12', mode });
      assert.match(figure.set({ moves: name }).alert, said, mode);
      assert.equal(figure.scene, null);
      assert.equal(figure.set({ moves: 'half' }).alert, '');
      assert.throws(() => renderSvg({ n: 12, moves: name, mode }), said);
    }
  }
});

test('rules that fail at a large pile still work at a small one', () => {
  addRules('short', { moves: (n) => (n > 600 ? [0] : n ? [1] : []) });
  const figure = new Machine({ n: '900', moves: 'short' });
  assert.match(figure.alert, /move 0 from a pile of 601/);
  assert.equal(figure.type('n', '7').alert, '');
  assert.equal(figure.status, 'Alice wins by taking 1.');
});

test("the home page's long grid is no obstacle to rules with a smaller table, in any mode", () => {
  for (const mode of Object.keys(MODES))
    for (const moves of ['any', 'half']) {
      const figure = new Machine({ controls: 'full', limit: '100000' }).open(mode);
      figure.send({ type: 'change', changes: { moves } });
      assert.deepEqual([figure.alert, figure.attributes.moves], ['', moves], mode);
      assert.equal(figure.open('explore').scene.last, 10_000);
      figure.send({ type: 'change', changes: { moves: null } });
      assert.equal(figure.scene.last, 100_000);
    }
});
