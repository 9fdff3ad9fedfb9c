// What Step through shows is given, unedited, to `stone-game check`. That every listing is right
// under every kind of rule is the business of answers.test.js, so here each is checked only once.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { CODES, sourceOf } from '../../src/figure/modes/steps/listings/index.js';
import { ALGORITHMS } from '../../src/lib/trace.js';
import { saved } from './languages.js';

const EXTENSIONS = { python: 'py', javascript: 'js' };

const exercise = (name, moves, ...flags) => ({
  rules: { moves, misere: false },
  flags: [`--exercise=${name}`, ...flags],
});
const squares = (...flags) => exercise('squares', 'squares', ...flags);
const take1To3 = (...flags) => exercise('take-1-to-3', [1, 2, 3], ...flags);
const divisors = (...flags) => exercise('divisors', 'divisors', ...flags);
const cousin = (moves, limit, misere = false) => ({
  rules: { moves, misere },
  flags: [`--moves=${moves}`, `--limit=${limit}`, ...(misere ? ['--misere'] : [])],
});

const right = (task) => ({ ...task, verdict: 'right' });
/** It must first get every n up to `rightTo` right, so a listing that merely hangs does not pass. */
const tooSlow = (task, rightTo) => ({ ...task, verdict: 'timeout', rightTo });

const DEEP = right(squares('--limit=20000'));
const NEEDS_A_CACHE = tooSlow(squares('--timeout=0.3'), 15);
/** No table reaches 2^31 − 1, however long it is given. */
const NEEDS_THE_PATTERN = tooSlow(take1To3('--timeout=60'), 500);

const CHECKS = {
  python: {
    'bottom-up': NEEDS_THE_PATTERN,
    memo: DEEP,
    sieve: right(cousin('primes', 2000, true)),
    mex: right(divisors()),
    recursion: NEEDS_A_CACHE,
    'brute-force': right(cousin('any', 10)),
  },
  cpp: {
    'bottom-up': right(divisors()),
    memo: DEEP,
    sieve: NEEDS_THE_PATTERN,
    mex: right(cousin('fibonacci', 2000)),
    recursion: right(cousin('half', 20)),
    'brute-force': NEEDS_A_CACHE,
  },
  java: {
    'bottom-up': right(cousin('triangular', 2000, true)),
    memo: DEEP,
    sieve: right(take1To3('--limit=2000')),
    mex: NEEDS_THE_PATTERN,
    recursion: NEEDS_A_CACHE,
    'brute-force': right(divisors('--limit=15')),
  },
  c: {
    'bottom-up': NEEDS_THE_PATTERN,
    memo: DEEP,
    sieve: right(cousin([2, 4, 7], 2000, true)),
    mex: right(cousin('half', 200)),
    recursion: right(cousin('primes', 20)),
    'brute-force': NEEDS_A_CACHE,
  },
  javascript: {
    'bottom-up': right(squares()),
    memo: NEEDS_THE_PATTERN,
    sieve: right(cousin([1, 3, 4], 2000)),
    mex: right(squares('--limit=3000')),
    recursion: NEEDS_A_CACHE,
    'brute-force': right(take1To3('--limit=15')),
  },
};

for (const [code, language] of Object.entries(CODES))
  for (const algorithm of ALGORITHMS) {
    const { rules, flags, verdict, rightTo } = CHECKS[code][algorithm];
    test(`${algorithm} in ${language} gets "${verdict}" with ${flags.join(' ')}`, () => {
      const source = sourceOf({ code, algorithm, rules });
      const path = saved(`solution.${EXTENSIONS[code] ?? code}`, source);
      const { stdout, stderr } = spawnSync(
        process.execPath,
        [fromRoot('src/cli/main.js'), 'check', path, '--json', ...flags],
        { encoding: 'utf8' },
      );
      assert.equal(stderr, '');
      const result = JSON.parse(stdout);
      assert.equal(result.verdict, verdict, result.message);
      if (rightTo) assert.ok(result.n > rightTo && result.checked >= rightTo, stdout);
    });
  }
