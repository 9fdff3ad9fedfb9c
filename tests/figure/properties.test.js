// What must hold of the figure's state after any run of events, in every mode.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { MODES } from '../../src/figure/modes/index.js';
import { Machine } from '../support/machine.js';
import { forAll, plainOutcomes } from '../support/plain.js';

const GOOD = {
  n: ['0', '7', '12', '18', '130'],
  limit: ['5', '600'],
  columns: ['1', '7', '200'],
  from: ['0', '40'],
  zoom: ['0.5', '2'],
  mode: Object.keys(MODES),
  color: ['nim-value', 'remoteness'],
  algorithm: ['memo', 'recursion', 'sieve', 'brute-force'],
  step: ['0', '3', '999'],
  code: ['java'],
  costs: ['false'],
  piles: ['9', '4 7 12'],
  played: ['1', '4 1', 'B1'],
  side: ['bob', 'both'],
  hints: [''],
  positions: ['7 8 25', '0-3'],
  answers: ['L', 'L 1'],
  moves: ['primes', '2 5', '1-3'],
  misere: ['', 'false'],
  players: ['Red, Blue'],
  controls: ['none', 'full'],
  hide: ['legend'],
};
const BAD = {
  n: ['abc', '-1', '1e16'],
  columns: ['0'],
  moves: ['0', 'x'],
  piles: ['1, y'],
  positions: ['3-1'],
};

const anyOf = (choices) =>
  fc.constantFrom(
    ...Object.entries(choices).flatMap(([name, texts]) => texts.map((text) => [name, text])),
  );
const typed = ([field, text]) => ({ type: 'change', changes: { [field]: text }, field });
const KEYS = [
  ...'1149lwu ',
  'Enter',
  'Enter',
  'Home',
  'End',
  'PageDown',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
];

/** Each is a function of the machine, since what can be done depends on the mode. */
const READERS_MOVES = [
  { weight: 6, arbitrary: fc.constantFrom(...KEYS).map((key) => (machine) => machine.keys(key)) },
  { weight: 3, arbitrary: fc.constant((machine) => machine.wait()) },
  fc
    .nat(15)
    .map((cell) => (machine) => machine.picture.grid?.last >= cell && machine.act('pick', cell)),
  fc.constantFrom(...GOOD.mode).map((mode) => (machine) => machine.open(mode)),
  anyOf(GOOD).map((entry) => (machine) => machine.send(typed(entry))),
  anyOf(BAD).map((entry) => (machine) => machine.send(typed(entry))),
  fc.nat(60).map((from) => (machine) => machine.send({ type: 'scrolled', from })),
  fc
    .constantFrom(1.5, 1 / 1.5)
    .map((factor) => (machine) => machine.send({ type: 'zoom', factor })),
  fc.constant((machine) => machine.send({ type: 'escape' })),
];
const anyMove = fc.oneof(
  ...READERS_MOVES,
  anyOf(GOOD).map(
    ([name, text]) =>
      (machine) =>
        machine.set({ [name]: text }),
  ),
  anyOf(GOOD).map(
    ([name]) =>
      (machine) =>
        machine.set({ [name]: null }),
  ),
);
const anyRun = fc.array(anyMove, { minLength: 5, maxLength: 30, size: 'max' });
const view = ({ status, svg }) => ({ status, svg });

for (const mode of Object.keys(MODES)) {
  test(`from ${mode}, the attributes alone give the same picture`, () => {
    forAll(25, anyRun, (run) => {
      const machine = new Machine({ mode, n: '12' });
      for (const move of run) {
        move(machine);
        // While an attribute is bad, the last good picture stays.
        const attributes = machine.state.problems.length
          ? machine.state.shown.attributes
          : machine.attributes;
        const seen = view(machine);
        assert.deepEqual(view(new Machine(attributes)), seen);
        assert.doesNotMatch(seen.svg + machine.alert, /NaN|undefined|Infinity|\{\w+\}/);
      }
    });
  });

  test(`from ${mode}, the reader gets the same attributes as after reopening the link`, () => {
    const anyTurns = fc.array(fc.tuple(anyMove, fc.oneof(...READERS_MOVES)), {
      minLength: 5,
      maxLength: 20,
    });
    forAll(40, anyTurns, (turns) => {
      const machine = new Machine({ mode, n: '12' });
      for (const [before, move] of turns) {
        before(machine);
        // A link cannot say what a bad attribute's last good value was.
        if (machine.state.problems.length) machine.set({ ...machine.state.shown.attributes });
        if (machine.state.problems.length) continue;
        const reopened = new Machine(machine.attributes);
        reopened.storage = new Map(machine.storage);
        reopened.send({ type: 'pass', passing: machine.state.passing });
        move(machine);
        move(reopened);
        assert.deepEqual(reopened.attributes, machine.attributes);
      }
    });
  });

  test(`from ${mode}, the reader's keys and clicks write no limit`, () => {
    const anyAction = fc.oneof(...READERS_MOVES.slice(0, 4));
    forAll(25, fc.array(anyAction, { minLength: 10, maxLength: 30 }), (run) => {
      const machine = new Machine({ mode, n: '12' });
      for (const move of run) move(machine);
      assert.equal(machine.attributes.limit, undefined);
    });
  });

  test(`from ${mode}, a refused event changes nothing but the refusal`, () => {
    forAll(40, anyRun, anyOf(BAD), (run, entry) => {
      const machine = new Machine({ mode, n: '12' });
      for (const move of run) move(machine);
      const [before, emitted, timer] = [machine.state, machine.emitted.length, machine.timer];
      const refused = [typed(entry)];
      if ('take' in MODES[machine.scene.settings.mode].actions && !before.passing.digits)
        refused.push({ type: 'act', action: ['take', 1e6] });
      for (const event of refused) {
        machine.send(event);
        assert.ok(machine.state.refusal);
        assert.deepEqual({ ...machine.state, refusal: null }, { ...before, refusal: null });
        assert.deepEqual([machine.emitted.length, machine.timer], [emitted, timer]);
      }
    });
  });

  test(`in ${mode}, the picture does not depend on the order in which attributes were set`, () => {
    const anyEntries = fc.uniqueArray(anyOf({ ...GOOD, mode: [mode] }), {
      selector: ([name]) => name,
      maxLength: 12,
      size: 'max',
    });
    forAll(80, anyEntries, (entries) => {
      const attributes = { ...Object.fromEntries(entries), mode };
      const fresh = new Machine(attributes);
      fc.pre(!fresh.state.problems.length);
      const changed = new Machine();
      // The moves and answers so far belong to their game, and are set along with any change to it.
      const { played = null, answers = null } = attributes;
      for (const [name, text] of Object.entries(attributes))
        changed.set({ played, answers, [name]: text });
      assert.deepEqual([changed.attributes, view(changed)], [fresh.attributes, view(fresh)]);
    });
  });
}

test('whatever is done in Explore, the verdict is that of a plain DP', () => {
  forAll(60, anyRun, (run) => {
    const machine = new Machine();
    for (const move of run) {
      move(machine);
      const { explanation, settings } = machine.open('explore').scene;
      assert.equal(explanation.winning, plainOutcomes(explanation.n, settings).at(-1));
      assert.equal(/wins/.test(machine.status), explanation.winning);
    }
  });
});
