// Play's picture and what it says, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { ShapePen } from '../../src/figure/drawing/pen.js';
import { buttonsFor } from '../../src/figure/modes/play/buttons.js';
import { commentary } from '../../src/figure/modes/play/commentary.js';
import { VACATED } from '../../src/figure/modes/play/stones.js';
import { layoutTrays } from '../../src/figure/modes/play/trays.js';
import { Machine } from '../support/machine.js';
import { forAll } from '../support/plain.js';
import { fullSearch } from '../support/search.js';

const game = (attributes) => new Machine({ mode: 'play', ...attributes });
const said = ({ scene, state, say }) => commentary(scene, state.passing).map(say.text).join(' ');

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

test('the stones fill the room, at one size in all piles', () => {
  const room = { width: 700, height: 240 };
  for (const start of [[20], [49], [100], [4, 7, 29], [30, 30]]) {
    const { pitch, trays } = layoutTrays(start, room);
    const covered = trays.flatMap(({ slots }) => slots).length * pitch ** 2;
    assert.ok(covered > 0.45 * room.width * room.height, `${start}: ${pitch}`);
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
  const { svg } = game(attributes);
  const stonesIn = (color) => svg.match(new RegExp(`<circle[^>]*fill="${color}"`, 'g')).length;
  assert.deepEqual([PALETTES.light.first, PALETTES.light.second].map(stonesIn), [16, 9]);
  assert.match(svg, />Alice<.*>took 16<.*>Bob<.*>took 9</s);
  assert.doesNotMatch(game({ ...attributes, hide: 'players' }).svg, />took/);
});

test('only a loser who moved is told that no other move would have helped', () => {
  assert.equal(said(game({ n: '4', played: '4' })), 'Alice took 4, leaving 0.');
  assert.equal(said(game({ n: '0' })), '');
  assert.equal(said(game({ n: '5', played: '1 4' })), 'No other move would have saved Alice.');
  assert.equal(said(game({ n: '3', played: '1 1 1' })), 'No other move would have saved Bob.');
});

test('a side goes with its game while it is out of sight, and stays while it is in sight', () => {
  const fromTree = () => {
    const machine = new Machine({ mode: 'tree', n: '12' }).act('follow', [1]);
    return machine.send({ type: 'mode', mode: 'play', changes: machine.scene.intoPlay });
  };
  assert.match(fromTree().open('explore').open('play').status, /^Bob \(you\) to move: 11/);
  for (const mode of ['tree', 'explore'])
    assert.match(fromTree().open(mode).type('n', '9').open('play').status, /^Alice \(you\)/);
  assert.match(fromTree().open('tree').act('follow', []).open('play').status, /^Alice \(you\)/);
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
        assert.equal(/Alice can win/.test(said(machine)), search.wins(scene.piles));
        machine.act('move', legal[luck % legal.length]);
      }
    }
    assert.ok(places.size <= 1, [...places].join());
    const mover = machine.scene.turns.length % 2;
    assert.match(machine.status, mover === Number(!misere) ? /^Alice wins/ : /^Bob wins/);
  });
});

test('in Nim a press chooses a pile, the next takes a stone and those after it, and hints bring the columns', () => {
  const machine = game({ piles: '3 5 7', moves: 'any' });
  const stone = layoutTrays([3, 5, 7], { width: 700, height: 240 }).trays[2].slots[4];
  const away = ({ x, y }) => Math.hypot(x - stone.x - 9, y - stone.y - 9);
  const press = () =>
    machine.act(...drawn(machine).targets.sort((a, b) => away(a) - away(b))[0].action);
  assert.equal(press().attributes.played, undefined);
  assert.equal(press().attributes.played, 'C3');
  assert.doesNotMatch(machine.svg, />XOR</);
  assert.match(machine.set({ hints: '' }).svg, />4s<.*>XOR</s);
});
