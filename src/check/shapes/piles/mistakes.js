// Families of solutions that are right on the easiest lists of piles, and wrong on some others.
import { powersOf, range } from '../../numbers.js';
import { xor } from './lists.js';

/** @import { Lists } from './lists.js' */

/**
 * @typedef {object} PilesMistake
 * @property {(piles: number[]) => boolean} answer
 * @property {number} [firstWrong] The smallest pile whose value it has wrong.
 *
 * @typedef {(lists: Lists) => PilesMistake[]} PilesFamily
 */

/** @param {Lists} lists @param {number[]} values In place of the right ones. @returns {PilesMistake[]} */
export function believing(lists, values) {
  const firstWrong = values.findIndex((value, size) => value !== lists.values[size]);
  if (firstWrong < 0) return [];
  return [{ firstWrong, answer: (piles) => xor(piles.map((size) => values[size])) !== 0 }];
}

/** Some piles are never looked at: those past a count, one of them, repeats, or all that follow
 * piles which cancel. @type {PilesFamily} */
export function skippedPiles(lists) {
  /** @param {number[]} piles */
  const wins = (piles) => xor(lists.valuesOf(piles)) !== 0;
  /** @type {((piles: number[]) => number[])[]} */
  const keepers = [
    ...range(1, lists.mostPiles).flatMap((count) => [
      (/** @type {number[]} */ piles) => piles.slice(0, count),
      (/** @type {number[]} */ piles) => piles.slice(-count),
      (/** @type {number[]} */ piles) => piles.filter((_, at) => at !== count - 1),
      // Of equal piles, no more than this many.
      (/** @type {number[]} */ piles) =>
        piles.filter((size, at) => piles.slice(0, at).filter((p) => p === size).length < count),
    ]),
    (piles) => piles.filter((size) => piles.indexOf(size) === piles.lastIndexOf(size)),
    (piles) =>
      piles.slice(0, piles.findIndex((_, at) => !wins(piles.slice(0, at + 1))) + 1 || undefined),
    // A table that is sized by the first pile, or by the last.
    (piles) => piles.filter((size) => size <= piles[0]),
    (piles) => piles.filter((size) => size <= piles[piles.length - 1]),
  ];
  return keepers.map((kept) => ({ answer: (piles) => wins(kept(piles)) }));
}

/** One column of the XOR is not looked at. @type {PilesFamily} */
export const lostBits = (lists) =>
  [1, ...powersOf(2, lists.largestValue)].map((bit) => ({
    answer: (piles) => (xor(lists.valuesOf(piles)) & ~bit) !== 0,
  }));

/** The search for the mex stops at some value, or the table at some pile. @type {PilesFamily} */
export function narrowValues(lists) {
  const { values, largestValue, limit } = lists;
  const sizes = [...powersOf(2, limit), ...powersOf(10, limit), limit];
  return [
    ...range(1, largestValue - 1).map((most) => values.map((value) => Math.min(value, most))),
    ...sizes.map((end) => values.map((value, size) => (size < end ? value : 0))),
  ].flatMap((wrong) => believing(lists, wrong));
}
