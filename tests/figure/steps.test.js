// Step through, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { callTree } from '../../src/figure/modes/steps/calls.js';
import { addRules, countProbes, trace } from '../../src/lib/index.js';
import { Machine } from '../support/machine.js';
import { forAll, plainOutcomes, range } from '../support/plain.js';

const stepping = (algorithm, n, step = 0) =>
  new Machine({ mode: 'steps', algorithm, n: String(n), step: String(step) });
const sentence = ({ say, scene }) => say.text(scene.sentence);
const flatten = (twig) => [twig, ...twig.children.flatMap(flatten)];

test('a cell is unknown until a loop decides it, whatever the array holds', () => {
  const looks = ({ picture }, write) =>
    range(0, 7)
      .map((n) => write(picture.grid.look(n))[0])
      .join('');
  const machines = [
    stepping('bottom-up', 7),
    stepping('bottom-up', 7).keys('End'),
    stepping('sieve', 7, 2),
  ];
  assert.deepEqual(
    machines.map((machine) => looks(machine, ({ outcome }) => outcome)),
    ['luuuuuuu', 'lwlwwlwl', 'lwuuwuuu'],
  );
  assert.deepEqual(
    machines.map((machine) => looks(machine, ({ note }) => note)),
    ['FFFFFFFF', 'FTFTTFTF', 'FTFFTFFF'],
  );
});

test('each step is put in words', () => {
  assert.deepEqual(
    [0, 1, 2, 3, 5, 6].map((step) => sentence(stepping('bottom-up', 2, step))),
    [
      'At 0 there is no move, so the player to move loses.',
      'The array holds False for 1, but that only means “no winning move found yet”.',
      'From 1, taking 1 leaves 0, which loses for the opponent. That is a winning move.',
      'So 1 wins: taking 1 leaves 0, where the opponent loses.',
      'From 2, taking 1 leaves 1, which wins for the opponent. That move is no good.',
      'So 2 loses: every move leaves the opponent a winning pile.',
    ],
  );
  const hit = stepping('memo', 7, 16);
  assert.equal(sentence(hit), 'Cache hit: 2 is already known to lose for the player to move.');
  assert.deepEqual([hit.scene.moment.stack, hit.scene.moment.probes], [[7, 6, 2], 6]);
});

test('the call tree has the calls made so far, each with its true outcome once it has returned', () => {
  forAll(300, fc.nat(40), fc.constantFrom('memo', 'recursion'), fc.nat(), (n, algorithm, pick) => {
    const steps = trace(n, { algorithm });
    const index = pick % steps.length;
    const twigs = flatten(callTree(steps, index)).filter(({ look }) => look !== 'later');
    const wins = plainOutcomes(n);
    assert.deepEqual(
      twigs.filter(({ selected }) => selected).map(({ position }) => position),
      [steps[index].position],
    );
    for (const { position, look, onLine } of twigs)
      assert.ok(
        look.outcome === (wins[position] ? 'winning' : 'losing') ||
          (onLine && look.outcome === 'unknown'),
      );
    if (steps.length <= 500)
      assert.equal(
        twigs.length,
        steps.slice(0, index + 1).filter(({ kind }) => /visit|cached/.test(kind)).length,
      );
  });
});

test('with the calls that the cache saves, the tree is that of plain recursion', () => {
  for (const n of [7, 12, 17, 34]) {
    const [cached, plain] = ['memo', 'recursion'].map((algorithm) => trace(n, { algorithm }));
    const twigs = flatten(callTree(cached, cached.length - 1, plain));
    assert.deepEqual(
      twigs.map(({ position }) => position),
      flatten(callTree(plain, 0)).map(({ position }) => position),
    );
    assert.equal(
      twigs.filter(({ look }) => look === 'saved').length,
      countProbes(n, { algorithm: 'recursion' }) - countProbes(n, { algorithm: 'memo' }),
    );
  }
});

test("the cache switch keeps the reader's place", () => {
  for (const [algorithm, other] of [
    ['memo', 'recursion'],
    ['recursion', 'memo'],
  ])
    for (const step of trace(12, { algorithm }).keys()) {
      const machine = stepping(algorithm, 12, step);
      const { stack } = machine.scene.moment;
      const { settings, moment } = machine.act('flipCache').scene;
      assert.equal(settings.algorithm, other);
      assert.deepEqual(
        moment.stack,
        moment.step.kind === 'cached' ? stack.slice(0, moment.stack.length) : stack,
      );
    }
  assert.equal(stepping('recursion', 12).keys('End').act('flipCache').scene.index, 36);
});

test('playback runs to the end, but not behind an error', () => {
  const machine = stepping('bottom-up', 2).keys(' ');
  while (machine.timer !== null) machine.wait();
  assert.deepEqual([machine.attributes.step, machine.state.passing.playing], ['6', false]);
  assert.equal(machine.keys(' ').type('n', 'abc').timer, null);
  assert.match(machine.alert, /not a number/);
});

test('a trace that is too long opens all the same, with an n that works', () => {
  const machine = new Machine({ algorithm: 'brute-force', n: '100' }).open('steps');
  assert.match(machine.alert, /^Brute force takes too many steps to show for 100 stones/);
  assert.deepEqual([machine.remedy().alert, machine.scene.steps.length > 1e5], ['', true]);
});

test('costs are measured at losing positions, where recursion has no luck', () => {
  const { sizes, probes } = new Machine({ mode: 'steps', costs: '' }).scene.costs;
  assert.deepEqual([sizes.at(-1), probes.memo.at(-1)], [99_919, 1_275_481]);
  assert.ok(probes['brute-force'].at(-1) instanceof RangeError);
});

test('costs compare the ways of deciding who wins that suit the rules', () => {
  addRules('own-nim', { moves: (n) => range(1, n) });
  const compared = (more) =>
    Object.keys(new Machine({ mode: 'steps', costs: '', ...more }).scene.costs.probes).join(' ');
  assert.equal(
    compared({ algorithm: 'mex', moves: '1,2' }),
    'bottom-up memo sieve brute-force recursion',
  );
  for (const moves of ['any', 'half', 'divisors', 'own-nim'])
    assert.equal(compared({ moves }), 'bottom-up memo brute-force recursion');
});

test('what does not suit the rules is refused with a way on, and no answer is shown', () => {
  for (const [algorithm, field, text, reason] of [
    ['sieve', 'moves', 'divisors', /these moves depend on the pile/],
    ['mex', 'misere', 'true', /Mex needs normal play/],
  ]) {
    const machine = stepping(algorithm, 12, 5);
    assert.match(machine.type(field, text).alert, reason);
    assert.equal(machine.status, 'There is no answer to show.');
    const { alert, scene } = machine.remedy();
    assert.deepEqual(
      [alert, scene.settings.algorithm, `${scene.settings[field]}`, scene.index],
      ['', 'bottom-up', text, 0],
    );

    const returning = stepping(algorithm, 12, 5).open('explore').type(field, text).open('steps');
    assert.match(returning.alert, reason);
    const { mode, [field]: kept } = returning.state.settings;
    assert.deepEqual([mode, `${kept}`], ['steps', text]);
    assert.equal(returning.remedy().alert, '');
  }
});

test('at the largest pile of the new rules, every algorithm opens or offers a pile that works', () => {
  for (const [moves, n] of [
    ['any', '10000'],
    ['divisors', '100000'],
  ])
    for (const algorithm of ['bottom-up', 'memo', 'mex']) {
      const machine = new Machine({ moves, n, algorithm }).open('steps');
      if (machine.alert) machine.remedy();
      assert.deepEqual([machine.alert, machine.scene.steps.length > 1], ['', true]);
    }
});

test('a pile with no move may lie in the middle of the table', () => {
  addRules('not-from-three', { moves: (n) => (n % 3 ? [1] : []) });
  for (const algorithm of ['bottom-up', 'memo', 'recursion', 'brute-force'])
    for (const [misere, outcome] of [
      [null, 'loses'],
      ['', 'wins'],
    ]) {
      const machine = stepping(algorithm, 4).set({ moves: 'not-from-three', misere });
      assert.equal(
        sentence(machine.act('pick', 3)),
        `At 3 there is no move, so the player to move ${outcome}.`,
      );
    }
});

test('a legend names only the marks of this step', () => {
  const legend = (...view) => stepping(...view).picture.legend.join(' ');
  assert.equal(legend('bottom-up', 7), 'losing selected');
  assert.equal(legend('bottom-up', 7, 2), 'losing selected good');
  assert.equal(legend('bottom-up', 7, 5), 'winning losing selected marked');
  assert.equal(legend('memo', 7), '');
  assert.equal(legend('memo', 7, 16), 'winning losing cached saved waiting');
  assert.equal(legend('mex', 7), 'selected');
});

test('no picture writes a move as a negative number, or has an unexplained count', () => {
  for (const algorithm of ['bottom-up', 'sieve', 'mex', 'memo', 'recursion', 'brute-force'])
    for (const step of [2, 9, 20])
      assert.doesNotMatch(stepping(algorithm, 20, step).svg, />[−+⋮]\d/, `${algorithm} ${step}`);
});

test('keys do not step away from the plot of costs', () => {
  const { attributes } = new Machine({ mode: 'steps', costs: '' }).keys('ArrowRight', ' ');
  assert.deepEqual([attributes.costs, attributes.step ?? null], ['', null]);
});
