import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CODES, sourceOf } from '../../src/figure/modes/steps/listings/index.js';
import { ALGORITHMS, suits } from '../../src/lib/trace.js';
import {
  FAMILY_TESTS,
  PILE_FAMILIES,
  plainAnalysis,
  plainOutcomes,
  range,
} from '../support/plain.js';
import { RUNNERS } from './languages.js';
import { OWN, ownMoves, withMoves } from './own-rules.js';

const LISTS = [[1, 3, 4], [2, 4, 7], [5], range(3, 30), [2, 2 ** 31, 2 ** 53 - 1], [1e12]];
const LONGEST = range(1, 10_000).map((k) => k * k + 1);

function job(algorithm, rules) {
  const uncached = ['brute-force', 'recursion'].includes(algorithm);
  const sizes = uncached
    ? range(0, rules.moves === 'any' ? 12 : 20)
    : [...range(0, 100), 700, 0, 34];
  if (!uncached && rules.moves === 'squares' && !rules.misere) sizes.push(11_356, 100_000);
  const moves = rules.moves === OWN ? ownMoves : rules.moves;
  const winning = plainOutcomes(Math.max(...sizes), { ...rules, moves });
  return { algorithm, rules, sizes, expected: sizes.map((n) => Number(winning[n])).join('') };
}

/** A listing says only who wins, so this one is made to say whether n has a certain value. */
function valueJob(moves, value) {
  const { nim } = plainAnalysis(100, { moves });
  return {
    algorithm: 'mex',
    rules: { moves, misere: false },
    sizes: range(0, 100),
    expected: nim.map((found) => Number(found === value)).join(''),
    test: `value[n] == ${value}`,
  };
}

function programOf(job, code) {
  const source = sourceOf({ ...job, code }).replace('value[n] != 0', job.test ?? '$&');
  return job.rules.moves === OWN ? withMoves[code](source) : source;
}

const JOBS = [
  ...['squares', 'half', 'divisors'].flatMap((moves) =>
    [1, 2, 5].map((value) => valueJob(moves, value)),
  ),
  ...[...Object.keys({ ...FAMILY_TESTS, ...PILE_FAMILIES }), OWN, ...LISTS].flatMap((moves) =>
    ALGORITHMS.flatMap((algorithm) =>
      [false, true]
        .map((misere) => ({ moves, misere }))
        .filter((rules) => suits(algorithm, rules))
        .map((rules) => job(algorithm, rules)),
    ),
  ),
  job('memo', { moves: LONGEST, misere: true }),
  job('sieve', { moves: LONGEST.slice(0, 5000), misere: false }),
];

for (const code of Object.keys(CODES))
  test(`the ${CODES[code]} listings agree with the plain DP under every kind of rule`, () => {
    const lines = RUNNERS[code](
      JOBS.map((job) => ({ ...job, source: programOf(job, code) })),
    ).split('\n');
    for (const [id, { algorithm, rules, expected }] of JOBS.entries())
      assert.equal(lines[id], expected, `${algorithm} ${JSON.stringify(rules).slice(0, 60)}`);
  });
