// The cases against wrong solutions that are written out here, with no help from the solver.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { cousinOf } from '../../src/check/exercises/cousins.js';
import { squares } from '../../src/check/exercises/squares/index.js';
import { checkRules } from '../../src/lib/rules.js';
import { solve } from '../../src/lib/solve.js';
import { anyRules, forAll, range } from '../support/plain.js';
import { fixedCases } from './pretend.js';
import { capped, LIMIT, pushed, TRUTH } from './wrong.js';

const lookedUp = (wins) => (n) => wins[n];
const ROOTS = range(1, 316);
const TOLERANCES = range(1, 500).map((thousandths) => thousandths / 1000);
const truthAt = lookedUp(TRUTH);

/** Each is a parameter's values, and the solution that a value gives. */
const FAMILIES = {
  'the squares stop short': [ROOTS, (root) => lookedUp(capped(root))],
  'one of the first 100 squares is missing': [
    range(1, 100),
    (lost) => lookedUp(pushed((root) => root !== lost)),
  ],
  'only the largest squares are tried': [
    ROOTS,
    (tried) => lookedUp(pushed((root, to) => root > Math.floor(Math.sqrt(to)) - tried)),
  ],
  'a table ends, and all past it lose': [
    range(1, LIMIT),
    (size) => (n) => (n < size ? TRUTH[n] : 0),
  ],
  'a table ends, and all past it win': [
    range(1, LIMIT),
    (size) => (n) => (n < size ? TRUTH[n] : 1),
  ],
  'the index wraps': [
    [...range(1, 16).map((bits) => 2 ** bits), ...range(1, 100).map((k) => k * 1000)],
    (size) => (n) => TRUTH[n % size],
  ],
  'nearly a square counts as one': [
    TOLERANCES,
    (within) => (n) => (Math.abs(Math.sqrt(n) - Math.round(Math.sqrt(n))) < within ? 1 : TRUTH[n]),
  ],
  'just above a square counts as one': [
    TOLERANCES,
    (within) => (n) => (Math.sqrt(n) % 1 < within ? 1 : TRUTH[n]),
  ],
  'a square that is nearly small enough is taken': [
    TOLERANCES.slice(0, 60),
    (within) => lookedUp(pushed(undefined, (n) => n > 0 && 1 - (Math.sqrt(n) % 1) < within)),
  ],
};

const asked = (await fixedCases(squares, (n) => TRUTH[n] === 1)).map((cases) => cases.reverse());

for (const [family, [values, solutionFor]] of Object.entries(FAMILIES))
  test(`no member passes: ${family}`, () => {
    let caught = 0;
    for (const value of values) {
      const answer = solutionFor(value);
      const isWrongAt = (n) => answer(n) !== truthAt(n);
      if (asked.every((cases) => cases.some(isWrongAt))) caught++;
      else assert.equal(range(1, LIMIT).findLast(isWrongAt), undefined, `${value} passes`);
    }
    assert.ok(caught > values.length * 0.9, `${caught}`);
  });

test('the fixed cases hold the edges, and cost a few times what the largest does', () => {
  // 11,356 is the first loser that ends in 6, and 99,919 the last loser.
  for (const n of [11_356, 99_919, LIMIT]) assert.ok(asked[0].includes(n), `${n}`);
  assert.ok(asked[0].reduce((cost, n) => cost + (n / LIMIT) ** 1.5, 0) < 10);
});

test('under any rules, every mistake is exposed, and the extra cases are every n', () =>
  forAll(40, anyRules, fc.integer({ min: 501, max: 6000 }), (rules, limit) => {
    const exercise = { ...cousinOf(checkRules(rules)), limit };
    const table = solve(limit, rules);
    const { large, extra } = exercise.plan(exercise, table, 'function');
    assert.ok(large.includes(limit));
    assert.deepEqual(extra(false), range(1, limit));
    for (const family of exercise.families)
      for (const { firstWrong, isWrongAt } of family(table, exercise.rules))
        assert.ok(
          firstWrong <= exercise.inTurn || large.some(isWrongAt),
          `${family.name} at ${firstWrong}`,
        );
  }));
