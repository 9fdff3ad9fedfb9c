// What Step through shows is given, unedited, to `stone-game check`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { EXERCISES } from '../../src/check/exercises.js';
import { CODES, sourceOf } from '../../src/figure/modes/steps/listings/index.js';
import { ALGORITHMS, suits } from '../../src/lib/trace.js';
import { saved } from './languages.js';

const EXTENSIONS = { python: 'py', javascript: 'js' };
const UNCACHED = ['brute-force', 'recursion'];
const COUSINS = [
  { moves: [1, 3, 4], misere: false },
  { moves: 'primes', misere: true },
  { moves: 'fibonacci', misere: false },
  { moves: [2, 4, 7], misere: true },
  { moves: 'triangular', misere: true },
];
const BY_PILE = ['any', 'half'].map((moves) => ({ moves, misere: false }));

function assertChecked(listing, flags, verdicts) {
  const { code, algorithm } = listing;
  const path = saved(`solution.${EXTENSIONS[code] ?? code}`, sourceOf(listing));
  const seconds = UNCACHED.includes(algorithm) ? '0.3' : '60';
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [fromRoot('src/cli/main.js'), 'check', path, '--json', '--timeout', seconds, ...flags],
    { encoding: 'utf8' },
  );
  assert.equal(stderr, '');
  const { verdict, message } = JSON.parse(stdout);
  assert.ok(verdicts.includes(verdict), `${algorithm} ${flags.join(' ')}: ${message}`);
}

function verdictsFor(algorithm, { moves }) {
  if (!UNCACHED.includes(algorithm)) return ['right'];
  // Under some rules the early stop is enough to make plain recursion quick.
  return algorithm === 'recursion' && moves !== 'squares' ? ['right', 'timeout'] : ['timeout'];
}

const skip = !process.env.ALL_LANGUAGES && 'run by make test-listings';

for (const [row, code] of Object.keys(CODES).entries()) {
  for (const { name, rules, needsPattern } of Object.values(EXERCISES).filter((e) => !e.mostPiles))
    test(`${name}: each ${CODES[code]} listing passes, or is too slow`, { skip }, () => {
      for (const algorithm of ALGORITHMS.filter((algorithm) => suits(algorithm, rules))) {
        const limit = name === 'squares' ? [`--limit=${algorithm === 'mex' ? 3000 : 20_000}`] : [];
        const verdicts = needsPattern ? ['timeout'] : verdictsFor(algorithm, rules);
        assertChecked({ code, algorithm, rules }, [`--exercise=${name}`, ...limit], verdicts);
      }
    });

  test(`cousins: the ${CODES[code]} listings pass, or without a cache are too slow`, {
    skip,
  }, () => {
    // Each cousin meets every language and every algorithm once.
    const cases = [
      ...ALGORITHMS.filter((algorithm) => algorithm !== 'mex').map((algorithm, column) => [
        algorithm,
        COUSINS[(row + column) % COUSINS.length],
        2000,
      ]),
      ...BY_PILE.map((rules, at) => [['bottom-up', 'memo', 'mex'][(row + at) % 3], rules, 200]),
    ];
    for (const [algorithm, rules, limit] of cases) {
      const flags = [`--moves=${rules.moves}`, `--limit=${limit}`];
      if (rules.misere) flags.push('--misere');
      assertChecked({ code, algorithm, rules }, flags, verdictsFor(algorithm, rules));
    }
  });
}
