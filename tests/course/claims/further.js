import { nim } from './support/facts.js';

export const givens = [
  'two piles of 1 stone',
  'a move earns you 5 points',
  'your opponent can gain 3 more than you',
  'LeetCode 486, Predict the Winner',
  'LeetCode 1406, Stone Game III',
  'LeetCode 464, Can I Win',
];

export const sentences = [
  `You would ${nim([1, 1]).winning ? 'win' : 'lose'} in ordinary Nim`,
  `That move is worth 5 − 3 = ${5 - 3}`,
];

const { winning } = nim([1, 1], true);
export const predictions = [{ 'I win': winning, 'I lose': !winning }];
