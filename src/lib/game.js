// Rules in the form that the C takes.
import { asking } from './ask.js';
import { functionOf, kindIndexOf } from './rules.js';

/** @import { AnyRules } from './rules.js' */
/** @import { Work } from './slices.js' */

/**
 * @typedef {object} MoveLists As in `sg_game`.
 * @property {Uint32Array} moves
 * @property {Uint32Array} [spans] Where each pile's own moves start and end.
 *
 * @typedef {{ misere: boolean, kind: number } & Partial<MoveLists>} Game A family needs no lists.
 */

/** @param {number} limit @param {AnyRules} rules @returns {Work<Game>} */
export function* gameUpTo(limit, rules) {
  const { moves, misere } = rules;
  const [movesOf, game] = [functionOf(rules), { misere, kind: kindIndexOf(rules) }];
  if (movesOf) return { ...game, ...(yield* asking(movesOf, limit)) };
  if (!Array.isArray(moves)) return game;
  return { ...game, moves: Uint32Array.from(moves.filter((move) => move <= limit)) };
}

/** The same game, to a lower limit. @param {Game} game @param {number} limit @returns {Game} */
export function shortened(game, limit) {
  const { moves, spans } = game;
  if (!moves) return game;
  if (!spans) return { ...game, moves: moves.filter((move) => move <= limit) };
  return {
    ...game,
    moves: moves.subarray(0, spans[2 * limit + 1]),
    spans: spans.subarray(0, 2 * limit + 2),
  };
}
