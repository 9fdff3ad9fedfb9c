// Python for Watch's tests. Most is for the game of squares.
const method = (body) =>
  `class Solution:\n    def winnerSquareGame(self, n: int) -> bool:\n${body}`;

/** It forgets to stop at a winning move, and is first wrong at 8. */
export const OVERWRITES = method(`        dp = [False] * (n + 1)
        for i in range(1, n + 1):
            for k in range(1, isqrt(i) + 1):
                dp[i] = not dp[i - k * k]
        return dp[n]
`);

export const WITH_DICT = `def winnerSquareGame(n, seen={}):
    if n in seen:
        return seen[n]
    seen[n] = any(not winnerSquareGame(n - k * k)
                  for k in range(1, isqrt(n) + 1))
    return seen[n]
`;

export const CACHED = `class Solution:
    @cache
    def winnerSquareGame(self, n: int) -> bool:
        for k in range(1, isqrt(n) + 1):
            if not self.winnerSquareGame(n - k * k):
                return True
        return False
`;

export const ON_SELF = `class Solution:
    def __init__(self):
        self.known = [0]

    def winnerSquareGame(self, n):
        dp = []
        for k in range(1, isqrt(n) + 1):
            dp.append(k * k)
        for i in range(1, n + 1):
            self.known.append(int(any(not self.known[i - s] for s in dp if s <= i)))
        return self.known[n] == 1
`;

export const PROGRAM = `n = int(input())
losing = {0}
for i in range(1, n + 1):
    if all(i - k * k not in losing for k in range(1, isqrt(i) + 1)):
        losing.add(i)
        print("loses:", i)
print(n not in losing)
`;

export const FILLED_AS_IT_LOADS = `WINS = [False] * 100001
for i in range(500):
    if not WINS[i]:
        for k in range(1, 300):
            WINS[i + k * k] = True

def winnerSquareGame(n):
    return WINS[n]
`;

export const NIM_VALUES = `class Solution:
    def winnerSquarePiles(self, piles: List[int]) -> bool:
        g = [0] * (max(piles) + 1)
        for i in range(1, len(g)):
            near = {g[i - k * k] for k in range(1, isqrt(i) + 1)}
            while g[i] in near:
                g[i] += 1
        for at in range(len(piles)):
            piles[at] = g[piles[at]]
        return reduce(xor, piles) != 0
`;

export const NIM_SEARCH = `class Solution:
    def nimGame(self, piles):
        @lru_cache(None)
        def wins(state):
            return any(not wins(state[:i] + (left,) + state[i + 1:])
                       for i, pile in enumerate(state) for left in range(pile))
        return wins(tuple(piles))
`;

export const AWKWARD = `class Loud:
    def __repr__(self):
        while True: pass
    @property
    def size(self):
        raise ValueError

class Listy(list):
    def __iter__(self):
        raise ValueError

def winnerSquareGame(n):
    markup = "<img src=x onerror=alert(1)>"
    huge, long = 10 ** 5000, "x" * 10 ** 6
    ring = []
    ring.append(ring)
    odd = [Loud(), Listy([1])]
    lazy, counts = (k for k in (1, 2)), defaultdict(int)
    cells = {}
    cells[n] = markup
    cells[markup] = ring
    print(markup)
    return list(lazy) == [1, 2] and not counts
`;

export const UNUSUAL = `from enum import Enum
class Result(Enum):
    LOSS, WIN = 0, 1
def moves(n):
    try:
        yield from (k * k for k in range(1, isqrt(n) + 1))
    finally:
        n = 0
def flip(*results, **unused):
    return Result(1 - results[0].value)
_known = [flip(Result.WIN) for _ in range(3)]
unstarted = moves(4)
unstarted.close()
def winnerSquareGame(n):
    for i in range(n + 1):
        if any(_known[i - move] is Result.LOSS for move in moves(i)):
            _known[i] = flip(_known[i])
    return _known[n] is Result.WIN
`;
