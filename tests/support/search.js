// Games of several piles by trying every move, with no nim values.
import { legalMovesOf } from './plain.js';

export function fullSearch(start, { moves, misere = false }) {
  const movesOf = legalMovesOf(Math.max(...start), moves);
  const known = new Map();
  const movesIn = (piles) =>
    piles.flatMap((size, pile) => movesOf(size).map((take) => ({ pile, take })));
  const winningMoves = (piles) =>
    movesIn(piles).filter(({ pile, take }) => !wins(piles.with(pile, piles[pile] - take)));
  function wins(piles) {
    const key = String(piles);
    if (!known.has(key))
      known.set(key, movesIn(piles).length ? winningMoves(piles).length > 0 : misere);
    return known.get(key);
  }
  return { movesIn, winningMoves, wins };
}
