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
  right,
  wrong,
} from './expect.js';

const judged = (body) => `var winnerSquareGame = function (n) {\n${body}\n};\n`;

const DP = `const dp = new Array(n + 1).fill(false);
for (let i = 1; i <= n; i++)
  for (let k = 1; k * k <= i && !dp[i]; k++) dp[i] = !dp[i - k * k];
return dp[n];`;

export const TEXTBOOK = judged(DP);
export const DEEP = judged(`const memo = new Int8Array(n + 1);
function wins(left) {
  for (let k = 1; k * k <= left && !memo[left]; k++) if (!wins(left - k * k)) memo[left] = 1;
  return (memo[left] ||= -1) > 0;
}
return wins(n);`);

export const KEPT = `const dp = [0];\n${judged(`for (let i = dp.length; i <= n; i++) {
  dp[i] = 0;
  for (let k = 1; k * k <= i && !dp[i]; k++) dp[i] = 1 - dp[i - k * k];
}
return dp[n];`)}`;

/** A third item, 'node', marks what only the command line can run. */
export const SOLUTIONS = {
  'var winnerSquareGame = function': [TEXTBOOK, right({ never: /clearer/ })],
  'an arrow, with tests that print': [
    `const winnerSquareGame = (n) => {\n${DP}\n};\nconsole.log(winnerSquareGame(7));`,
    recognised(),
  ],
  'a class': [`class Solution {\nwinnerSquareGame(n) {\n${DP}\n}\n}`, recognised()],
  'an ES module': [
    `import { inspect as show } from 'node:util';\nexport default function winnerSquareGame(n) {\n${DP}\n}`,
    recognised(),
  ],
  'a module that exports nothing, and makes its own require': [
    `import { createRequire } from 'node:module';\n${TEXTBOOK}const require = createRequire(import.meta.url);\nrequire('node:os');`,
    recognised(),
  ],
  'a module with a syntax error': [
    `import fs from 'node:fs';\nexport ${judged('return n +* 2;')}`,
    { ...invalid(/SyntaxError/, 3), never: /import|export/ },
  ],
  'a line of text that looks like a module’s': [
    `const text = \`\nexport default 1\`;\nif (text.length !== 17) throw text;\n${TEXTBOOK}`,
    recognised(),
  ],
  'a variable that is never declared': [TEXTBOOK.replace('const dp', 'dp'), recognised()],
  'the same under "use strict"': [
    `'use strict';\n${TEXTBOOK.replace('const dp', 'dp')}`,
    crash(1, /ReferenceError/, 3),
  ],
  'a bigint': [TEXTBOOK.replace('return dp[n]', 'return dp[n] ? -7n : 0n'), recognised()],
  'a fraction': [judged('return 0.5;'), wrong(1, null, { says: /Not a truth value/ })],
  undefined: [
    judged('if (n === 1) return true;'),
    wrong(2, null, { got: 'undefined', says: /Not a truth value/ }),
  ],
  'module.exports': [`module.exports = function (n) {\n${DP}\n};`, recognised()],
  'a table of numbers, kept between cases': [KEPT, right({ says: /100,000 cases.*clearer/s })],
  'recursion n deep': [DEEP, right()],
  'a function, then a line that reads n': [
    `${TEXTBOOK}console.log(winnerSquareGame(+require('fs').readFileSync(0, 'utf8')));`,
    recognised(),
  ],
  'a whole program': [
    `process.stdin.on('data', (text) => console.log(Number(text) % 2 === 1));`,
    wrong(4, 'parity'),
    'node',
  ],
  'the largest square': [
    judged('return n > 0 && !winnerSquareGame(n - Math.floor(Math.sqrt(n)) ** 2);'),
    GREEDY,
  ],
  '< for <=': [TEXTBOOK.replace('k <= i', 'k < i'), wrong(1, 'strict-bound')],
  'a syntax error': [judged('let a = 1;\nreturn a +* 2;'), invalid(/SyntaxError/, 3)],
  'an unclosed brace': [
    judged('if (n) {\nreturn true;'),
    { ...invalid(/SyntaxError.*unclosed brace/s, 4), never: /token '\)'/ },
  ],
  'a misnamed function': [TEXTBOOK.replace('Game', 'game'), MISNAMED],
  'a string': [
    judged('return "true";'),
    wrong(1, null, { got: '"true"', says: /Not a truth value/ }),
  ],
  'an exception': [
    judged('console.log("<b>n</b> is", n);\nreturn [[], [1], [0]][n][0];'),
    crash(3, /TypeError.*<b>n<\/b> is 3/s, 3),
  ],
  'an endless loop': [judged('while (n === 3);\nreturn n === 1;'), ENDLESS],
  'a flood': [judged('for (;;) console.log("thinking ".repeat(50));'), FLOOD],
  'endless recursion': [judged('return !winnerSquareGame(n - 1);'), { ...BOTTOMLESS, line: 2 }],
  'too much memory': [judged('return new ArrayBuffer(2 ** 50);'), MEMORY, 'node'],
  'a full heap': [
    judged('const all = [];\nwhile (all.length < 400) all.push(new Array(1e6).fill(0.5));'),
    MEMORY,
    'node',
  ],
  'a brace too many': [`${TEXTBOOK}}\n// The end\n`, invalid(/brace too many/, 7)],
  'class solution': [
    `class solution {\nwinnerSquareGame(n) {\n${DP}\n}\n}`,
    invalid(/no class Solution.*in class solution/, 1),
  ],
  lodash: [judged('return _.some([]);'), crash(1, /supplies lodash/, 2)],
  'a move that overwrites the one before': [
    TEXTBOOK.replace(' && !dp[i]', ''),
    wrong(8, 'greedy', { says: /must not overwrite/ }),
  ],
  'the cell before the last': [
    TEXTBOOK.replace('return dp[n]', 'return dp[n - 1]'),
    wrong(1, 'strict-bound', { says: /the last cell/ }),
  ],
  'squares only to 300': [
    TEXTBOOK.replace('k * k <= i', 'k * k <= i && k <= 300'),
    wrong(91_997, null, { says: /A smaller n may fail too/ }),
  ],
  'every form of import': [
    `import 'node:assert';\nimport fs, { readFileSync as read } from 'node:fs';\nimport * as os from "node:os";\nos.EOL + fs.open + read;\n${TEXTBOOK}`,
    right({ limit: 30 }),
    'node',
  ],
  'a name that only ends like a library’s': [
    judged('return bfsQueue;'),
    { ...crash(1, /bfsQueue is not defined/, 2), never: /supplies/ },
  ],
};
