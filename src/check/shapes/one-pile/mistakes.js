// Families of solutions that are right for a small n and wrong further up.
import { solve } from '../../../lib/solve.js';
import { roundNumbers } from '../../numbers.js';

/** @import { MoveFunction, Rules } from '../../../lib/rules.js' */
/** @import { Table } from '../../../lib/table.js' */

/**
 * @typedef {{ firstWrong: number, isWrongAt: (n: number) => boolean }} Mistake
 * @typedef {(table: Table, rules: Rules) => Mistake[]} Family Its members that do harm in a table.
 */

/** A right solution of the game with other moves.
 * @param {Table} table @param {Rules} rules @returns {(moves: number[] | MoveFunction) => Mistake[]} */
export function playing(table, rules) {
  const losers = table.losingPositions();
  return (moves) => {
    const other = solve(table.limit, { ...rules, moves });
    const theirs = other.losingPositions();
    let at = 0;
    while (at < losers.length && losers[at] === theirs[at]) at++;
    const firstWrong = Math.min(losers[at] ?? Infinity, theirs[at] ?? Infinity);
    if (firstWrong === Infinity) return [];
    /** @param {number} n */
    const isWrongAt = (n) => n <= table.limit && other.isWinning(n) !== table.isWinning(n);
    return [{ firstWrong, isWrongAt }];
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
