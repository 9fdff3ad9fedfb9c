// Python whose form is in question, and not its idea. It is for the game of divisors, in which
// Alice wins just when n is even, so that a whole check is quick.
import { crash, right, wrong } from './expect.js';

export const PARITY = 'def divisorGame(n):\n    return n % 2 == 0\n';

/** Only real Python runs these. */
export const REAL = {
  'a dataclass, an enum and pickle': [
    `from __future__ import annotations
import pickle
from dataclasses import dataclass
from enum import IntEnum
class Winner(IntEnum):
    BOB, ALICE = 0, 1
@dataclass
class Heap:
    stones: int
def divisorGame(n):
    return Winner(1 - pickle.loads(pickle.dumps(Heap(n))).stones % 2)`,
    right({ says: /true or false would be clearer/ }),
  ],
  'the real lru_cache, any and all': [
    `import builtins
@lru_cache(None, typed=True)
def kind(value, unused): return type(value)
def divisorGame(n):
    hits = kind.cache_info().hits
    assert [kind(1, 0), kind(True, 0), kind(1, 0)] == [int, bool, int]
    assert kind.cache_info().hits > hits and type(kind).__name__ == "_lru_cache_wrapper"
    assert any is builtins.any and type(all) is type(len)
    return n % 2 == 0`,
    right({ never: /clearer|plain Python|imports/ }),
  ],
  'what the judge imports': [
    `setrecursionlimit(maxsize)
assert_free = [sys.maxsize, statistics.mean([1, 3]), median([5]), json.loads("7"), timedelta(2).days]
if assert_free != [2**63 - 1, 2, 5, 7, 2] or datetime.date.min.year != 1 or pow(2, 3, 5) != 3:
    raise ValueError(assert_free)
${PARITY}`.replaceAll('assert_free', 'found'),
    right(),
  ],
  'a cached method that is right only with a new Solution for each case': [
    `class Solution:
    @cache
    def wins(self, taken):
        return (stones - taken) % 2 == 0
    def divisorGame(self, n):
        global stones
        stones = n
        return self.wins(0)`,
    right(),
  ],
  'None for false': [
    'def divisorGame(n):\n    if n % 2 == 0:\n        return True',
    right({ says: /clearer/ }),
  ],
  'any whole number': ['def divisorGame(n):\n    return (n % 2 - 1) * 10**30', right()],
  'text for an answer': [
    'def divisorGame(n):\n    return "false"',
    wrong(1, null, { says: /Not a truth value/ }),
  ],
  'a module that exists nowhere': [`import maths\n${PARITY}`, crash(null, /No module named/, 1)],
};

/** The recursion goes 100,000 calls deep at one n, and gives the right answer if `even` does. */
const deep = (even, call = 'even(100_001)') =>
  `${even}\ndef divisorGame(n):\n    return ${call} if n == 601 else n % 2 == 0\n`;
const evenBy = (step, decorator = '') =>
  deep(`${decorator}def even(n):\n    return n == 0 or ${step}`);
const BELOW = 'even(n - k) for k in [1]';
const MEMO = `class Memo:
    def __init__(self, work):
        self.work, self.known = work, {}
    def __call__(self, *given):
        if given not in self.known:
            self.known[given] = self.work(*given)
        return self.known[given]
`;

const DEEP = {
  cache: evenBy('not even(n - 1)', '@cache\n'),
  'a small lru_cache that must keep the latest answers': evenBy(
    'not (even(n - 1) | even(n - 1))',
    '@lru_cache(2)\n',
  ),
  'a cached method': deep(
    'class Game:\n    @lru_cache(10**6)\n    def even(self, n):\n        return n == 0 or not self.even(n - 1)',
    'Game().even(100_001)',
  ),
  'a cache on a bound method': deep(
    'class Game:\n    def even(self, n):\n        return n == 0 or not self.even(n - 1)\ngame = Game()\ngame.even = cache(game.even)',
    'game.even(100_001)',
  ),
  'a lambda': deep('even = cache(lambda n: n == 0 or not even(n - 1))'),
  'a dict': deep(
    'known = {0: True}\ndef even(n):\n    if n not in known:\n        known[n] = not even(n - 1)\n    return known[n]',
  ),
  'a decorator class': evenBy('not even(n - 1)', `${MEMO}@Memo\n`),
  'any and all': evenBy(`not (any(${BELOW}) if n % 3 else all(${BELOW}))`),
  'set, max, min, sum and sorted': evenBy(
    `not (set(${BELOW}).pop() if n % 5 == 0 else max(${BELOW}) if n % 5 == 1 else min(${BELOW}) if n % 5 == 2 else sum((${BELOW}), 0) if n % 5 == 3 else sorted(${BELOW})[0])`,
  ),
  'map and filter': evenBy(
    '(not all(map(even, [n - 1])) if n % 2 else not list(filter(even, [n - 1])))',
  ),
  'next and in': evenBy(`(not next(${BELOW}) if n % 2 else True not in (${BELOW}))`),
  'a generator function': deep(
    'def below(n):\n    yield even(n - 1)\ndef even(n):\n    return n == 0 or not max(below(n))',
  ),
  'a thread with a large stack': `import threading
sys.setrecursionlimit(1 << 20)
threading.stack_size(1 << 28)
${deep(
  `@cache
def even(n):
    return n == 0 or not even(n - 1)
def in_thread(n):
    found = []
    thread = threading.Thread(target=lambda: found.append(even(n)))
    thread.start()
    thread.join()
    return found[0]`,
  'in_thread(100_001)',
)}`,
};

const bottomless = (line) => crash(601, /Out of stack/, line);

/** Each with what a check should find. */
export const RECURSIONS = {
  ...Object.fromEntries(
    Object.entries(DEEP).map(([name, source]) => [`recursion through ${name}`, [source, right()]]),
  ),
  'recursion that is wrong only far up': [
    evenBy(`(n == 99_001) != (False in set(${BELOW}))`, '@cache\n'),
    wrong(601, null),
  ],
  'endless recursion through a cache and max': [
    evenBy('max(even(n - k) for k in [2])', '@cache\n'),
    bottomless(3),
  ],
};

/** No adaptation keeps this off a browser's stack. */
export const THROUGH_MISSING = deep(
  'class Even(dict):\n    def __missing__(self, n):\n        return n == 0 or not self[n - 1]',
  'Even()[100_001]',
);
