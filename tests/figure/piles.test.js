// The Piles mode, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { ShapePen } from '../../src/figure/drawing/pen.js';
import {
  commentary,
  oddPlaces,
  reasonsFor,
  titleOf,
} from '../../src/figure/modes/piles/reasons.js';
import { hasWorking } from '../../src/figure/modes/piles/scene.js';
import { columnsOf } from '../../src/figure/modes/sum.js';
import { addRules } from '../../src/lib/index.js';
import { Machine } from '../support/machine.js';
import { forAll } from '../support/plain.js';
import { fullSearch } from '../support/search.js';

const figure = (attributes) => new Machine({ mode: 'piles', ...attributes });
const nim = (piles, more) => figure({ piles, moves: 'any', ...more });
const why = ({ scene, say }) => Object.values(reasonsFor(scene)).flat(2).map(say.text).join(' ');
const said = ({ scene, state, say }) => commentary(scene, state.passing).map(say.text).join(' ');

function drawn({ picture, say }, room = { width: 700, height: 300 }) {
  const pen = new ShapePen();
  const drawing = picture.drawing({ pen, room, palette: PALETTES.light, say });
  return { ...drawing, shapes: pen.shapes };
}

const oddOrTwo = (n) => (n % 2 ? [n] : n ? [2] : []);
addRules('odd-all', { moves: oddOrTwo });
const RULES = [
  ...['squares', 'any', 'half', 'divisors'].map((moves) => [{ moves }, { moves }]),
  [{ moves: '2 5' }, { moves: [2, 5] }],
  [{ moves: 'odd-all' }, { moves: oddOrTwo }],
  [
    { moves: 'any', misere: '' },
    { moves: 'any', misere: true },
  ],
];

test('whatever stones are pressed, the verdict and the moves are those of a full search', () => {
  const anyPiles = fc.array(fc.nat(9), { minLength: 1, maxLength: 4 });
  const presses = fc.array(fc.nat(), { maxLength: 8 });
  forAll(120, fc.constantFrom(...RULES), anyPiles, presses, ([given, rules], start, presses) => {
    const search = fullSearch(start, rules);
    const machine = figure({ ...given, piles: start.join(' ') });
    let [piles, made] = [start, 0];
    for (const press of [...presses, 0]) {
      assert.deepEqual(machine.scene.piles, piles);
      assert.deepEqual(machine.scene.winningMoves, search.winningMoves(piles));
      const verdict = `${made % 2 ? 'Bob' : 'Alice'} ${search.wins(piles) ? 'wins' : 'loses'}`;
      assert.ok(machine.status.startsWith(verdict), machine.status);
      assert.doesNotMatch(why(machine) + said(machine) + machine.svg, /NaN|undefined|\{\w+\}/);
      const stones = drawn(machine).targets.filter(({ action }) => action[0] === 'move');
      if (!stones.length) break;
      const { action } = stones[press % stones.length];
      const { pile, take } = action[1];
      const isLegal = search.movesIn(piles).some((m) => m.pile === pile && m.take === take);
      assert.equal(machine.act(...action).alert === '', isLegal);
      if (isLegal) [piles, made] = [piles.with(pile, piles[pile] - take), made + 1];
    }
  });
});

test('published values', () => {
  assert.equal(nim('3 6 9').status, 'Alice wins by taking 4 from C.');
  assert.match(figure({ piles: '1 3' }).status, /^Alice loses/);
  assert.match(figure({ piles: '1 4' }).status, /^Alice wins/);
  const values = (moves) =>
    columnsOf(figure({ piles: '0-12', moves }).scene).rows.map(({ value }) => value);
  assert.deepEqual(values('divisors'), [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2]);
  assert.deepEqual(values('half'), [0, 0, 1, 0, 2, 1, 3, 0, 4, 2, 5, 1, 6]);
});

test('misère Nim is explained by the columns, until they stop being the guide', () => {
  const misere = (piles) => nim(piles, { misere: '' });
  assert.match(misere('1 1').status + why(misere('1 1')), /^Alice wins.*number is even/);
  assert.match(misere('1 1 1').status + why(misere('1 1 1')), /^Alice loses.*number is odd/);
  assert.match(misere('1 1 5').status + why(misere('1 1 5')), /taking 4 from C.*are no guide/);
  assert.match(why(misere('2 2')), /^Every column is even.*only the ending/);
});

test('a move that raises a value is not explained by a 1 in the highest column', () => {
  assert.match(why(figure({ piles: '5 1' })), /Pick A\. It has a 0.*raise.* 0 → 1\..*take 4\./);
});

test('the explanation says how to find the move', () => {
  assert.match(
    why(nim('3 6 9')),
    /2 columns are odd.*column: C\..*1001 → 0101\..*9 into 5, so take 4/,
  );
});

test('a winning move is praised as one, and no other move is', () => {
  const [right, wrong] = ['C4', 'C5'].map((played) => nim('3 6 9', { played }));
  assert.equal(said(right), 'A winning move! Alice took 4 from C, leaving 5.');
  assert.equal(right.say.text(titleOf(right.scene)), 'Why that move wins');
  assert.equal(said(wrong), 'Alice took 5 from C, leaving 4. That threw the win away.');
});

test('the legend names only what is drawn', () => {
  assert.deepEqual(nim('3 6 9').picture.legend, ['taking', 'odd', 'changing']);
  assert.deepEqual(nim('3 6 9', { hide: 'verdict' }).picture.legend, ['odd']);
  assert.deepEqual(nim('3 6 5').picture.legend, []);
});

test('the columns of piles past 2^32 are those of BigInt, and fit a phone', () => {
  const anyPiles = fc.array(fc.bigInt(2n ** 32n, 10n ** 15n), { minLength: 2, maxLength: 4 });
  forAll(30, anyPiles, (piles) => {
    const machine = nim(piles.join(' '));
    const sum = piles.reduce((a, b) => a ^ b);
    const odd = oddPlaces(machine.scene).reduce((all, place) => all + 2n ** BigInt(place), 0n);
    assert.equal(odd, sum);
    const { width, shapes } = drawn(machine, { width: 280, height: 200 });
    const texts = shapes.filter(({ tag }) => tag === 'text');
    assert.equal(width, 280);
    assert.ok(texts.every(({ attributes }) => attributes.x < 280 && attributes['font-size'] >= 12));
    if (!sum) return;
    machine.act('move', machine.scene.winningMoves[0]);
    assert.equal(
      machine.scene.piles.reduce((a, b) => a ^ BigInt(b), 0n),
      0n,
    );
  });
});

test('the largest piles: all of 10^15 can be typed, a list has its period, and more is refused', () => {
  const machine = nim('1e15 3').keys(...'1000000000000000', 'Enter');
  assert.deepEqual(machine.scene.piles, [0, 3]);
  assert.match(figure({ piles: '1e15 4', moves: '1-3' }).status, /^Alice loses/);
  assert.match(nim('2e15 1').alert, /limit of 1,000,000,000,000,000/);
  assert.match(figure({ piles: '10001 1', moves: 'half' }).alert, /limit of 10,000/);
});

test('keys choose a pile, digits that could go on wait, and a bad move is named', () => {
  const machine = figure({ piles: '1 12 18', moves: 'divisors' }).keys('ArrowDown', '1');
  assert.deepEqual([machine.timer, said(machine)], [null, 'Taking 1 from C… Enter confirms.']);
  assert.equal(machine.keys('0').wait().alert, 'The rules do not allow taking 10 from 18 stones.');
  assert.equal(machine.keys('9').wait().attributes.played, 'C9');
  const enter = (entry) => machine.send({ type: 'pass', passing: { entry } }).act('enter');
  assert.match(enter('x').alert, /"x"/);
  assert.deepEqual(enter('3').scene.piles, [1, 12, 6]);
  assert.equal(machine.keys('u').attributes.played, 'C9');
  assert.equal(machine.act('rewind', 0).attributes.played, undefined);
});

test('a visit to another tab loses no work, even where that tab cannot draw the game', () => {
  for (const [mode, other, attributes] of [
    ['play', 'piles', { n: '12', played: '4 1' }],
    ['play', 'piles', { n: '12', played: '4 1', misere: '' }],
    ['piles', 'play', { piles: '1e15 3', played: 'B1', moves: 'any' }],
  ]) {
    const machine = new Machine({ mode, ...attributes }).open(other).open(mode);
    assert.deepEqual(machine.attributes, { mode, ...attributes });
  }
});

test('misère with other rules is refused, with ways on', () => {
  const machine = figure({ piles: '1 1', misere: '' });
  assert.match(machine.alert, /Nim values do not decide misère games/);
  assert.doesNotMatch(machine.status, /wins|loses/);
  assert.match(machine.remedy().status, /^Alice loses/);
});

test('a value leads to its working where there are tabs, and the game is still there', () => {
  const game = { piles: '4 7 29', played: 'C4' };
  const machine = figure({ ...game, controls: 'full' });
  const linked = [figure(game), nim('4 7', { controls: 'full' }), machine];
  assert.deepEqual(
    linked.map(({ scene }) => hasWorking(scene, 4)),
    [false, false, true],
  );
  const { mode, n, color } = machine.act('workOut', 2).state.settings;
  assert.deepEqual([mode, n, color], ['explore', 25, 'nim-value']);
  assert.deepEqual(machine.open('piles').scene.piles, [4, 7, 25]);
});

test('what an author hides is not given away by the picture', () => {
  assert.match(nim('3 5 7').svg, new RegExp(PALETTES.light.accent));
  const { svg } = nim('3 5 7', { hide: 'verdict' });
  assert.doesNotMatch(svg, new RegExp(`${PALETTES.light.accent}|wins|Flip`));
  assert.match(svg, />XOR/);
  assert.doesNotMatch(nim('3 5 7', { hide: 'columns' }).svg, /XOR|column/);
});
