// Which moves have buttons. Their number holds still, so that no control slides under the pointer.
import { dependsOnPile } from '../../../lib/rules.js';

/** @import { PlayScene } from './scene.js' */

// A game that has many moves in some pile shows it among its first few.
const PILES_SURVEYED = 64;

/** The moves of the pile that has most. Where they depend on the pile, that need not be the largest.
 * @param {PlayScene} scene */
function fullestMoves({ settings, table, start }) {
  const largest = Math.max(...start);
  const smaller = dependsOnPile(settings) ? Array(Math.min(largest, PILES_SURVEYED)).keys() : [];
  return [largest, ...smaller]
    .map((size) => table.legalMoves(size))
    .reduce((fullest, moves) => (moves.length > fullest.length ? moves : fullest));
}

/** A pile's legal moves, among others that keep the spare places.
 * @param {PlayScene} scene @param {number} pile */
export function buttonsFor(scene, pile) {
  const [legal, fullest] = [scene.movesIn[pile], fullestMoves(scene)];
  /** No move has a longer label. */
  const largest = dependsOnPile(scene.settings) ? Math.max(...scene.start) : (fullest.at(-1) ?? 0);
  const perPage = Math.max(3, 10 - String(largest).length - Number(largest > 99));
  const spare = fullest.slice(0, perPage).filter((take) => !legal.includes(take));
  const count = Math.max(legal.length, Math.min(fullest.length, perPage));
  return {
    moves: [...legal, ...spare].slice(0, count).sort((a, b) => a - b),
    largest,
    perPage,
    isPaged: Math.max(fullest.length, legal.length) > perPage,
  };
}
