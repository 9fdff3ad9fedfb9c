import {
  BOTTOMLESS,
  crash,
  ENDLESS,
  invalid,
  MEMORY,
  MISNAMED,
  recognised,
  right,
  wrong,
} from './expect.js';

const method = (body, members = '') =>
  `class Solution {\npublic boolean winnerSquareGame(int n) {\n${body}\n}\n${members}}\n`;

const DP = `boolean[] dp = new boolean[n + 1];
Arrays.fill(dp, false);
for (int i = 1; i <= n; i++)
  for (int k = 1; k * k <= i && !dp[i]; k++) dp[i] = !dp[i - k * k];
return dp[n];`;

export const TEXTBOOK = method(DP);

export const SOLUTIONS = {
  'no imports, the judge’s Pair, and a number for an answer': [
    TEXTBOOK.replace('boolean', 'long').replace(
      'return dp[n]',
      'return new Pair<>(n, dp[n]).getValue() ? -7 : 0',
    ),
    recognised({ says: /clearer/, never: /import/ }),
  ],
  'a method that Solution inherits, and a Pair of its own': [
    `abstract ${TEXTBOOK.replace('Solution', 'Base')}class Solution extends Base {}\nclass Pair {}`,
    right({ limit: 3 }),
  ],
  'a misnamed function': [TEXTBOOK.replace('Game', 'game'), MISNAMED],
  'a public class in a package, with tests that print': [
    `// public class Old\npackage dp.games;\nimport java.util.Arrays;\npublic ${method(DP, 'public static void main(String[] args) { System.out.println(true); }').replace('Solution', 'StoneGameIV')}`,
    recognised(),
  ],
  'recursion n deep, in a static map': [
    method(
      `if (memo.containsKey(n)) return memo.get(n);
boolean wins = false;
for (int k = 1; k * k <= n && !wins; k++) wins = !winnerSquareGame(n - k * k);
memo.put(n, wins);
return wins;`,
      'static Map<Integer, Boolean> memo = new HashMap<>();',
    ),
    right({ says: /100,000 cases/ }),
  ],
  'a whole program': [
    `public class Main {\nstatic boolean solve(int n) {\n${DP}\n}\npublic static void main(String[] args) { System.out.println(solve(new Scanner(System.in).nextInt())); }\n}`,
    right({ limit: 3 }),
  ],
  'a compile error': [
    method('int a = 1;\nreturn b;'),
    invalid(/cannot find symbol: variable b/, 4),
  ],
  null: [method('return null;').replace('boolean', 'Boolean'), wrong(1, null, { got: 'null' })],
  'an exception': [
    method('return new boolean[] {false, true, false}[n];'),
    crash(3, /IndexOutOfBounds/, 3),
  ],
  'an endless loop': [method('while (n == 3);\nreturn n == 1;'), ENDLESS],
  'endless recursion': [method('return !winnerSquareGame(n - 1);'), BOTTOMLESS],
  'too much memory': [method('return (new long[1 << 29])[n] > 0;'), MEMORY],
  'an abstract class, and one that extends it': [
    `public abstract class Base {\nabstract boolean winnerSquareGame(int n);\npublic static ${TEXTBOOK.replace('Solution', 'Table extends Base')}}`,
    right({ limit: 3 }),
  ],
  'two classes': [TEXTBOOK + TEXTBOOK, invalid(/more than one class Solution/)],
  'an unclosed brace': [method('if (n > 0) {'), invalid(/unclosed brace/)],
};
