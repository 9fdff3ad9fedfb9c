import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { CODES, sourceOf } from '../../src/figure/modes/steps/listings/index.js';
import { ALGORITHMS } from '../../src/lib/trace.js';
import { saved } from './languages.js';

const EXTENSIONS = { python: 'py', javascript: 'js' };
const SQUARES = { moves: 'squares', misere: false };
const COUSINS = [
  { moves: [1, 3, 4], misere: false },
  { moves: 'primes', misere: true },
  { moves: 'fibonacci', misere: false },
  { moves: [2, 4, 7], misere: true },
  { moves: 'triangular', misere: true },
];
const BY_PILE = ['any', 'half', 'divisors'].map((moves) => ({ moves, misere: false }));

function check(code, algorithm, rules, flags) {
  const path = saved(`solution.${EXTENSIONS[code] ?? code}`, sourceOf({ code, algorithm, rules }));
  const ruleFlags = ['--moves', `${rules.moves}`, ...(rules.misere ? ['--misere'] : [])];
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [fromRoot('src/cli/main.js'), 'check', path, '--json', ...ruleFlags, ...flags],
    { encoding: 'utf8' },
  );
  assert.equal(stderr, '');
  return JSON.parse(stdout);
}

const skip = !process.env.ALL_LANGUAGES && 'run by make test-listings';

/** Each cousin meets every language and every algorithm once. The rest are tried at a low limit,
 * since they look at far more moves. */
const casesFor = (row) => [
  ...ALGORITHMS.filter((algorithm) => algorithm !== 'mex').flatMap((algorithm, column) =>
    [SQUARES, COUSINS[(row + column) % COUSINS.length]].map((rules) => [algorithm, rules, '20000']),
  ),
  ...BY_PILE.map((rules, at) => [['bottom-up', 'memo', 'mex'][(row + at) % 3], rules, '200']),
];

for (const [row, code] of Object.keys(CODES).entries())
  test(`the ${CODES[code]} listings pass check, or without a cache are too slow`, { skip }, () => {
    for (const [algorithm, rules, limit] of casesFor(row)) {
      const uncached = ['brute-force', 'recursion'].includes(algorithm);
      const flags = uncached ? ['--timeout', '0.3'] : ['--timeout', '60', '--limit', limit];
      const { verdict, message } = check(code, algorithm, rules, flags);
      // Under some rules the early stop is enough to make plain recursion quick.
      const mayPass = !uncached || (algorithm === 'recursion' && rules !== SQUARES);
      const allowed = [mayPass && 'right', uncached && 'timeout'];
      assert.ok(allowed.includes(verdict), `${algorithm} ${JSON.stringify(rules)}: ${message}`);
    }
  });
