// The right solutions whose checks are timed.
import * as c from '../check/solutions/c.js';
import * as cpp from '../check/solutions/cpp.js';
import * as javascript from '../check/solutions/javascript.js';
import * as python from '../check/solutions/python.js';

export const TEXTBOOK = {
  python: python.TEXTBOOK,
  javascript: javascript.TEXTBOOK,
  c: c.TEXTBOOK,
  cpp: cpp.TEXTBOOK,
};

export const ONE_LINERS = {
  python: 'def canWinNim(n): return n % 4 != 0',
  javascript: 'const canWinNim = (n) => n % 4 !== 0;',
  c: 'bool canWinNim(int n) { return n % 4 != 0; }',
};

export const PYTHON_MEMO = `class Solution:
    @lru_cache(maxsize=10**6)
    def winnerSquareGame(self, n):
        for k in range(1, isqrt(n) + 1):
            if not self.winnerSquareGame(n - k * k):
                return True
        return False
`;
