// Several piles. src/core/sum.c says who wins, and which nim value a winning move must leave.
import { FAMILIES } from './rules.js';
import { entriesOf } from './validate.js';
import { Job } from './wasm.js';

/** @import { Table } from './table.js' */

/**
 * @typedef {object} PilesSolution
 * @property {boolean} winning Whether the player to move wins.
 * @property {number} nimSum The XOR of the piles' nim values.
 * @property {{ pile: number, take: number }[]} winningMoves All of them; `pile` is an index.
 */

/** @param {number[]} values Of the piles. @param {boolean} misere
 * @param {(pile: number, value: number) => number[]} movesTo Those that leave a pile with a value.
 * @returns {PilesSolution} */
export function sumOf(values, misere, movesTo) {
  const job = new Job(0, { misere, kind: FAMILIES.indexOf('any') });
  try {
    for (const value of values) job.call('sumAdd', value);
    // A loop, because flatMap here costs about as much as the calls into the solver.
    const winningMoves = [];
    for (const [pile, value] of values.entries())
      for (const take of movesTo(pile, job.call('sumTarget', value)))
        winningMoves.push({ pile, take });
    return { winning: job.number('sumWins') === 1, nimSum: job.number('nimSum'), winningMoves };
  } finally {
    job.close();
  }
}

/**
 * For whatever holds the nim values: an analysis or a period.
 * @param {unknown} piles
 * @param {(pile: unknown) => number} positionOf Checks a pile, and gives its place in the table.
 * @param {Table} table @param {Uint16Array} values
 */
export function sumOfPiles(piles, positionOf, table, values) {
  const sizes = Array.from(entriesOf('piles', piles), positionOf);
  return sumOf(
    sizes.map((size) => values[size]),
    false,
    (pile, value) =>
      table.legalMoves(sizes[pile]).filter((take) => values[sizes[pile] - take] === value),
  );
}
