import { EXERCISES } from '../../../src/check/exercises/index.js';
import { findPeriod } from '../../../src/lib/index.js';
import { range } from '../../support/plain.js';
import { and, decides, gameOf, numbersIn, only, or, squares, withCommas } from './support/facts.js';

const MOVES = [1, 2];
const { outcome, allOf, wins, moves, winningMoves, leaves, losers } = gameOf(MOVES);
const period = findPeriod({ moves: MOVES }).length;
const multiple = `a multiple of ${period}`;

const remainders = (piles, divisor) => [...new Set(piles.map((n) => n % divisor))];
const nextAfter6 = losers(20).find((n) => n > 6);
const winFrom = (n) =>
  `From ${n} you can take ${only(winningMoves(n))} and leave ${nextAfter6}, which is the next circle after 6. So ${n} ${outcome(n)}`;

// The false pattern of the square game, and the piles that it wrongly says will lose.
const guessed = remainders(squares.losers(24), 5);
const breaks = range(0, 30).filter((n) => guessed.includes(n % 5) === squares.wins(n));
const [firstBreak] = breaks;
const wholePile = only(squares.winningMoves(firstBreak).filter((take) => take === firstBreak));

export const givens = [
  'its piles from 0 to 24, in rows of 5',
  'Check 1: from each winning pile',
  'Check 2: from each losing pile',
  'So it fails Check 2',
];

export const sentences = [
  `a move takes ${or(moves(100))} stones`,
  winFrom(10),
  winFrom(11),
  `every third pile: ${and(losers(12))}`,
  `the multiples of ${period}, which means that dividing them by ${period} leaves no remainder`,
  `the multiples of ${period} ${allOf(range(0, 200).filter((n) => n % period === 0))}, and all other piles ${allOf(range(0, 200).filter((n) => n % period))}`,
  `In rows of ${period}, the circles line up`,
  `a pile of 30, and takes 1. That leaves you ${leaves(30, 1)}`,
  `That leaves ${leaves(29, 1)}. Your opponent takes ${only(winningMoves(28))} more, and gives you ${losers(28).at(-1)}, which is ${multiple}`,
  `That leaves ${leaves(29, 2)}, so your opponent has ${multiple} again`,
  `If a pile is not ${multiple}`,
  `Take that many stones, and you leave ${multiple}`,
  `dividing it by ${period} leaves a remainder of ${or(remainders(gameOf(MOVES).winners(200), period))}`,
  `Start from ${multiple}`,
  `take at least ${period} stones. You may only take ${or(moves(100))}`,
  `once you give your opponent ${multiple}`,
  `you give them ${losers(100)[0]}, which is ${multiple} too`,
  `n % ${period} is the remainder after dividing by ${period}`,
  `dividing it by 5 leaves a remainder of ${or(guessed)}`,
  `The next row starts with ${firstBreak}`,
  `${wholePile} is a square, so you can take every stone at once`,
  `But ${wholePile} is a square`,
  `It says that ${firstBreak} and 0 both lose, but one move leads from ${firstBreak} to ${squares.leaves(firstBreak, wholePile)}`,
  `every pile up to ${withCommas(EXERCISES.squares.limit)}`,
  `From 6 stones, for example, you may take ${or(gameOf('divisors').moves(6))}`,
  `A pile of 1 has ${gameOf('divisors').moves(1).length || 'no'} move, so it ${gameOf('divisors').outcome(1)}`,
];

export const predictions = [
  { 10: !wins(10), 11: !wins(11), 12: !wins(12) },
  { 'Take 1': !wins(leaves(29, 1)), 'Take 2': !wins(leaves(29, 2)) },
  { 'It wins': squares.wins(25), 'It loses': !squares.wins(25) },
];

const losersIn = (figure) => and(gameOf(numbersIn(figure.moves)).losers(figure.limit));

export const figures = [
  (figure) =>
    `When a move takes ${or(numbersIn(figure.moves))} stones, the piles ${losersIn(figure)} lose.`,
  (figure) => `The piles ${losersIn(figure)} lose, and the piles between them win.`,
  ({ limit }) => `Up to ${limit}, the piles that lose are ${and(squares.losers(limit))}.`,
  ({ n }) =>
    `The pile ${n} ${squares.outcome(Number(n))}, and so do ${and(breaks.filter((pile) => pile > n))}, although the pattern says that they lose.`,
];

export const listings = [decides('wins', range(0, 1000), MOVES)];
