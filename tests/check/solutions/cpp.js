import {
  crash,
  GREEDY,
  invalid,
  MEMORY,
  outOfBounds,
  recognised,
  recognisedProgram,
  right,
  unreturned,
} from './expect.js';

export const method = (body, members = '') =>
  `class Solution {\npublic: ${members}\nbool winnerSquareGame(int n) {\n${body}\n}\n};\n`;

const DP = `vector<bool> dp(n + 1);
for (int i = 1; i <= n; i++)
  for (int k = 1; k * k <= i && !dp[i]; k++) dp[i] = !dp[i - k * k];
return dp[n];`;

export const TEXTBOOK = method(DP);
export const DEDUCING_THIS = method(`map<int, bool> known;
return [&](this auto &&wins, int left) -> bool {
  if (known.contains(left)) return known[left];
  for (int k = sqrt(left); k > 0; k--) if (!wins(left - k * k)) return known[left] = true;
  return known[left] = false;
}(n);`);

export const SOLUTIONS = {
  'the textbook DP, with no includes or namespace': [TEXTBOOK, recognised({ never: /clearer/ })],
  'a free function, with both': [
    `#include <vector>\nusing namespace std;\nbool winnerSquareGame(int n) {\n${DP}\n}`,
    recognised(),
  ],
  'recursion n deep, in a member array': [
    method(
      `function<bool(int)> wins = [&](int left) {
  for (int k = 1; k * k <= left && !memo[left]; k++) if (!wins(left - k * k)) memo[left] = 1;
  if (!memo[left]) memo[left] = -1;
  return memo[left] > 0;
};
return wins(n);`,
      'int memo[100001];',
    ),
    right({ limit: 100_000 }),
  ],
  'a whole program': [
    `bool solve(int n) {\n${DP}\n}\nint main() { int n; cin >> n; cout << boolalpha << solve(n) << endl; }`,
    recognisedProgram(),
  ],
  'the largest square': [
    method('int k = sqrt(n);\nreturn n && !winnerSquareGame(n - k * k);'),
    GREEDY,
  ],
  'a compile error': [method('vector<int> dp = 7;\nreturn dp[n];'), invalid(/conversion/, 4)],
  'a private method': [method(DP).replace('public:', ''), invalid(/public method/)],
  'a number': [
    'int winnerSquareGame(int n) { return 7; }',
    { verdict: 'wrong', n: 2, says: /says 7\b/ },
  ],
  'signed overflow inside the library': [
    method('vector<int> all(n, INT_MAX);\nreturn accumulate(all.begin(), all.end(), 0);'),
    crash(2, /^Signed overflow/, 5),
  ],
  'an exception': [
    method('return vector<int>{0, 1, 0}.at(n);'),
    crash(3, /exception.*out_of_range/s),
  ],
  'too much memory': [method('return vector<char>(1LL << 46)[n];'), MEMORY],
  'a vector with a cell too few': [
    TEXTBOOK.replace('bool> dp(n + 1)', 'int> dp(n)'),
    outOfBounds(6, { n: 1 }),
  ],
  // With libstdc++, as on the judge, it shows only once the bits fill their last word.
  'a vector of bits with a cell too few': [TEXTBOOK.replace('(n + 1)', '(n)'), outOfBounds(6)],
  'a member array that overflows into the next': [
    method(DP.replace('vector<bool> dp(n + 1);', ''), 'bool dp[20] = {}, other[500] = {};'),
    outOfBounds(6, { n: 20 }),
  ],
  'no return': [method('if (n < 3) return n == 1;'), unreturned(3, 5)],
  'GNU’s header and functions': [
    `#pragma GCC optimize("O3")
#include <bits/stdc++.h>
${method(`mt19937 random(chrono::steady_clock::now().time_since_epoch().count());
assert(__gcd(-4 * n, 0) == -4 * n && std::__gcd(6LL * n, 4LL * n) == 2 * n && __lg(n) == 31 - __builtin_clz(n));
assert(((__int128)n << 100) / n >> 100 == 1 && __lg(1LL << 40) == 40 && DBL_MAX > 1);
${DP.replace('int i = 1; i <= n; i++', 'int i : views::iota(1, n + 1)')}`)}`,
    recognised(),
  ],
  'two classes': [TEXTBOOK + TEXTBOOK, invalid(/more than one class Solution, on lines 1, 10/)],
  'class solution': [
    TEXTBOOK.replace('Sol', 'sol'),
    invalid(/no class Solution.*in class solution/, 1),
  ],
};
