// What is drawn: each cell of a table, and the truth that stands beneath it.

/** @import { Exercise } from '../../../src/check/exercises/exercise.js' */
/** @import { Case } from '../../../src/check/shapes/shape.js' */
/** @import { Table } from './tables.js' */

/** @typedef {{ key: string, wins?: boolean, mark?: number }} Column `mark` is the pile, or where
 * there are several its nim value. */

const INNERMOST_TUPLE = /^\(+([^()]*)\)/;

/** The position that a key such as (3, True) or (1, 2, 3) stands for, where that is plain.
 * @param {string} key @param {Case} input @returns {Case | undefined} */
function positionIn(key, input) {
  const parts = key.match(INNERMOST_TUPLE)?.[1].split(/, ?/).filter(Boolean);
  if (!parts) return undefined;
  const sizes = parts.filter((part) => /^\d+$/.test(part)).map(Number);
  if (sizes.some((size) => size > Math.max(...[input].flat()))) return undefined;
  if (typeof input === 'number') return sizes.length === 1 ? sizes[0] : undefined;
  return sizes.length === parts.length && sizes.length <= input.length ? sizes : undefined;
}

/** A column for each pile from 0 up, and one for each other key that the table ever has.
 * @param {Exercise} exercise @param {Case} input @param {Table} [table]
 * @returns {{ piles: Column[], others: Column[] }} */
export function columnsFor(exercise, input, table) {
  const truth = exercise.truth();
  /** @param {Case} position */
  function truthOf(position) {
    if (typeof position !== 'number') return { wins: truth.isWinning(position) };
    if (typeof input === 'number') return { wins: truth.isWinning(position), mark: position };
    return { wins: truth.isWinning([position]), mark: truth.nimValue(position) };
  }
  const piles = Array.from({ length: Math.max(...[input].flat()) + 1 }, (_, pile) => ({
    key: `${pile}`,
    ...truthOf(pile),
  }));
  const others = [...(table?.cells.keys() ?? [])]
    .filter((key) => !piles.some((pile) => pile.key === key))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((key) => {
      const position = positionIn(key, input);
      return { key, ...(position !== undefined && truthOf(position)) };
    });
  return { piles, others };
}
