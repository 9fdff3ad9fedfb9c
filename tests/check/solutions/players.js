// Solutions to square-move, by the extension of their language, with what a check should find.
import { recognised, recognisedProgram, right, wrong } from './expect.js';

/** The same in every language with braces, after `moves` has been made an array of zeros. */
const TABLE = `for (int i = 0; i <= n; i++)
  for (int k = 1; moves[i] == 0 && i + k * k <= n; k++) moves[i + k * k] = k * k;
return moves[n];`;
const IN_SCRIPT = `const moves = new Int32Array(n + 1);\n${TABLE.replaceAll('int ', 'let ')}`;
const IN_C = `int winningMove(int n) {\nint moves[n + 1];\nmemset(moves, 0, sizeof moves);\n${TABLE}\n}`;
const asRoot = (source) => source.replace('] = k * k', '] = k');
const ROOT = wrong(4, 'root', { expected: 4, got: 2 });
const BOOLEAN = wrong(1, null, { expected: 1, says: /^Not a number of stones.*says who wins/s });

const IN_PYTHON = `@cache
def winningMove(n):
    for k in range(isqrt(n), 0, -1):
        if not winningMove(n - k * k):
            return k * k
    return 0
`;
const IN_JAVA = `class Solution {\npublic int winningMove(int n) {\nint[] moves = new int[n + 1];\n${TABLE}\n}\n}`;
const IN_TYPESCRIPT = `function winningMove(n: number): number {\n${IN_SCRIPT}\n}`;

export const PLAYERS = {
  js: {
    'a table': [`function winningMove(n) {\n${IN_SCRIPT}\n}`, right()],
    'no return': ['function winningMove(n) {}', wrong(1, null, { says: /returns nothing/ })],
  },
  ts: {
    'a table': [IN_TYPESCRIPT, recognised()],
    'the root': [asRoot(IN_TYPESCRIPT), ROOT],
  },
  py: {
    'a whole float': [IN_PYTHON.replace('return k * k', 'return math.pow(k, 2)'), recognised()],
    'None for 0': [
      IN_PYTHON.replace('    return 0\n', ''),
      wrong(2, null, { got: 'None', expected: 0, says: /returns nothing/ }),
    ],
  },
  c: {
    'a whole program': [
      `${IN_C.replace('winningMove', 'best')}\nint main() { int n; printf("Stones: "); scanf("%d", &n); printf("%d\\n", best(n)); }`,
      recognisedProgram({ flags: ['--exercise=square-move'] }),
    ],
    'the root': [asRoot(IN_C), ROOT],
  },
  cpp: {
    'a table': [
      `class Solution {\npublic:\nint winningMove(int n) {\nvector<int> moves(n + 1);\n${TABLE}\n}\n};`,
      recognised(),
    ],
    'a bool': ['bool winningMove(int n) { return true; }', BOOLEAN],
  },
  java: {
    'a table': [IN_JAVA, recognised()],
    'the root': [asRoot(IN_JAVA), ROOT],
  },
};
