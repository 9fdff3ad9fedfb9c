// Rules in the form that the C takes.
import { asking } from './ask.js';
import { FAMILIES, functionOf } from './rules.js';

/** @import { AnyRules, Family } from './rules.js' */
/** @import { Work } from './slices.js' */

/**
 * @typedef {object} MoveLists As in `sg_game`.
 * @property {Uint32Array} moves
 * @property {Uint32Array} [spans] Where each pile's own moves start and end.
 *
 * @typedef {{ misere: boolean } & ({ family: number } | MoveLists)} Game
 */

/** @param {number} limit @param {AnyRules} rules @returns {Work<Game>} */
export function* gameUpTo(limit, rules) {
  const { moves, misere } = rules;
  const movesOf = functionOf(rules);
  if (movesOf) return { misere, ...(yield* asking(movesOf, limit)) };
  if (Array.isArray(moves))
    return { misere, moves: Uint32Array.from(moves.filter((move) => move <= limit)) };
  return { misere, family: FAMILIES.indexOf(/** @type {Family} */ (moves)) };
}

/** The same game, to a lower limit. @param {Game} game @param {number} limit @returns {Game} */
export function shortened(game, limit) {
  if ('family' in game) return game;
  const { misere, moves, spans } = game;
  if (!spans) return { misere, moves: moves.filter((move) => move <= limit) };
  return {
    misere,
    moves: moves.subarray(0, spans[2 * limit + 1]),
    spans: spans.subarray(0, 2 * limit + 2),
  };
}
