import {
  BOTTOMLESS,
  crash,
  ENDLESS,
  FLOOD,
  GREEDY,
  invalid,
  MEMORY,
  MISNAMED,
  outOfBounds,
  recognised,
  recognisedProgram,
  right,
  unreturned,
  wrong,
} from './expect.js';

export const judged = (body) => `bool winnerSquareGame(int n) {\n${body}\n}\n`;

export const TEXTBOOK = judged(`bool *dp = calloc(n + 1, sizeof(bool));
for (int i = 1; i <= n; i++)
  for (int k = 1; k <= sqrt(i) && !dp[i]; k++) dp[i] = !dp[i - k * k];
bool answer = dp[n];
free(dp);
return answer;`);

const DEEP = `static signed char memo[100001];
${judged(`volatile char frame[400];
frame[n % 400] = 0;
for (int k = 1; k * k <= n && !memo[n]; k++) if (!winnerSquareGame(n - k * k)) memo[n] = 1;
if (!memo[n]) memo[n] = -1;
return memo[n] + frame[n % 400] > 0;`)}`;

/** Some of the solutions, by name. */
export const pick = (solutions, ...names) =>
  Object.fromEntries(names.map((name) => [name, solutions[name]]));

export const SOLUTIONS = {
  'the textbook DP, with no includes': [
    TEXTBOOK,
    right({ never: /include|judge|boolean|clearer/ }),
  ],
  'recursion n deep, with large frames and a static table': [DEEP, right({ limit: 100_000 })],
  'a main that prints tests': [
    `#include <stdio.h>\n${TEXTBOOK}int main() { printf("%d\\n", winnerSquareGame(7)); }`,
    recognised(),
  ],
  'a main that reads n and sets up the function': [
    `char *dp;\n${TEXTBOOK.replace(/bool \*dp.*\n|free.*\n/g, '')}int main(void) { int n; scanf("%d", &n); dp = calloc(n + 1, 1); puts(winnerSquareGame(n) ? "true" : "false"); }`,
    recognisedProgram(),
  ],
  'the largest square': [
    judged('int k = sqrt(n);\nreturn n && !winnerSquareGame(n - k * k);'),
    GREEDY,
  ],
  'too few moves for a large n': [
    TEXTBOOK.replace('k <= sqrt(i)', 'k <= sqrt(i) && k < 100'),
    wrong(10_007, null, { limit: 100_000, says: /takes 10,000/ }),
  ],
  'a compile error': [judged('int a = 1;\nreturn b;'), invalid(/undeclared/, 3)],
  'an unclosed brace': [judged('if (n) {\nreturn true;'), invalid(/expected.*unclosed brace/s, 4)],
  'a misnamed function': [TEXTBOOK.replace('Game', 'game'), MISNAMED],
  'any whole number is an answer': [
    TEXTBOOK.replace('bool winner', 'long long winner').replace(
      'n answer',
      'n answer * -(1LL << 40)',
    ),
    recognised({ says: /true or false would be clearer/ }),
  ],
  'a wrong number, with its digits': [
    'unsigned long long winnerSquareGame(int n) { return n == 1 ? 1 : -1; }',
    { verdict: 'wrong', n: 2, says: /says 18446744073709551615\b/ },
  ],
  'signed overflow': [
    judged('return n == 1 || (n + 2147483645) % 4 == 0;'),
    crash(3, /^Signed overflow/, 2),
  ],
  'a shift by too many bits': [
    judged('return 1 << (30 + n) != 0;'),
    crash(2, /^A crash.*shift/s, 2),
  ],
  'a null pointer': [judged('return *(volatile int *)0;'), crash(1, /A crash.*SIG/s)],
  'an early exit': [judged('exit(3);'), crash(1, /quit.*code 3/s)],
  'an endless loop': [judged('while (n == 3);\nreturn n == 1;'), ENDLESS],
  'a flood': [judged('for (;;) printf("thinking ");'), FLOOD],
  'endless recursion': [judged('return !winnerSquareGame(n - 1);'), BOTTOMLESS],
  'too much memory': [
    judged('for (int i = 0; i < 64; i++) *(volatile char *)malloc(1 << 28) = 1;\nreturn true;'),
    MEMORY,
  ],
  'a cell too few': [
    judged(`bool dp[n];
dp[0] = false;
for (int i = 1; i <= n; i++) {
  dp[i] = false;
  for (int k = 1; k * k <= i; k++) dp[i] |= !dp[i - k * k];
}
return dp[n];`),
    outOfBounds(5, { n: 1 }),
  ],
  'a cell too few on the heap': [TEXTBOOK.replace('n + 1', 'n'), outOfBounds(4, { n: 1 })],
  'a static table of 1,000 and one': [
    TEXTBOOK.replace(/bool \*dp.*/, 'static bool dp[1001];').replace('free(dp);', ''),
    outOfBounds(4, { n: 1001 }),
  ],
  'a table used after it is freed': [
    TEXTBOOK.replace('return answer', 'return *(volatile bool *)&dp[n]'),
    crash(1, /use-after-free/, 7),
  ],
  'a table that leaks, as the judge allows': [
    TEXTBOOK.replace('n + 1, sizeof(bool)', '1 << 21, 1').replace('free(dp);', ''),
    right({ limit: 3000 }),
  ],
  'no return': [judged('int unused = n;'), unreturned(1, 3)],
  'a helper with no return on one path': [
    `/* é */\tbool wins(int n) { if (n < 3) { return n == 1; } }\n${judged('return wins(n);')}`,
    unreturned(3, 1),
  ],
  'an end that is never reached': [TEXTBOOK.replace('return', 'if (n > 0) return'), recognised()],
  'void main': [
    `${TEXTBOOK.replace('winnerSquareGame', 'f')}void main() { int n; scanf("%d", &n); puts(f(n) ? "Alice" : "Bob"); }`,
    right({ limit: 30 }),
  ],
  'the right name only in a comment': [
    `// winnerSquareGame(n)\n${TEXTBOOK.replace('Game', 'game')}`,
    { ...MISNAMED, line: 2 },
  ],
  'a helper that is declared and never written': [
    `bool remain(int);\n${judged('return remain(n);')}`,
    invalid(/undefined.*remain/),
  ],
  uthash: [`struct seen { UT_hash_handle hh; };\n${TEXTBOOK}`, invalid(/supplies uthash/, 1)],
};
