// The solver's answers, in the words that the lessons use for them.
import assert from 'node:assert/strict';
import { analyze, solve, solvePiles, trace } from '../../../../src/lib/index.js';
import { range } from '../../../support/plain.js';

const listWith = (word) => (items) =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : `${items[0]}`;
export const and = listWith('and');
export const or = listWith('or');

export const withCommas = (number) => number.toLocaleString('en');
export const binary = (number, digits = 0) => number.toString(2).padStart(digits, '0');
export const numbersIn = (text) => text.match(/\d+/g).map(Number);

/** The item of a list that must have exactly one. */
export function only(items) {
  assert.equal(items.length, 1, `Expected exactly one of: ${items}`);
  return items[0];
}

/** What the solver says of the piles up to `largest`, with the given moves. */
export function gameOf(moves, largest = 200) {
  const table = analyze(largest, { moves });
  const wins = (n) => table.isWinning(n);
  return {
    wins,
    outcome: (n) => (wins(n) ? 'wins' : 'loses'),
    /** The outcome that several piles must share, as in "3 and 6 win". */
    allOf: (piles) => only([...new Set(piles.map((n) => (wins(n) ? 'win' : 'lose')))]),
    losers: (last) => [...table.losingPositions(0, Number(last))],
    winners: (last) => range(0, Number(last)).filter(wins),
    moves: (n) => table.legalMoves(Number(n)),
    winningMoves: (n) => table.winningMoves(Number(n)),
    /** The piles that one move can leave, smallest first. */
    reach: (n) =>
      table
        .legalMoves(Number(n))
        .map((take) => n - take)
        .reverse(),
    value: (n) => table.nimValue(n),
    leaves(n, take) {
      assert.ok(table.legalMoves(Number(n)).includes(take), `${take} is no move from ${n}`);
      return n - take;
    },
  };
}

export const squares = gameOf('squares');

export const nim = (piles, misere = false) => solvePiles(piles, { moves: 'any', misere });

/** The pile of each call that a recursive algorithm makes. */
export const callsOf = (n, algorithm) =>
  trace(Number(n), { algorithm })
    .filter(({ kind }) => kind === 'visit' || kind === 'cached')
    .map(({ position }) => position);

/** The claim of a listing whose function says whether a pile wins. */
export function decides(name, piles, moves = 'squares') {
  const table = solve(Math.max(...piles), { moves });
  return { name, inputs: piles, answers: piles.map((n) => table.isWinning(n)) };
}
