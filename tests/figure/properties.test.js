// What must hold of the figure's state after any run of events, in every mode.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { MODES } from '../../src/figure/modes/index.js';
import { DECLARED } from '../../src/figure/settings/declared.js';
import { readSettings } from '../../src/figure/settings/read.js';
import { Machine } from '../support/machine.js';
import { forAll, plainAnalysis } from '../support/plain.js';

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
    .map(
      (cell) => (machine) =>
        machine.scene && machine.picture.grid?.last >= cell && machine.act('pick', cell),
    ),
  fc.constantFrom(...GOOD.mode).map((mode) => (machine) => machine.open(mode)),
  anyOf(GOOD).map((entry) => (machine) => machine.send(typed(entry))),
  anyOf(BAD).map((entry) => (machine) => machine.send(typed(entry))),
  fc.nat(60).map((from) => (machine) => machine.send({ type: 'scrolled', from })),
  fc
    .constantFrom(1.5, 1 / 1.5)
    .map((factor) => (machine) => machine.send({ type: 'zoom', factor })),
  fc.constant((machine) => machine.send({ type: 'escape' })),
  fc.constant((machine) => machine.send({ type: 'draft', field: 'n', text: '5' })),
];
/** What she can do without leaving a mode, a new pile and new rules among it. */
const IN_ONE_MODE = [
  ...READERS_MOVES.slice(0, 3),
  anyOf({ n: GOOD.n, moves: GOOD.moves, misere: GOOD.misere }).map(
    (entry) => (machine) => machine.send(typed(entry)),
  ),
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
const dropDrafts = (machine) => machine.send({ type: 'escape' });

function gameIn({ state: { settings }, status }) {
  const names = ['n', 'moves', 'misere', ...Object.keys(MODES[settings.mode].attributes)];
  const kept = names.filter((name) => DECLARED[name].role || name === 'side');
  return [status, ...kept.map((name) => settings[name])];
}

/** Whether the first player wins, going only by what the fields show and the moves that were made. */
function firstWins({ state: { settings, drafts }, scene }) {
  const rules = readSettings({
    moves: String(settings.moves),
    misere: `${settings.misere}`,
    ...drafts,
  });
  const start = drafts.n ? [Number(drafts.n)] : [settings.n];
  const piles = scene.piles ?? start;
  const turns = scene.piles || settings.mode === 'explore' ? (scene.turns ?? scene.takes) : [];
  const left = scene.piles ? piles : [turns.reduce((n, turn) => n - (turn.take ?? turn), start[0])];
  const { nim, winning } = plainAnalysis(Math.max(...left), rules.settings);
  const moverWins =
    left.length > 1 ? left.reduce((sum, size) => sum ^ nim[size], 0) !== 0 : winning[left[0]];
  return moverWins === (turns.length % 2 === 0);
}

for (const mode of Object.keys(MODES)) {
  test(`from ${mode}, the attributes alone give the same picture`, () => {
    forAll(25, anyRun, (run) => {
      const machine = new Machine({ mode, n: '12' });
      for (const move of run) {
        move(machine);
        const seen = view(dropDrafts(machine));
        assert.deepEqual(view(new Machine(machine.attributes)), seen);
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
        dropDrafts(machine);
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

  test(`from ${mode}, a refused event changes no attribute, and tells the page nothing`, () => {
    forAll(40, anyRun, anyOf(BAD), (run, entry) => {
      const machine = new Machine({ mode, n: '12' });
      for (const move of run) move(machine);
      const { scene, attributes } = dropDrafts(machine);
      const emitted = machine.emitted.length;
      const takes = scene && 'take' in MODES[scene.settings.mode].actions;
      for (const event of [
        ...(takes ? [{ type: 'act', action: ['take', 1e6] }] : []),
        typed(entry),
      ]) {
        machine.send(event);
        assert.ok(machine.state.refusal);
        assert.deepEqual([machine.attributes, machine.emitted.length], [attributes, emitted]);
        assert.equal(machine.scene, scene);
      }
    });
  });

  test(`from ${mode}, visiting another mode and coming back changes no game`, () => {
    const anyVisit = fc.array(fc.oneof(...IN_ONE_MODE), { maxLength: 8 });
    const [anyGame, anyMode] = [['play', 'piles', 'quiz'], GOOD.mode].map((modes) =>
      fc.constantFrom(...modes),
    );
    forAll(30, anyRun, anyGame, anyMode, anyVisit, (run, start, other, visit) => {
      const machine = new Machine({ mode, n: '12' });
      for (const move of run) move(machine);
      // So that most runs have a game to lose.
      dropDrafts(machine).open(start).keys('1', 'Enter', 'l');
      const { mode: home, played, answers } = dropDrafts(machine).state.settings;
      const hasGame = { play: played, piles: played, quiz: answers }[home];
      if (!hasGame || other === home || machine.state.problems.length) return;
      const before = gameIn(machine);
      machine.open(other);
      for (const move of visit) move(machine);
      machine.open(home);
      assert.deepEqual(gameIn(machine), before);
    });
  });

  test(`from ${mode}, every verdict is that of a plain DP for the inputs shown`, () => {
    forAll(40, anyRun, (run) => {
      const machine = new Machine({ mode, n: '12' });
      for (const move of run) {
        move(machine);
        const [, winner] = /^(?:.*: )?(\w+) wins\b/.exec(machine.status) ?? [];
        const [, loser] = /^(?:.*: )?(\w+) loses\b/.exec(machine.status) ?? [];
        if (!winner && !loser) continue;
        const [first] = machine.state.settings.players ?? ['Alice'];
        assert.equal(
          winner ? winner === first : loser !== first,
          firstWins(machine),
          machine.status,
        );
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
