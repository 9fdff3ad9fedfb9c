// The harness's stand-in for lru_cache, held to Python's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { tool } from '../../src/build/tools.js';
import { whySlow } from '../../src/check/causes.js';
import { run } from '../support/run.js';

const WORKED_OUT = `
import functools, json, random, harness

def worked_out(decorate, shape):
    """The calls that get past the cache, in a seeded run with a clearing in the middle."""
    calls = []
    exec(f"def f({shape}): calls.append([*locals().values()]); return len(calls)", scope := {"calls": calls})
    cached, dice = decorate(scope["f"]), random.Random(1510)
    for turn in range(600):
        if turn == 400:
            cached.cache_clear()
        calls.append(cached(dice.randrange(3), dice.randrange(6)))
    return calls, cached.cache_info().currsize

print(json.dumps([
    [worked_out(own, shape), worked_out(functools.lru_cache(size), shape)]
    for size in (None, 0, 1, 5, 128)
    for own in (harness.lru_cache(size), lambda f: harness.cached_in_python(f, size, None))
    for shape in ("self, n", "n, turn", "n, turn=0", "*piles")
]))`;

test('it keeps and forgets the same answers, whatever its size and parameters', () => {
  const cwd = fromRoot('src/check/harness');
  const pairs = JSON.parse(run(tool('python'), ['-B', '-c', WORKED_OUT], { cwd }));
  assert.equal(pairs.length, 40);
  for (const [ours, pythons] of pairs) assert.deepEqual(ours, pythons);
});

test('a cache is blamed for slowness only if it is smaller than the pile', () => {
  const blamed = (line) =>
    whySlow({ source: `${line}\ndef f(n): pass`, language: 'python' }, 3000)?.facts.most;
  for (const [line, most] of Object.entries({
    '@lru_cache': 128,
    '@functools.lru_cache()': 128,
    '@lru_cache(maxsize = 1_000, typed=True)': 1000,
    '@lru_cache(None)': undefined,
    '@lru_cache(maxsize=None)': undefined,
    '@lru_cache(10**6)': undefined,
    '@lru_cache(100000)': undefined,
    '# @lru_cache': undefined,
    'from functools import lru_cache': undefined,
  }))
    assert.equal(blamed(line), most, line);
});
