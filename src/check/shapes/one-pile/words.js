// What is said of a function of one pile.
export const words = {
  question: '**Does Alice win** with n stones?',
  goal: 'Write **{functionName}(n)**, which says whether Alice wins when both play their best, for n from 1 to {limit}. Then press Check.',
  seeFigure: 'See the tree',

  wins: '{n} wins: Alice takes {take} and leaves Bob {left}, where every move loses.',
  winsAtOnce: '{n} wins: Alice takes {take} and leaves Bob {left}, where he has no move.',
  loses: '{n} loses: Alice can only take {moves:or}, and Bob wins from {piles:or}.',
  size: '{n}',
  losesMany: '{n} loses: each of Alice’s {count} moves leaves Bob a pile that wins.',
  stuckLoses: '{n} loses: Alice has no move.',
  stuckWins: '{n} wins: Alice has no move, and in misère play that wins.',

  missing: 'Write a function of that name, alone or in a class Solution, that takes n.',
  uncallable: 'It must take n and nothing else, and be alone or a public method of class Solution.',
  silent: 'A program must read n, and print true or false.',
  bounds:
    'An index is outside its array. A table for the piles from 0 to n needs n + 1 cells. The judge rejects this even when the answers come out right.',
};
