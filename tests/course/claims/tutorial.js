import { EXERCISES } from '../../../src/check/exercises/index.js';
import { and, gameOf, only, or, squares } from './support/facts.js';

const { outcome, moves, winningMoves, leaves, losers, winners, wins } = squares;
const exercise = gameOf(EXERCISES['take-1-to-3'].rules.moves);

export const givens = [
  'It is your turn, and there are 2 stones.',
  'Here is the row up to 8.',
  'starting from 0',
];

export const sentences = [
  `itself: ${moves(16).join(', ')} and so on`,
  `a pile of 6 stones. You go first, and the computer plays against you. It never makes a mistake, but you ${wins(6) ? 'can' : 'cannot'} still beat it`,
  `there are 0 stones. You have ${moves(0).length || 'no'} move`,
  `We say that a pile of 0 ${outcome(0)}`,
  `there is ${only(winningMoves(1))} stone. You take it, and you have won`,
  `We say that a pile of 1 ${outcome(1)}`,
  `because 2 is ${moves(2).includes(2) ? 'a' : 'not a'} square. You must take ${only(moves(2))}`,
  `Your only move is to take ${only(moves(2))}`,
  `a pile of ${leaves(2, 1)}, which ${outcome(leaves(2, 1))} for them`,
  `You found that the piles ${and(losers(7))} lose`,
  `there are 8 stones, so you may take ${or(moves(8))}`,
  `That leaves ${leaves(8, 1)}, which ${outcome(leaves(8, 1))}`,
  `That leaves ${leaves(8, only(winningMoves(4)))}, and your opponent takes them all`,
  `a move takes ${or(exercise.moves(100))} stones`,
  `17 stones into groups of 5, then ${17 % 5} are left over`,
  `17 % 5 is ${17 % 5}, and 15 % 5 is ${15 % 5}`,
];

export const predictions = [
  { 'I win': wins(2), 'I lose': !wins(2) },
  { 'Take 1': !wins(leaves(8, 1)), 'Take 4': !wins(leaves(8, 4)) },
];

export const figures = [
  ({ n }) => `From ${n} stones, you can win by taking ${or(winningMoves(n))}.`,
  ({ limit }) => `The piles ${and(losers(limit))} lose. The piles ${and(winners(limit))} win.`,
  ({ n }) => {
    const take = only(winningMoves(n));
    return `From ${n} stones, Alice wins by taking ${take}, which leaves ${leaves(n, take)}.`;
  },
];
