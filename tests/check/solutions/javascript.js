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

const noAnswer = (got) => wrong(1, null, { got, says: /Not a truth value/ });

/** A third item, 'node', marks what only the command line can run. */
export const SOLUTIONS = {
  'a sloppy arrow that gives a bigint, and then tests that print and read': [
    `const text = \`\nexport default 1\`;
const winnerSquareGame = (n) => {\n${DP.replace('const dp', 'dp').replace('dp[n]', 'dp[n] ? BigInt(text.length - 24) : 0n')}\n};
if (text !== '\\nexport default 1') throw text;
console.log(winnerSquareGame(7), winnerSquareGame(+require('fs').readFileSync(0, 'utf8')));`,
    recognised({ says: /clearer/ }),
  ],
  'a module that exports nothing, with every form of import': [
    `import 'node:assert';\nimport fs, { readFileSync as read } from 'node:fs';\nimport * as all from "node:module";
${TEXTBOOK}if (!fs.open || !read) throw 0;\nconst require = all.createRequire(import.meta.url);\nrequire('node:os');`,
    recognised({ never: /clearer/ }),
  ],
  // An answer of any kind shows that the function was found.
  'a class': ['class Solution { winnerSquareGame() { return 0.5; } }', noAnswer('0.5')],
  'module.exports': ['module.exports = () => "true";', noAnswer('"true"')],
  'a default export': ['export default function () {}', noAnswer('undefined')],
  'a module with a syntax error': [
    `import fs from 'node:fs';\nexport ${judged('return n +* 2;')}`,
    { ...invalid(/SyntaxError/, 3), never: /import|export/ },
  ],
  'the same under "use strict"': [
    `'use strict';\n${TEXTBOOK.replace('const dp', 'dp')}`,
    crash(1, /ReferenceError/, 3),
  ],
  'a table of numbers, kept between cases': [KEPT, right({ says: /100,000 cases.*clearer/s })],
  'recursion n deep': [DEEP, right()],
  'a whole program': [
    `process.stdin.on('data', (text) => console.log(Number(text) % 2 === 1));`,
    right({ limit: 3 }),
    'node',
  ],
  'the largest square': [
    judged('return n > 0 && !winnerSquareGame(n - Math.floor(Math.sqrt(n)) ** 2);'),
    GREEDY,
  ],
  'a syntax error': [judged('let a = 1;\nreturn a +* 2;'), invalid(/SyntaxError/, 3)],
  'an unclosed brace': [
    judged('if (n) {\nreturn true;'),
    { ...invalid(/SyntaxError.*unclosed brace/s, 4), never: /token '\)'/ },
  ],
  'a misnamed function': [TEXTBOOK.replace('Game', 'game'), MISNAMED],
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
  'a name that only ends like a library’s': [
    judged('return bfsQueue;'),
    { ...crash(1, /bfsQueue is not defined/, 2), never: /supplies/ },
  ],
};
