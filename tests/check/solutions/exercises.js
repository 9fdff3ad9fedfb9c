// Solutions to each exercise but squares: SOLUTIONS[exercise][language] holds `right` and `wrong`,
// each as its source and what a check should find.
import { right, wrong } from './expect.js';

const NAMES = {
  'take-1-to-3': 'canWinNim',
  divisors: 'divisorGame',
  nim: 'nimGame',
  'square-piles': 'winnerSquarePiles',
};

/** A body under the judge's signature. Beside `piles` it has their `count`. */
export function written(exercise, language, body) {
  const name = NAMES[exercise];
  const ofPiles = ['nim', 'square-piles'].includes(exercise);
  const pick = (one, piles) => (ofPiles ? piles : one);
  const count = (value) => pick('', `${value};\n`);
  return {
    python: `class Solution:\n    def ${name}(self, ${pick('n: int', 'piles: List[int]')}) -> bool:\n${body.replace(/^/gm, '        ')}\n`,
    javascript: `var ${name} = function (${pick('n', 'piles')}) {\n${count('const count = piles.length')}${body}\n};\n`,
    c: `bool ${name}(${pick('int n', 'int* piles, int pilesSize')}) {\n${count('int count = pilesSize')}${body}\n}\n`,
    cpp: `class Solution {\npublic:\nbool ${name}(${pick('int n', 'vector<int>& piles')}) {\n${count('int count = piles.size()')}${body}\n}\n};\n`,
    java: `class Solution {\npublic boolean ${name}(${pick('int n', 'int[] piles')}) {\n${count('int count = piles.length')}${body}\n}\n}\n`,
  }[language];
}

/** The same in every language with braces, where `CELLS(name, size)` declares an array of zeros. */
const CELLS = {
  javascript: 'const $1 = new Int32Array($2)',
  c: 'int $1[$2]; memset($1, 0, sizeof $1)',
  cpp: 'vector<int> $1($2)',
  java: 'int[] $1 = new int[$2]',
};
const inBraces = (language, body) =>
  (language === 'javascript' ? body.replace(/\bint /g, 'let ') : body).replace(
    /CELLS\((\w+), (.*)\)(?=;)/g,
    CELLS[language],
  );

const XOR = {
  python: 'return reduce(xor, piles) != 0',
  braces: `int total = 0;
for (int i = 0; i < count; i++) total ^= piles[i];
return total != 0;`,
};

const BODIES = {
  'take-1-to-3': {
    right: [{ python: 'return n % 4 != 0', braces: 'return n % 4 != 0;' }, right()],
    wrong: [{ python: 'return n % 3 != 0', braces: 'return n % 3 != 0;' }, wrong(3, 'mod-3')],
  },
  divisors: {
    right: [{ python: 'return n % 2 == 0', braces: 'return n % 2 == 0;' }, right()],
    wrong: [
      {
        python: `wins = [False] * (n + 1)
for i in range(1, n + 1):
    wins[i] = any(i % x == 0 and not wins[i - x] for x in range(1, i + 1))
return wins[n]`,
        braces: `CELLS(wins, n + 1);
for (int i = 1; i <= n; i++)
  for (int x = 1; x <= i; x++)
    if (i % x == 0 && wins[i - x] == 0) wins[i] = 1;
return wins[n] == 1;`,
      },
      wrong(1, 'whole-pile'),
    ],
  },
  nim: {
    right: [XOR, right()],
    wrong: [
      {
        python: 'return sum(piles) % 2 == 1',
        braces: XOR.braces.replace('^=', '+=').replace('!= 0', '% 2 == 1'),
      },
      wrong([2], 'sum-parity'),
    ],
  },
  'square-piles': {
    right: [
      {
        python: `values = [0]
for i in range(1, max(piles) + 1):
    seen = {values[i - k * k] for k in range(1, isqrt(i) + 1)}
    values.append(next(value for value in count() if value not in seen))
return reduce(xor, (values[pile] for pile in piles)) != 0`,
        braces: `int largest = 0, total = 0;
for (int i = 0; i < count; i++) if (piles[i] > largest) largest = piles[i];
CELLS(values, largest + 1);
CELLS(seenAt, 128);
for (int i = 1; i <= largest; i++) {
  for (int k = 1; k * k <= i; k++) seenAt[values[i - k * k]] = i;
  while (seenAt[values[i]] == i) values[i]++;
}
for (int i = 0; i < count; i++) total ^= values[piles[i]];
return total != 0;`,
      },
      right(),
    ],
    wrong: [XOR, wrong([2], 'xor-of-sizes')],
  },
};

const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

export const EXTENSIONS = { python: 'py', javascript: 'js', c: 'c', cpp: 'cpp', java: 'java' };

export const SOLUTIONS = mapped(BODIES, (kinds, exercise) =>
  mapped(EXTENSIONS, (_, language) =>
    mapped(kinds, ([{ python, braces }, expected]) => [
      written(exercise, language, language === 'python' ? python : inBraces(language, braces)),
      expected,
    ]),
  ),
);
