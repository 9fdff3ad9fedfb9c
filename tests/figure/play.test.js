// Play's picture and what it says, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { ShapePen } from '../../src/figure/drawing/pen.js';
import { VACATED } from '../../src/figure/drawing/stone.js';
import { buttonsFor } from '../../src/figure/modes/play/buttons.js';
import { commentary, remarks } from '../../src/figure/modes/play/commentary.js';
import { layoutTrays } from '../../src/figure/modes/play/trays.js';
import { Machine } from '../support/machine.js';
import { forAll } from '../support/plain.js';
import { fullSearch } from '../support/search.js';

const game = (attributes) => new Machine({ mode: 'play', ...attributes });
const said = ({ scene, state, say }) =>
  [...commentary(scene, state.passing), ...remarks(scene)].map(say.text).join(' ');

function drawn({ picture, say }, room = { width: 700, height: 240 }) {
  const pen = new ShapePen();
  const { targets } = picture.drawing({ pen, room, palette: PALETTES.light, say });
  return { targets, shapes: pen.shapes.map(({ attributes }) => attributes) };
}

test('every stone has a place of its own, inside its tray and the room', () => {
  const piles = fc.array(fc.integer({ min: 0, max: 40 }), { minLength: 1, maxLength: 8 });
  const rooms = fc.record({
    width: fc.integer({ min: 280, max: 1200 }),
    height: fc.integer({ min: 120, max: 400 }),
  });
  forAll(100, piles, rooms, (start, room) => {
    const { pitch, heading, trays } = layoutTrays(start, room);
    assert.deepEqual(
      trays.map(({ slots }) => slots.length),
      start,
    );
    for (const { x, y, width, height, slots } of trays) {
      assert.ok(x + width / 2 < room.width + 0.01 && y + height / 2 < room.height + 0.01);
      for (const slot of slots) {
        assert.ok(Math.abs(slot.x - x) + pitch / 2 < width / 2 + 0.01);
        assert.ok(Math.abs(slot.y - y - heading / 2) + pitch / 2 < (height - heading) / 2 + 0.01);
      }
    }
    const all = trays.flatMap(({ slots }) => slots);
    const isApart = (a, at) =>
      all.slice(0, at).every((b) => Math.hypot(a.x - b.x, a.y - b.y) > pitch - 0.01);
    assert.ok(all.every(isApart));
  });
});

test('stones are of a modest size, the same in all piles, in no more height than they need', () => {
  for (const [start, rows] of [
    [[3], 1],
    [[8], 2],
    [[29], 3],
    [[100], 5],
  ]) {
    const { pitch, height } = layoutTrays(start, { width: 700, height: 240 });
    assert.ok(pitch >= 30 && pitch <= 52, `${start}: ${pitch}`);
    assert.equal(height, rows * pitch);
  }
  const radii = drawn(game({ piles: '1 6 33' })).shapes.flatMap(({ r }) => r ?? []);
  assert.equal(radii.filter((r) => r === Math.max(...radii)).length, 40);
});

test('a click anywhere in a tray chooses its pile, and the lit tray is the one taken from', () => {
  const machine = game({ piles: '2 40 5' });
  const { trays } = layoutTrays([2, 40, 5], { width: 700, height: 240 });
  const litTray = () => {
    const lit = drawn(machine).shapes.find((shape) => shape['stroke-width'] === 2);
    return trays.findIndex(({ x }) => Math.abs(lit.x + lit.width / 2 - x) < 1);
  };
  trays.forEach(({ x, y, width }, pile) => {
    for (const edge of [x - width / 2 + 3, x + width / 2 - 3]) {
      const away = (target) => Math.hypot(target.x - edge, target.y - y);
      const [nearest] = drawn(machine).targets.sort((a, b) => away(a) - away(b));
      machine.act(...nearest.action);
      assert.equal(litTray(), pile);
    }
  });
  machine.send({ type: 'pass', passing: { hover: 4 } });
  assert.equal(said(machine), 'Taking 4 from C would leave Bob 1.');
  machine.act('take', 4);
  assert.equal(litTray(), machine.scene.reply.pile);
});

test('the latest move can be read from a still picture, and from the download', () => {
  const attributes = { n: '30', played: '16 9', side: 'both' };
  const hollows = drawn(game(attributes)).shapes.filter((shape) => shape.class === VACATED);
  assert.deepEqual(
    hollows.map(({ stroke }) => stroke),
    Array(9).fill(PALETTES.light.second),
  );
  assert.match(game(attributes).svg, /Alice[^<]* 16[^<]*Bob[^<]* 9/);
});

test('only a loser who moved is told that no other move would have helped', () => {
  const review = (attributes) => said(game({ ...attributes, controls: 'full' }));
  assert.equal(review({ n: '4', played: '4' }), 'You took 4, leaving 0.');
  assert.equal(review({ n: '0' }), '');
  assert.match(review({ n: '5', played: '1 4' }), /0\. No other move would have saved you\.$/);
  assert.match(review({ n: '3', played: '1 1 1' }), /0\. No other move would have saved Bob\.$/);
  assert.match(review({ n: '8', played: '4 4' }), /you could have won by taking 1 instead of 4/);
});

test('the end of a game says whether you won, or with two players who did', () => {
  for (const [attributes, ending] of [
    [{}, /^You won!/],
    [{ side: 'bob' }, /^You lost\./],
    [{ side: 'both' }, /^Alice wins/],
    [{ misere: '' }, /^You lost\./],
    [{ misere: '', side: 'bob' }, /^You won!/],
    [{ misere: '', side: 'both' }, /^Bob wins/],
  ]) {
    const machine = game({ n: '4', played: '4', ...attributes });
    for (const text of [machine.status, said(machine)]) assert.match(text, ending);
  }
});

test('a compact game’s one sentence gives the true goal, and whose turn it is', () => {
  assert.equal(said(game({ n: '8' })), 'Take the last stone to win. You start.');
  assert.equal(said(game({ n: '8', played: '4 1' })), 'Bob took 1, leaving 3. Your turn.');
  for (const moves of ['2 5', 'primes', 'half', 'divisors'])
    assert.match(said(game({ n: '8', moves })), /^Make the last move to win/);
  assert.match(said(game({ n: '8', misere: '' })), /^The last to move loses/);
});

test('the reader keeps her side in a line from Tree, and in a new game', () => {
  const tree = new Machine({ mode: 'tree', n: '12' }).act('follow', [1]);
  tree.send({ type: 'mode', mode: 'play', changes: tree.scene.intoPlay });
  assert.match(tree.status, /^Bob \(solver\) to move: 11/);
  for (const side of ['bob', 'both']) {
    const chosen = game({ n: '12' }).send({ type: 'change', changes: { side } });
    assert.equal(chosen.type('n', '9').type('piles', '3 4').attributes.side, side);
  }
});

test('under any rules the solver keeps a win, and every legal move has a button', () => {
  const anyRules = fc.constantFrom(...['any', 'half', 'divisors'].map((moves) => ({ moves })), {
    moves: 'any',
    misere: true,
  });
  const anyPiles = fc.array(fc.nat(13), { minLength: 1, maxLength: 3 });
  forAll(80, anyRules, anyPiles, fc.nat(), (rules, start, luck) => {
    const search = fullSearch(start, rules);
    const { moves, misere } = rules;
    const machine = game({ piles: start.join(' '), moves, misere: `${!!misere}`, hints: '' });
    const places = new Set();
    while (!machine.scene.over) {
      const { scene } = machine;
      const legal = search.movesIn(scene.piles);
      for (const { pile, take } of legal) {
        const { moves, perPage, isPaged } = buttonsFor(scene, pile);
        assert.ok(moves.includes(take));
        places.add(`${Math.min(moves.length, perPage)} ${isPaged}`);
      }
      if (scene.reply) {
        machine.wait();
        assert.ok(!search.wins(scene.piles) || !search.wins(machine.scene.piles));
      } else {
        assert.equal(/You can win/.test(said(machine)), search.wins(scene.piles));
        machine.act('move', legal[luck % legal.length]);
      }
    }
    assert.ok(places.size <= 1, [...places].join());
    const mover = machine.scene.turns.length % 2;
    assert.match(machine.status, mover === Number(!misere) ? /^You won/ : /^You lost/);
  });
});

test('a press among several piles only ever chooses one, and hints bring the columns', () => {
  const machine = game({ piles: '3 5 7', moves: 'any' });
  const actionsIn = (game) => drawn(game).targets.map(({ action }) => action[0]);
  assert.deepEqual([...new Set(actionsIn(machine.act('choose', 2)))], ['choose']);
  assert.deepEqual(actionsIn(game({ n: '8', played: '4 1' })), ['pick', 'pick', 'pick']);
  assert.doesNotMatch(machine.svg, />XOR</);
  assert.match(machine.set({ hints: '' }).svg, />4s<.*>XOR</s);
});
