// The cases against wrong solutions that are written out here, with no help from the solver.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { ASKING, planCases } from '../../src/check/cases.js';
import { SQUARES } from '../../src/check/exercises.js';
import { checkRules } from '../../src/lib/rules.js';
import { solve } from '../../src/lib/solve.js';
import { anyRules, forAll, range } from '../support/plain.js';
import { capped, LIMIT, pushed, TRUTH } from './wrong.js';

const planFor = (rules, limit, mode) =>
  planCases({ ...SQUARES, rules: checkRules(rules) }, solve(limit, rules), ASKING[mode]);

const lookedUp = (wins) => (n) => wins[n];
const ROOTS = range(1, 316);
const TOLERANCES = range(1, 500).map((thousandths) => thousandths / 1000);
const truthAt = lookedUp(TRUTH);

/** Each is a parameter's values, and the solution that a value gives. */
const FAMILIES = {
  'the squares stop short': [ROOTS, (root) => lookedUp(capped(root))],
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

const asked = Object.keys(ASKING).map((mode) => [
  ...planFor({}, LIMIT, mode).required.reverse(),
  ...range(1, ASKING[mode].small),
]);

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

test('the required cases hold the edges, and cost a few times what the largest does', () => {
  const { required } = planFor({}, LIMIT, 'function');
  // 77,285 and 84,099 are the last losers beside a square.
  const edges = [11_356, 65_535, 65_536, 65_537, 77_285, 84_099, 99_855, 99_856, 99_857, 99_919];
  for (const n of [...edges, LIMIT]) assert.ok(required.includes(n), `${n}`);
  assert.ok(required.reduce((cost, n) => cost + (n / LIMIT) ** 1.5, 0) < 16);
});

test('under any rules, each n is planned once, and every mistake is exposed', () =>
  forAll(40, anyRules, fc.integer({ min: 501, max: 6000 }), (rules, limit) => {
    const { required, spare } = planFor(rules, limit, 'function');
    const large = required.filter((n) => n > 500);
    assert.ok(large.includes(limit));
    assert.deepEqual(
      [...large, ...spare].sort((a, b) => a - b),
      range(501, limit),
    );
    for (const family of SQUARES.families)
      for (const { firstWrong, isWrongAt } of family(solve(limit, rules), checkRules(rules)))
        assert.ok(firstWrong <= 500 || large.some(isWrongAt), `${family.name} at ${firstWrong}`);
  }));
