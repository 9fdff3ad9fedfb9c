// How a listing comes by its moves, and goes through them. Squares are counted off by k; any other
// moves are kept in an ascending list.
import { block } from './template.js';

/** @import { Family, Rules } from '../../../../lib/rules.js' */
/** @import { Language, Shared } from './languages.js' */

const LARGEST_INT = 2 ** 31 - 1;

/** A move that does not fit in an int can never be played, and nor can the one that stands for it.
 * @param {number[]} moves */
export const asInts = (moves) => [...new Set(moves.map((move) => Math.min(move, LARGEST_INT)))];

/** @param {string} kthMove @returns {(say: Language) => string} */
const byFormula = (kthMove) => (syntax) =>
  block`
    ${syntax.upTo('k', 1, 'n')}
      ${syntax.int}move = ${kthMove}
      if (move > n) break
      ${syntax.addMove}`;

/** @type {Record<Exclude<Family, 'squares'>, (say: Language) => string>} */
const FILL = {
  cubes: byFormula('k * k * k'),
  triangular: byFormula('k * (k + 1) / 2'),
  'powers-of-two': byFormula('1 << (k - 1)'),
  fibonacci: (syntax) => block`
    ${syntax.int}a = 1
    ${syntax.int}b = 1
    while (b <= n)
      ${syntax.int}move = b
      ${syntax.addMove}
      b += a
      a = move`,
  primes: (syntax) => block`
    ${syntax.allFalse('crossed')}
    ${syntax.upTo('move', 2, 'n')}
      if (crossed[move]) continue
      ${syntax.addMove}
      ${syntax.upTo('k', 2, 'n / move')}
        crossed[k * move] = true`,
};

/** @param {Language} syntax @param {Rules} rules */
export function movesIn(syntax, { moves, misere }) {
  const squares = moves === 'squares';
  const listed = typeof moves !== 'string';
  const smallest = listed ? asInts(moves)[0] : moves === 'primes' ? 2 : 1;
  /** @type {Shared} */
  const shared = squares ? [''] : listed ? syntax.listed(asInts(moves).length) : syntax.noMoves;
  return {
    field: shared[0],
    setup: block`${shared[1]}\n${!squares && !listed && FILL[moves](syntax)}`,
    smallest,
    move: squares ? 'k * k' : 'move',
    /** Opens a loop over the moves of at most `room`, smallest first. @param {string} room */
    up: (room) =>
      squares ? syntax.squaresUp(room) : `${syntax.movesUp}\n  if (move > ${room}) break`,
    /** Opens a loop over the moves of at most n, largest first. */
    down: squares ? syntax.squaresDown : `${syntax.movesDown}\n  if (move > n) continue`,
    /** The test for a pile that wins by having no move, if any does. @param {string} pile */
    stuck: (pile) => misere && `if (${pile} ${smallest > 1 ? `< ${smallest}` : '== 0'})`,
  };
}
