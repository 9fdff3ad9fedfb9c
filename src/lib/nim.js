// Nim of several piles, which needs no table. Its rule is in src/core/bouton.c.
import { FAMILIES } from './rules.js';
import { Job } from './wasm.js';

/** Round, and safely below 2^53. */
export const LARGEST_NIM_PILE = 1e15;

/** @param {number[]} sizes @param {boolean} misere */
function solveNim(sizes, misere) {
  const job = new Job(0, { misere, family: FAMILIES.indexOf('any') });
  try {
    for (const size of sizes) job.call('boutonAdd', size);
    const moves = sizes.map((size, pile) => ({ pile, take: job.call('boutonMove', size) }));
    return {
      winning: job.call('boutonWins') === 1,
      nimSum: job.call('boutonSum'),
      winningMoves: moves.filter(({ take }) => take),
    };
  } finally {
    job.close();
  }
}

/** @param {boolean} misere @returns {import('./piles.js').PilesJudge<number | bigint>} */
export const nimJudge = (misere) => ({
  nimValue: Number,
  solvePiles: (sizes) => solveNim(sizes.map(Number), misere),
  allows: (size, take) => Number.isInteger(take) && take >= 1 && take <= size,
  smallestMove: (size) => (size > 0 ? 1 : undefined),
});
