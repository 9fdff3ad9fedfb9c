// The page's adapted Python, held to Python as it is written, and the advice about small caches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EXERCISES } from '../../src/check/exercises/index.js';
import { readCode } from '../../src/check/hosts/command/index.js';
import { python } from '../../src/check/languages/python/index.js';
import { inPyodide } from './pyodide.js';

const USES_WHAT_IS_ADAPTED = `
@lru_cache(None, typed=True)
def kind(value, tag=0):
    "Its type."
    return type(value).__name__
print([kind(1, 0), kind(1.0, 0), kind(1, 0), kind(1, tag=0)], kind.cache_info(), kind.__doc__)
kind.cache_clear()
print(kind.cache_info(), kind.cache_parameters(), kind.__wrapped__(""))

worked_out = []
small = lru_cache(3)(worked_out.append)
for n in [1, 2, 3, 1, 4, 2, 1, 5, 3]:
    small(n)
print(worked_out)

def noisy(items):
    for item in items:
        print("read", item)
        yield item
print(any(noisy([0, 1, 2])), all(map(bool, noisy([1, 0, 2]))), 2 in (k for k in noisy([2, 3])))
print(max(1, 2), max([], default=7), min("ba"), sum((k for k in [1]), 5), sorted({2: 0, 1: 0}, key=neg))
print(Counter({"a": 3}), Counter("aab"), list(filter(None, [0, 1])), list(map(add, [1], [2])))
print(next((k for k in []), "none"), reduce(mul, range(1, 5)), set(found := [1]), found, max(*[[1, 2]]))

class Base:
    def __call__(self, n, by=1):
        return n * by
class Scaled(Base):
    def __call__(self, n, by=1):
        return super().__call__(n, by=by) + 1
print(partial(Scaled(), by=3)(2), partial(Scaled(), by=3)(2, by=4))

def divisorGame(n):
    return True
`;

test('adapted code prints what it prints as written', async () => {
  const { executable } = await inPyodide(USES_WHAT_IS_ADAPTED, EXERCISES.divisors);
  const adapted = await executable.adapt({ advice: { key: 'python.smallStack' } }, 'function');
  const loads = [];
  for (const each of [executable, adapted]) {
    const run = await each.start(['2'], 'function');
    const { kind, text, output } = await run.next();
    run.stop();
    assert.equal(kind, 'ready', text);
    loads.push(output);
  }
  assert.match(loads[0], /hits=1, misses=3.*\n7 9\n$/s);
  assert.equal(loads[1], loads[0]);
});

test('a cache is blamed for slowness only if it is smaller than the pile', async () => {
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
  })) {
    const code = await readCode(`${line}\ndef f(n): pass`, python);
    assert.equal(python.causeOf(code, { kind: 'timeout' }, 3000)?.facts.most, most, line);
  }
});
