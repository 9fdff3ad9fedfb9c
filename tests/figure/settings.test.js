// Attributes: how they are read, what is said of bad ones, and which go when others change.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { writeValue } from '../../src/figure/attributes/write.js';
import { MODES, modeOf } from '../../src/figure/modes/index.js';
import { DECLARED } from '../../src/figure/settings/declared.js';
import { NAMES } from '../../src/figure/settings/names.js';
import { nearMiss } from '../../src/figure/settings/near-miss.js';
import { readSettings } from '../../src/figure/settings/read.js';
import { Machine } from '../support/machine.js';

const DEFAULTS = readSettings({}).settings;
const plan = (attributes) => {
  const { settings } = readSettings(attributes);
  return modeOf(settings).plan(settings);
};

test('settings survive being written as attributes', () => {
  const { settings, problems } = readSettings({
    ...{
      n: '1e2',
      mode: ' Play ',
      piles: '4;100;200',
      moves: '{4 1 1}',
      theme: 'DARK',
      columns: '65',
    },
    ...{
      played: 'c4,a1',
      answers: 'l 1',
      positions: '1-3, 7',
      hide: 'Legend  verdict',
      players: ' Red ,Blue',
      zoom: '0.5',
    },
  });
  assert.deepEqual(problems, []);
  assert.deepEqual(settings, {
    ...DEFAULTS,
    ...{ n: 100, mode: 'play', piles: [4, 100, 200], moves: [1, 4], theme: 'dark', columns: 65 },
    ...{
      played: ['C4', 'A1'],
      answers: ['L', 1],
      positions: [1, 2, 3, 7],
      hide: ['legend', 'verdict'],
      players: ['Red', 'Blue'],
      zoom: 0.5,
    },
  });
  const written = Object.fromEntries(NAMES.map((name) => [name, writeValue(settings[name])]));
  assert.deepEqual(readSettings(written).settings, settings);
});

test('a switch is on unless it says false or 0', () => {
  for (const name of ['misere', 'hints', 'costs'])
    assert.deepEqual(
      ['', 'true', '1', name, 'false', 'FALSE', '0', null].map(
        (text) => readSettings({ [name]: text }).settings[name],
      ),
      [true, true, true, true, false, false, false, false],
    );
});

test('whatever is bad is named, and no picture stays that is not of the attributes shown', () => {
  const cases = [
    [{}, { n: '7.5' }, /^n: "7.5" is not a whole/],
    [{}, { n: '2e9' }, /limit of 1,073,741,824/],
    [{}, { columns: '0' }, /^columns: "0" is not a number from 1 to 2,000/],
    [{}, { zoom: 'big' }, /^zoom: "big" is not a number from 0.25 to 16/],
    [{}, { mode: 'fly' }, /explore, tree, play, steps, quiz/],
    [{}, { moves: '0 1' }, /at least 1 stone/],
    [{}, { moves: '1, abc' }, /"abc" is not a number/],
    [{}, { moves: 'prime' }, /squares, cubes/],
    [{ moves: 'primes' }, { n: '2e6' }, /limit of 1,000,000 .*Primes/],
    [{ n: '2e6' }, { moves: 'primes' }, /limit of 1,000,000 /],
    [{ moves: '1 3 4' }, { n: '2e15' }, /limit of 1,000,000,000,000,000/],
    [{}, { misere: 'perhaps' }, /true, false/],
    [{}, { players: 'Red' }, /not two names/],
    [{}, { hide: 'verdikt' }, /^hide: "verdikt" is not one of verdict, grid/],
    [{ mode: 'play', piles: '3 4' }, { misere: '' }, /normal play/],
    [{ mode: 'play' }, { piles: '3, 2e7' }, /16,777,216/],
    [{ mode: 'play' }, { played: '5' }, /^Entry 1, "5".* do not allow taking 5/],
    [{ mode: 'play' }, { played: 'x' }, /^played: "x" is not a move/],
    [{ mode: 'play', piles: '3 4' }, { played: '1' }, /names its pile, from A to B/],
    [
      { mode: 'tree', played: '16' },
      { played: '16 4' },
      /Entry 2, "4".* cannot take 4 from 1 stone\./,
    ],
    [{ mode: 'quiz' }, { answers: '25' }, /^Entry 1.* cannot take 25 from 17/],
    [{ mode: 'quiz', positions: '7', answers: 'L' }, { answers: 'L L' }, /no question left/],
    [{ mode: 'steps' }, { n: '1e9' }, /too many steps.* 9,033 would work/],
    [
      { mode: 'steps' },
      { algorithm: 'memo', moves: '1', n: '5000' },
      /too deep.* 2,000 would work/,
    ],
  ];
  for (const [good, bad, cause] of cases) {
    const machine = new Machine({ n: '17', ...good });
    const { svg } = machine;
    assert.match(machine.set(bad).alert, cause);
    // Text that cannot be read, or an entry that cannot be played, leaves the question as it was.
    const isSame = machine.state.problems[0].isUnreadable || /^Entry/.test(machine.alert);
    if (isSame) assert.equal(machine.svg, svg, `${cause}`);
    else if (good.mode !== 'steps')
      assert.deepEqual([machine.svg, machine.status], [null, 'There is no answer to show.']);
    else assert.deepEqual(machine.scene.steps, []);
  }
});

test('a conflict is told in words, with a way on that changes only what is to blame', () => {
  const machine = new Machine({ n: '7', limit: '2e7', moves: 'cubes', theme: 'dark' });
  assert.match(machine.alert, /^20,000,000 is past the limit of 10,000,000[^:]*$/);
  const { n, limit, moves, theme } = machine.remedy().state.settings;
  assert.deepEqual([n, limit, moves, theme], [7, 1e7, 'cubes', 'dark']);

  const stepped = new Machine({ n: '8', mode: 'steps', step: '999' });
  assert.deepEqual(
    [stepped.scene.index, stepped.alert],
    [27, 'There is no step 999: the last is 27.'],
  );
});

test('every name is known without its last letter', () => {
  for (const name of Object.keys(DECLARED).filter(({ length }) => length > 3))
    assert.equal(nearMiss(name.slice(0, -1)), name);
});

test('a negative number is told the least that its attribute takes', () => {
  for (const [name, least] of Object.entries({ n: 0, positions: 0, moves: 1, columns: 1 })) {
    const { read } = DECLARED[name];
    assert.throws(() => read('-1', name), { message: `"-1" is negative: the least is ${least}.` });
    assert.equal(String(read(String(least), name)), String(least));
  }
});

test('a near miss is named with the right spelling, and other names pass', () => {
  const meant = {
    misère: 'misere',
    colour: 'color',
    mdoe: 'mode',
    cols: 'columns',
    pile: 'piles',
    stones: 'n',
    rules: 'moves',
    algoritm: 'algorithm',
    ...{ player: 'players', move: 'moves', mod: 'mode', lan: 'lang', postion: 'positions' },
  };
  assert.deepEqual(Object.keys(meant).map(nearMiss), Object.values(meant));
  const others =
    'class style id slot hidden title role part name dir is data-mode utm_source ref v fbclid tabindex nonce inert MODE key alt src for min max file post';
  assert.deepEqual(others.split(' ').filter(nearMiss), []);
  const machine = new Machine({ n: '7' }, { otherNames: ['class', 'colour'] });
  assert.deepEqual(
    [machine.alert, machine.status],
    ['"colour" is not an attribute. Did you mean "color"?', 'Alice loses whatever she takes.'],
  );
});

test('an attribute that can have no effect gets one warning', () => {
  assert.deepEqual(new Machine({ step: '3' }).set({ n: '7' }).warnings, [
    '<stone-game>: step has no effect in mode="explore".',
  ]);
  assert.deepEqual(new Machine({ step: '3', controls: 'full' }).warnings, []);
});

test('moves and answers go with their game, unless they are set along with it', () => {
  const game = () => new Machine({ mode: 'play', n: '29', played: '4 1', answers: 'L' });
  for (const change of [
    { n: '30' },
    { piles: '9' },
    { positions: '1' },
    { moves: 'cubes' },
    { misere: '' },
  ]) {
    const { attributes, alert } = game().set(change);
    assert.deepEqual([attributes.played, attributes.answers, alert], [undefined, undefined, '']);
  }
  for (const change of [
    { n: '30', played: '4 1' },
    { n: '29.0' },
    { n: 'abc' },
    { mode: 'tree' },
    { theme: 'dark' },
  ])
    assert.equal(game().set(change).attributes.played, '4 1');
});

test("the reader's step, scroll and grid go when an author changes n, and the author's own stay", () => {
  assert.deepEqual(new Machine({ mode: 'steps', n: '17' }).keys('End').set({ n: '8' }).attributes, {
    mode: 'steps',
    n: '8',
  });
  const scrolled = new Machine({ n: '20000' }).act('pick', 5).send({ type: 'scrolled', from: 50 });
  assert.deepEqual(scrolled.attributes, { n: '5', extent: '20000', from: '50' });
  assert.deepEqual(scrolled.set({ n: '7' }).attributes, { n: '7' });
  assert.deepEqual(new Machine({ limit: '99', from: '50' }).set({ n: '7' }).attributes, {
    n: '7',
    limit: '99',
    from: '50',
  });
});

test('the grid shows n in context, and grows to include it', () => {
  const cases = [
    { n: '7' },
    { n: '29' },
    { n: '7', limit: '12' },
    { n: '100', limit: '12' },
    { n: '2^30' },
    { n: '7', mode: 'steps' },
  ];
  assert.deepEqual(
    cases.map((attributes) => plan(attributes).table.size),
    [29, 39, 12, 119, 2 ** 30, 7],
  );
});

test('analysis is planned only when asked for and possible, and otherwise the picture says why', () => {
  assert.equal(plan({}).analysis, false);
  assert.equal(plan({ color: 'nim-value', n: '2^24' }).analysis.task, 'analyze');
  assert.match(new Machine({ color: 'remoteness', n: '2e7' }).svg, /stop at 16,777,216/);
  assert.match(new Machine({ color: 'nim-value', misere: '' }).svg, /no nim values/);
});

test('the usual page starts unasked, and the largest tables do not', () => {
  const quick = [
    { limit: '1e5', color: 'nim-value' },
    { n: '1e8' },
    { moves: 'primes', limit: '1e5' },
  ];
  const slow = [{ n: '1e9' }, { n: '1e7', color: 'remoteness' }];
  assert.deepEqual(
    [...quick, ...slow].map((attributes) =>
      Object.values(plan(attributes)).every((need) => !need || need.seconds <= 1),
    ),
    [true, true, true, false, false],
  );
  assert.equal(new Machine({ n: '1e9' }).scene, null);
});

test("outside its own folder, its view and the lists of them, no code has a mode's name", () => {
  const files = ['src', 'web'].flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true })
      .filter((path) => path.endsWith('.js'))
      .map((path) => `${folder}/${path}`),
  );
  const names = Object.keys(MODES).join('|');
  const testsName = new RegExp(
    `mode\\w* *[!=]==? *['"](${names})['"]|case ['"](${names})['"]`,
    'i',
  );
  assert.deepEqual(
    files.filter((path) => testsName.test(readFileSync(fromRoot(path), 'utf8'))),
    [],
  );
});

test('no two modes give one name two meanings', () => {
  const owners = new Map();
  for (const [mode, { attributes, words, passing, preferences }] of Object.entries(MODES)) {
    const own = Object.fromEntries(
      Object.keys({ ...passing, ...preferences }).map((n) => [n, mode]),
    );
    for (const [kind, named] of Object.entries({ attributes, words, own }))
      for (const [name, meaning] of Object.entries(named)) {
        assert.equal(owners.get(`${kind} ${name}`) ?? meaning, meaning, `${mode}: ${name}`);
        owners.set(`${kind} ${name}`, meaning);
      }
  }
});
