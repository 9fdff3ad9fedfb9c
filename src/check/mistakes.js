// Families of solutions that are right for a small n and wrong further up. As a problem setter
// keeps wrong solutions beside the tests, these decide which large cases are worth their time.
import { solve } from '../lib/solve.js';
import { roundNumbers } from './edges.js';
import { marginsIn } from './margins.js';

/** @import { MoveFunction, Rules } from '../lib/rules.js' */
/** @import { Table } from '../lib/table.js' */

/**
 * @typedef {{ firstWrong: number, isWrongAt: (n: number) => boolean }} Mistake
 * @typedef {(table: Table, rules: Rules) => Mistake[]} Family Its members that do harm in a table.
 */

/** Each is a table to solve. This covers every square, and samples the primes. */
const MOST_MEMBERS = 450;
const MOST_PILES_LISTED = 1000;
/** A table is taken to be sound up to this multiple of its first error. Less costs more cases. */
const UNSPREAD = 1.3;

/** @param {number} count */
function membersOf(count) {
  const length = Math.max(0, Math.min(count, MOST_MEMBERS));
  return Array.from({ length }, (_, at) => Math.ceil(((at + 1) * count) / length));
}

/** A right solution of the game with other moves.
 * @param {Table} table @param {Rules} rules @returns {(moves: number[] | MoveFunction) => Mistake[]} */
function playing(table, rules) {
  const losers = table.losingPositions();
  return (moves) => {
    const other = solve(table.limit, { ...rules, moves });
    const theirs = other.losingPositions();
    let at = 0;
    while (at < losers.length && losers[at] === theirs[at]) at++;
    const firstWrong = Math.min(losers[at] ?? Infinity, theirs[at] ?? Infinity);
    if (firstWrong === Infinity) return [];
    return [{ firstWrong, isWrongAt: (n) => other.isWinning(n) !== table.isWinning(n) }];
  };
}

/** Right up to `size`, and then saying what `answer` does.
 * @param {Table} table @param {number} size @param {(n: number) => boolean} answer
 * @returns {Mistake[]} */
function guessingPast(table, size, answer) {
  /** @param {number} n */
  const isWrongAt = (n) => n > size && answer(n) !== table.isWinning(n);
  for (let n = size + 1; n <= table.limit; n++)
    if (isWrongAt(n)) return [{ firstWrong: n, isWrongAt }];
  return [];
}

/** The moves stop short, as with squares only to 300². @type {Family} */
export function cappedMoves(table, rules) {
  const [moves, withMoves] = [table.legalMoves(table.limit), playing(table, rules)];
  return membersOf(moves.length - 1).flatMap((kept) => withMoves(moves.slice(0, kept)));
}

/** The same where the moves depend on the pile. Each is a table of all its moves, so they are
 * followed only so far. @type {Family} */
export function cappedOwnMoves(whole, rules) {
  const table = solve(Math.min(whole.limit, MOST_PILES_LISTED), rules);
  const legal = Array.from({ length: table.limit + 1 }, (_, n) => table.legalMoves(n));
  return roundNumbers(table.limit)
    .flatMap((cap) => playing(table, rules)((n) => legal[n].filter((move) => move <= cap)))
    .map(({ firstWrong, isWrongAt }) => ({
      firstWrong,
      isWrongAt: (n) => n <= table.limit && isWrongAt(n),
    }));
}

/** Only so many of the largest moves are tried. No list of moves plays like that, so each is known
 * by the winners whose good moves are all out of its reach, until its own errors have spread.
 * @type {Family} */
export function largestMovesOnly(table) {
  const { moves, count, largest } = marginsIn(table);
  const tries = new Uint32Array(table.limit + 1);
  /** @type {Mistake[]} */
  const mistakes = [];
  for (let n = 1, legal = 0, most = 1; n <= table.limit; n++) {
    if (moves[legal] === n) legal++;
    tries[n] = count[n] && legal - largest[n];
    const tried = most;
    if (tries[n] > tried)
      mistakes.push({ firstWrong: n, isWrongAt: (at) => tries[at] > tried && at < UNSPREAD * n });
    most = Math.max(most, tries[n]);
  }
  return mistakes;
}

/** One move is left out of a list of them. @type {Family} */
export function missingMoves(table, rules) {
  const [moves, withMoves] = [table.legalMoves(table.limit), playing(table, rules)];
  return membersOf(moves.length - 1).flatMap((lost) =>
    withMoves(moves.filter((_, at) => at !== lost)),
  );
}

/** Past the end of a table, every cell holds the same. @type {Family} */
export const fixedTables = (table) =>
  roundNumbers(table.limit).flatMap((round) =>
    [round - 1, round].flatMap((size) =>
      [true, false].flatMap((cell) => guessingPast(table, size, () => cell)),
    ),
  );

/** n is cut to a narrow type, or taken modulo a table's size. @type {Family} */
export const wrappedIndexes = (table) =>
  roundNumbers(table.limit).flatMap((size) =>
    guessingPast(table, size - 1, (n) => table.isWinning(n % size)),
  );

/** A pile passes for a square, and so for a win, when √n is nearly whole. @type {Family} */
export function looseRoots(table) {
  /** @type {((root: number) => number)[]} */
  const gaps = [(root) => root - Math.floor(root), (root) => Math.ceil(root) - root];
  return gaps.flatMap((gapOf) => {
    /** @type {Mistake[]} */
    const mistakes = [];
    let closest = 1;
    for (const firstWrong of table.losingPositions(1)) {
      const tolerance = gapOf(Math.sqrt(firstWrong));
      if (tolerance >= closest) continue;
      closest = tolerance;
      mistakes.push({
        firstWrong,
        isWrongAt: (n) => gapOf(Math.sqrt(n)) <= tolerance && !table.isWinning(n),
      });
    }
    return mistakes;
  });
}
