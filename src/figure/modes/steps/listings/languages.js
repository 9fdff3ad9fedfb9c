// How each language says what the templates need. C++ has every phrase; the others differ from it.
import { block, punctuate } from './template.js';

/**
 * @typedef {[field: string, setup?: string]} Shared A variable that both functions see: its
 *   declaration outside them, and what makes it ready for n.
 * @typedef {{ fields: string, setup: string, helper: string, body: string }} Parts `helper` is the
 *   body of `wins`, if there is one.
 * @typedef {typeof cpp} Language
 */

/** @param {string} text */
const braced = (text) => punctuate(text, ' {', ';', '}');

/** @param {string} type @param {string} access @param {Parts} parts */
const typedFunctions = (type, access, { fields, setup, helper, body }) =>
  [
    fields,
    helper && block`${type} wins(int n) @visit\n  ${helper}`,
    block`${access}${type} winnerSquareGame(int n)\n  ${setup}\n  ${body}`,
  ]
    .filter(Boolean)
    .map(braced)
    .join('\n\n');

/** @param {string} head @param {string} members */
const inClass = (head, members) => `${head}\n${members.replace(/^(?=.)/gm, '  ')}\n}`;

/** Loops as C writes them. A loop over moves leaves its block open, for the template to fill.
 * @param {string} int @param {string} root @param {string} count @param {string} kthMove */
const countedLoops = (int, root, count, kthMove) => ({
  /** @param {string} name @param {number} first @param {string} last */
  upTo: (name, first, last) => `for (${int} ${name} = ${first}; ${name} <= ${last}; ${name}++)`,
  /** It ends at 1. @param {string} name @param {string} first */
  downFrom: (name, first) => `for (${int} ${name} = ${first}; ${name} > 0; ${name}--)`,
  /** @param {string} room */
  squaresUp: (room) => `for (${int} k = 1; k * k <= ${room}; k++) @loop`,
  squaresDown: `${int} root = ${root}\nfor (${int} k = root; k > 0; k--)`,
  movesUp: 'for (int move : moves) @loop',
  movesDown: `${int} last = ${count} - 1\nfor (${int} k = last; k >= 0; k--)\n  ${int} move = ${kthMove}`,
});

/** Loops over what an author's `moves(n)` gives.
 * @param {string} int @param {string} list Its type. @param {string} count @param {string} kthMove
 * @param {string} each Declares a loop's variable. */
const givenLoops = (int, list, count, kthMove, each = 'int move :') => ({
  note: '',
  /** @param {string} pile */
  up: (pile) => `for (${each} moves(${pile})) @loop`,
  down: `${list} takes = moves(n)\n${countedLoops(int, '', `takes.${count}`, kthMove).movesDown}`,
  /** @param {string} pile */
  hasNone: (pile) => `moves(${pile}).${count} == 0`,
});

const cpp = {
  comment: '//',
  given: givenLoops('int', 'vector<int>', 'size()', 'takes[k]'),
  ...countedLoops('int', 'sqrt(n)', 'moves.size()', 'moves[k]'),
  int: 'int ',
  bool: 'bool ',
  /** @param {string} name */
  allFalse: (name) => `vector<bool> ${name}(n + 1)`,
  /** @param {string} name */
  allZero: (name) => `vector<int> ${name}(n + 1)`,
  noneSeen: 'set<int> seen',
  /** @param {string} value */
  see: (value) => `seen.insert(${value})`,
  /** @param {string} value */
  isSeen: (value) => `seen.count(${value})`,
  /** @type {Shared} */
  cache: ['unordered_map<int, bool> cache'],
  isCached: 'cache.count(n)',
  /** @type {(count: number) => Shared} */
  listed: () => ['vector<int> moves = {LIST}'],
  /** @type {Shared} */
  noMoves: ['vector<int> moves', 'moves.clear()'],
  addMove: 'moves.push_back(move)',
  /** @type {[word: string, line: string][]} The lines to put first, by the word that needs each. */
  imports: [
    ['sqrt', '#include <cmath>'],
    ['set<', '#include <set>'],
    ['_map', '#include <unordered_map>'],
    ['vector', '#include <vector>'],
    ['class', 'using namespace std;'],
  ],
  /** @param {Parts} parts */
  program: (parts) => `${inClass('class Solution {\npublic:', typedFunctions('bool', '', parts))};`,
};

// Past this many, the elements of a literal no longer fit in the 64 kB that Java allows a method.
const JAVA_LONGEST_LITERAL = 5000;

/** @type {Language} */
const java = {
  ...cpp,
  ...countedLoops('int', '(int) Math.sqrt(n)', 'moves.size()', 'moves.get(k)'),
  given: givenLoops('int', 'List<Integer>', 'size()', 'takes.get(k)'),
  bool: 'boolean ',
  allZero: (name) => `int[] ${name} = new int[n + 1]`,
  noneSeen: 'Set<Integer> seen = new HashSet<>()',
  see: (value) => `seen.add(${value})`,
  isSeen: (value) => `seen.contains(${value})`,
  allFalse: (name) => `boolean[] ${name} = new boolean[n + 1]`,
  cache: ['Boolean[] cache', 'cache = new Boolean[n + 1]'],
  isCached: 'cache[n] != null',
  listed: (count) => [
    count > JAVA_LONGEST_LITERAL
      ? 'List<Integer> moves = Arrays.stream(String.join(", ", "LIST").split(", ")).map(Integer::valueOf).toList()'
      : 'List<Integer> moves = List.of(LIST)',
  ],
  noMoves: ['List<Integer> moves', 'moves = new ArrayList<>()'],
  addMove: 'moves.add(move)',
  imports: [['<Integer>', 'import java.util.*;']],
  program: (parts) => inClass('class Solution {', typedFunctions('boolean', 'public ', parts)),
};

/** @type {Language} */
const c = {
  ...cpp,
  ...countedLoops('int', 'sqrt(n)', 'count', 'moves[k]'),
  movesUp: 'for (int k = 0; k < count; k++) @loop\n  int move = moves[k]',
  given: {
    ...givenLoops('int', 'Moves', 'count', 'takes.items[k]'),
    note: '\nIts type, Moves, has count and items.',
    up: (pile) => block`
      Moves takes = moves(${pile})
      for (int k = 0; k < takes.count; k++) @loop
        int move = takes.items[k]`,
  },
  allZero: (name) => `int *${name} = calloc(n + 1, sizeof(int))`,
  // No pile's nim value is larger than the pile.
  noneSeen: 'bool seen[i + 1]\nmemset(seen, false, sizeof(seen))',
  see: (value) => `seen[${value}] = true`,
  isSeen: (value) => `seen[${value}]`,
  allFalse: (name) => `bool *${name} = calloc(n + 1, sizeof(bool))`,
  cache: ['signed char *cache', 'cache = realloc(cache, n + 1)\nmemset(cache, -1, n + 1)'],
  isCached: 'cache[n] != -1',
  listed: (count) => [`int moves[] = {LIST}\nint count = ${count}`],
  noMoves: ['int *moves, count', 'moves = calloc(n + 1, sizeof(int))\ncount = 0'],
  addMove: 'moves[count++] = move',
  imports: [
    ['sqrt', '#include <math.h>'],
    ['bool', '#include <stdbool.h>'],
    ['alloc', '#include <stdlib.h>'],
    ['memset', '#include <string.h>'],
  ],
  program(parts) {
    const arrays = (parts.setup + parts.body).match(/\w+(?= = calloc)/g);
    const frees = arrays?.map((name) => `free(${name})\n`).join('');
    const body = parts.body.replace(
      /return (.*)/,
      frees ? `bool answer = $1\n${frees}return answer` : '$&',
    );
    return typedFunctions('bool', '', { ...parts, body });
  },
};

/** @type {Language} */
const javascript = {
  ...countedLoops('let', 'Math.floor(Math.sqrt(n))', 'moves.length', 'moves[k]'),
  movesUp: 'for (const move of moves) @loop',
  downFrom: (name, first) =>
    `for (let ${name} = ${first.replace(/.*\/.*/, 'Math.floor($&)')}; ${name} > 0; ${name}--)`,
  comment: '//',
  given: givenLoops('let', 'const', 'length', 'takes[k]', 'const move of'),
  allZero: (name) => `const ${name} = Array(n + 1).fill(0)`,
  noneSeen: 'const seen = new Set()',
  see: java.see,
  isSeen: (value) => `seen.has(${value})`,
  int: 'let ',
  bool: 'let ',
  allFalse: (name) => `const ${name} = Array(n + 1).fill(false)`,
  cache: ['', 'const cache = {}'],
  isCached: 'n in cache',
  listed: () => ['', 'const moves = [LIST]'],
  noMoves: ['', 'const moves = []'],
  addMove: 'moves.push(move)',
  imports: [],
  program: ({ setup, helper, body }) =>
    braced(block`
      function winnerSquareGame(n)
        ${setup}
        ${helper && 'function wins(n) @visit'}
          ${helper}
        ${body}`),
};

/** @type {Language} */
const python = {
  upTo: (name, first, last) => `for ${name} in range(${first ? `${first}, ` : ''}${last} + 1)`,
  squaresUp: (room) => `for k in range(1, isqrt(${room}) + 1) @loop`,
  squaresDown: 'for k in range(isqrt(n), 0, -1)',
  movesUp: 'for move in moves @loop',
  movesDown: 'for move in reversed(moves)',
  downFrom: (name, first) => `for ${name} in range(${first}, 0, -1)`,
  comment: '#',
  given: {
    note: '',
    up: (pile) => `for move in moves(${pile}) @loop`,
    down: 'for move in reversed(moves(n))',
    hasNone: (pile) => `!moves(${pile})`,
  },
  allZero: (name) => `${name} = [0] * (n + 1)`,
  noneSeen: 'seen = set()',
  see: java.see,
  isSeen: (value) => `${value} in seen`,
  int: '',
  bool: '',
  allFalse: (name) => `${name} = [false] * (n + 1)`,
  cache: ['', 'cache = {}'],
  isCached: 'n in cache',
  listed: () => ['', 'moves = [LIST]'],
  noMoves: ['', 'moves = []'],
  addMove: 'moves.append(move)',
  imports: [['isqrt', 'from math import isqrt']],
  program({ setup, helper, body }) {
    const text = block`
      class Solution
        def winnerSquareGame(self, n)
          ${setup}
          ${helper && 'def wins(n) @visit'}
            ${helper}
          ${body}`;
    return punctuate(text, ':', '')
      .replace(/(if|while) \((.*)\):?/g, '$1 $2:')
      .replace(/!(?!=)/g, 'not ')
      .replaceAll('/', '//')
      .replaceAll('true', 'True')
      .replaceAll('false', 'False');
  },
};

export const LANGUAGES = { python, cpp, java, c, javascript };
