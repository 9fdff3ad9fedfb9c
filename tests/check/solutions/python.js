import {
  BOTTOMLESS,
  crash,
  ENDLESS,
  FLOOD,
  GREEDY,
  invalid,
  MEMORY,
  MISNAMED,
  recognised,
  recognisedProgram,
  right,
  timeout,
  wrong,
} from './expect.js';

const method = (body) =>
  `class Solution:\n    def winnerSquareGame(self, n: int) -> bool:\n${body.replace(/^\n/, '').replace(/^/gm, '        ')}\n`;

export const TEXTBOOK = method(`
dp: List[bool] = [False] * (n + 1)
for i in range(1, n + 1):
    for k in range(1, int(math.sqrt(i)) + 1):
        if not dp[i - k * k]:
            dp[i] = True
            break
return dp[n]`);

const FREE = `def winnerSquareGame(n):
    dp = [0] * (n + 1)
    for i in range(n):
        if not dp[i]:
            for k in range(1, int(sqrt(n - i)) + 1):
                dp[i + k * k] = 1
    return dp[n]
`;
/** Past Python's own limit. python-forms.js goes 100,000 calls deep. */
const warned = right({ limit: 3000, says: /plain Python would stop/ });

export const SOLUTIONS = {
  'the textbook DP, with List and math unimported': [
    TEXTBOOK,
    right({ never: /imports|plain Python|clearer/ }),
  ],
  'a free function that answers 1 or 0, with sqrt unimported': [
    FREE,
    recognised({ says: /clearer/ }),
  ],
  'recursion n deep through cache and any': [
    method(`
@cache
def wins(left):
    return any(not wins(left - k * k) for k in range(1, isqrt(left) + 1))
return wins(n)`),
    warned,
  ],
  'a table kept in the class': [
    `class Solution:
    dp = [False]
    def winnerSquareGame(self, n):
        for i in range(len(self.dp), n + 1):
            self.dp.append(not all(self.dp[i - k * k] for k in range(1, isqrt(i) + 1)))
        return self.dp[n]`,
    recognised(),
  ],
  'a table filled as the code loads': [
    `WINS = [False] * 200_001
for i in range(100_001):
    if not WINS[i]:
        for k in range(1, 317):
            WINS[i + k * k] = True
${method('return WINS[n]')}`,
    recognised(),
  ],
  'tests that print at the top level': [
    `${FREE}print(winnerSquareGame(7))\nassert winnerSquareGame(1)\nsys.exit()`,
    recognised(),
  ],
  'a function, then a line that reads n': [
    `${FREE}print(winnerSquareGame(int(input())))`,
    recognised(),
  ],
  'a whole program with a prompt': [
    `${FREE.replace('winnerSquareGame', 'solve')}if __name__ == "__main__":\n    print(bool(solve(int(input("Stones? ")))))`,
    recognisedProgram({ limit: 13 }),
  ],
  xrange: [FREE.replaceAll('range', 'xrange'), recognised()],
  'no answer for 0': [
    TEXTBOOK.replace('for i in range(1', 'dp[1] = True\n        for i in range(2'),
    recognised(),
  ],
  'the largest square': [
    method(
      'alice = False\nwhile n > 0:\n    n -= isqrt(n) ** 2\n    alice = not alice\nreturn alice',
    ),
    { ...GREEDY, says: /your code says False.*takes 1 and leaves Bob 7/s },
  ],
  'a failing test of its own': [
    `${method('return n % 5 not in (0, 2)')}assert Solution().winnerSquareGame(25)`,
    wrong(25, 'mod-5'),
  ],
  '0 wins': [TEXTBOOK.replace('[False] * (n + 1)', '[True] + [False] * n'), wrong(1, 'zero-wins')],
  'a table that is misread once it has grown': [
    `dp = [False]
def winnerSquareGame(n):
    for i in range(len(dp), n + 1):
        dp.append(not all(dp[i - k * k] for k in range(1, isqrt(i) + 1)))
    return dp[-1]`,
    { verdict: 'wrong', diagnosis: 'leftovers' },
  ],
  'no cache': [
    method('return any([not self.winnerSquareGame(n - k * k) for k in range(1, isqrt(n) + 1)])'),
    timeout(/Too slow.*Keep each answer in a cache/s),
  ],
  'an lru_cache of the usual 128 answers': [
    `class Solution:
    @lru_cache
    def winnerSquareGame(self, n):
        return any(not self.winnerSquareGame(n - k * k) for k in range(isqrt(n), 0, -1))`,
    timeout(/Too slow.*keeps only 128 answers/s, { line: 2 }),
  ],
  'a syntax error': [method('if n == 1\n    return True'), invalid(/SyntaxError/, 3)],
  'a misnamed function': [`${FREE.replace('Game', 'game')}print(True)`, MISNAMED],
  'no self': [
    'class Solution:\n    def winnerSquareGame(n):\n        return True',
    invalid(/cannot be called.*no self/, 2),
  ],
  'an empty file': ['', invalid(/no winnerSquareGame/)],
  'no return': [
    method('if n == 1:\n    return True'),
    { verdict: 'wrong', n: 3, got: false, says: /your code says None/ },
  ],
  'an exception': [
    method('print("<b>n</b> is", n)\nreturn [0, 1, 0][n]'),
    crash(3, /IndexError.*<b>n<\/b> is 3/s, 4),
  ],
  'an exception while loading': [
    'table = []\ntable[0] = False',
    crash(null, /before the first case.*IndexError/s, 2),
  ],
  'an endless loop': [method('while n == 3:\n    pass\nreturn n == 1'), ENDLESS],
  'a flood': [method('while True:\n    print("thinking " * 50)'), FLOOD],
  'endless recursion': [
    method('return not self.winnerSquareGame(n - 1)'),
    { ...BOTTOMLESS, line: 3, never: /Fatal|File "/ },
  ],
  'too much memory': [method('return bytearray(2_000_000_000) * 9'), MEMORY],
  'a loop that stops before n': [
    TEXTBOOK.replace('range(1, n + 1)', 'range(1, n)'),
    wrong(1, 'last-cell', { says: /last cell may never be filled/ }),
  ],
  'a table of 1,000 and one': [
    TEXTBOOK.replace('(n + 1)', '1001'),
    crash(1001, /IndexError.*It is the smallest/s, 7),
  ],
  'class solution': [TEXTBOOK.replace('Sol', 'sol'), invalid(/in class solution/, 1)],
  'the right name only in a comment': [
    `# winnerSquareGame(n)\n${FREE.replace('Game', 'game')}`,
    { ...MISNAMED, line: 2 },
  ],
  'two classes': [
    TEXTBOOK + method('return True'),
    wrong(2, null, { says: /on lines 1, 10\. The last one was checked/ }),
  ],
};
