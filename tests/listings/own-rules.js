// An author's rules, and the moves(n) that their listings call, in each language.
import { addRules } from '../../src/lib/index.js';

export const OWN = 'gappy';
/** Piles of 0, 3, 6, … have no move. From the others take one stone, or two if the pile is odd. */
export const ownMoves = (n) => [1, 2].slice(0, n % 3 && Math.min(n, 1 + (n % 2)));
addRules(OWN, { moves: ownMoves });

const COUNT = 'n % 3 == 0 ? 0 : n == 1 ? 1 : 1 + n % 2';

export const withMoves = {
  python: (source) => `def moves(n): return [1, 2][:n % 3 and min(n, 1 + n % 2)]\n${source}`,
  javascript: (source) => `const moves = (n) => [1, 2].slice(0, ${COUNT});\n${source}`,
  c: (source) =>
    `typedef struct { int count, items[2]; } Moves;
    Moves moves(int n) { return (Moves){${COUNT}, {1, 2}}; }\n${source}`,
  cpp: (source) =>
    `#include <vector>
    std::vector<int> moves(int n) { std::vector<int> all{1, 2}; all.resize(${COUNT}); return all; }\n${source}`,
  java: (source) =>
    source.replace(
      'class Solution {',
      `$& java.util.List<Integer> moves(int n) { return java.util.List.of(1, 2).subList(0, ${COUNT}); }`,
    ),
};
