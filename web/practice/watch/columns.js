// What is drawn: each cell of a table, and the truth that stands beneath it.

/** @import { Exercise } from '../../../src/check/exercises/exercise.js' */
/** @import { Case } from '../../../src/check/shapes/shape.js' */
/** @import { Table } from './tables.js' */

/** @typedef {{ key: string, wins?: boolean, mark?: number }} Column `mark` is the pile, or where
 * there are several its nim value. */

const INNERMOST_TUPLE = /^\(+([^()]*)\)/;

/** A column for each pile from 0 up, and one for each other key that the table ever has.
 * @param {Exercise} exercise @param {Case} input @param {Table} [table]
 * @returns {{ piles: Column[], others: Column[] }} */
export function columnsFor(exercise, input, table) {
  const [{ shape }, truth] = [exercise, exercise.truth()];
  const largest = shape.sizeOf(input);
  /** Of a key such as (3, True) or (1, 2, 3). @param {string} key */
  function truthOf(key) {
    const parts = key.match(INNERMOST_TUPLE)?.[1].split(/, ?/).filter(Boolean);
    const sizes = parts?.filter((part) => /^\d+$/.test(part)).map(Number) ?? [];
    if (!parts || sizes.some((size) => size > largest)) return;
    const position = shape.caseInKey(input, sizes, parts.length);
    if (typeof position === 'number') return shape.truthOfPile(truth, position);
    return position && { wins: truth.isWinning(position) };
  }
  const piles = Array.from({ length: largest + 1 }, (_, size) => ({
    key: `${size}`,
    ...shape.truthOfPile(truth, size),
  }));
  const others = [...(table?.cells.keys() ?? [])]
    .filter((key) => !piles.some((pile) => pile.key === key))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((key) => ({ key, ...truthOf(key) }));
  return { piles, others };
}
