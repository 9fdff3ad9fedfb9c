// How a listing comes by its moves, and goes through them. Squares are counted off by k, and other
// fixed moves are kept in an ascending list. Those that depend on the pile are found at each pile.
import { functionOf } from '../../../../lib/rules.js';
import { block } from './template.js';

/** @import { Rules } from '../../../../lib/rules.js' */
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

/** @type {Record<string, (say: Language) => string>} */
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

/**
 * @typedef {object} Moves A loop is left open, for the template to fill.
 * @property {string} [note] A comment for the top of the program.
 * @property {string} [field]
 * @property {string} [setup]
 * @property {string} move The one in hand, inside a loop.
 * @property {(room: string) => string} up Loops over the moves from so many stones, smallest first.
 * @property {string} down Loops over the moves from n, largest first.
 * @property {(pile: string) => string} hasNone
 * @property {boolean} sticksAboveZero Whether a pile other than 0 may have no move.
 */

/** @param {number} least The smallest pile with a move. All larger ones have one too. */
const stuckBelow = (least) => ({
  /** @param {string} pile */
  hasNone: (pile) => `${pile} ${least > 1 ? `< ${least}` : '== 0'}`,
  sticksAboveZero: least > 1,
});

/** @typedef {{ least: number, most(pile: string): string, skip?(pile: string): string }} Counted */

/** @type {Counted} */
const UP_TO_HALF = { least: 2, most: (pile) => `${pile} / 2` };
/** @type {Record<string, Counted | undefined>} */
const COUNTED = {
  any: { least: 1, most: (pile) => pile },
  half: UP_TO_HALF,
  divisors: { ...UP_TO_HALF, skip: (pile) => `if (${pile} % move != 0) continue` },
};

/** @param {Language} syntax @param {Counted} counted @returns {Moves} */
const countedMoves = (syntax, { least, most, skip }) => ({
  ...stuckBelow(least),
  move: 'move',
  up: (pile) => block`
    ${syntax.upTo('move', 1, most(pile))} @loop
      ${skip?.(pile)}`,
  down: block`
    ${syntax.downFrom('move', most('n'))}
      ${skip?.('n')}`,
});

/** @param {Language} syntax @returns {Moves} */
const authorsMoves = ({ given, comment }) => ({
  ...given,
  note: `moves(n) is not shown. It gives the\nmoves from n stones, smallest first.${given.note}`.replace(
    /^/gm,
    `${comment} `,
  ),
  move: 'move',
  sticksAboveZero: true,
});

/** @param {Language} syntax @param {Rules['moves']} moves @returns {Moves} */
function fixedMoves(syntax, moves) {
  const squares = moves === 'squares';
  const listed = typeof moves !== 'string';
  const smallest = listed ? asInts(moves)[0] : moves === 'primes' ? 2 : 1;
  /** @type {Shared} */
  const shared = squares ? [''] : listed ? syntax.listed(asInts(moves).length) : syntax.noMoves;
  return {
    field: shared[0],
    setup: block`${shared[1]}\n${!squares && !listed && FILL[moves](syntax)}`,
    ...stuckBelow(smallest),
    move: squares ? 'k * k' : 'move',
    up: (room) =>
      squares ? syntax.squaresUp(room) : `${syntax.movesUp}\n  if (move > ${room}) break`,
    down: squares ? syntax.squaresDown : `${syntax.movesDown}\n  if (move > n) continue`,
  };
}

/** @param {Language} syntax @param {Rules} rules */
export function movesIn(syntax, rules) {
  const counted = COUNTED[`${rules.moves}`];
  const moves = functionOf(rules)
    ? authorsMoves(syntax)
    : counted
      ? countedMoves(syntax, counted)
      : fixedMoves(syntax, rules.moves);
  return {
    ...moves,
    /** The test for a pile that wins by having no move, if any does. @param {string} pile */
    stuck: (pile) => rules.misere && `if (${moves.hasNone(pile)})`,
  };
}
