import { countUpTo, includes } from './search.js';
import { checkPosition } from './validate.js';

/** @import { MoveLists } from './game.js' */
/** @typedef {MoveLists & { limit: number, losing: Uint32Array }} Solution */

/** A view of the legal moves. @param {MoveLists} lists @param {number} position */
export const movesAt = ({ moves, spans }, position) =>
  spans
    ? moves.subarray(spans[2 * position], spans[2 * position + 1])
    : moves.subarray(0, countUpTo(moves, position));

/** Who wins each position from 0 to `limit`. Winning is always for the player about to move. */
export class Table {
  #lists;
  #losing;

  /** @param {Solution} solution */
  constructor({ limit, moves, spans, losing }) {
    this.#lists = { moves, spans };
    this.#losing = losing;
    /** The last position. @readonly */
    this.limit = limit;
    /** How many positions lose, counting position 0 if it does. @readonly */
    this.losingCount = losing.length;
    Object.freeze(this);
  }

  /** Whether the player to move wins. @param {number} position */
  isWinning(position) {
    return !includes(this.#losing, checkPosition('position', position, this.limit));
  }

  /** The numbers of stones that may be taken, ascending. @param {number} position */
  legalMoves(position) {
    checkPosition('position', position, this.limit);
    return Array.from(movesAt(this.#lists, position));
  }

  /** The moves that leave the opponent a losing position, ascending. @param {number} position */
  winningMoves(position) {
    return this.legalMoves(position).filter((move) => !this.isWinning(position - move));
  }

  /**
   * A copy of the losing positions in a range, both ends included.
   * @param {number} [from] @param {number} [to]
   * @returns {Uint32Array}
   */
  losingPositions(from = 0, to = this.limit) {
    checkPosition('from', from, this.limit);
    checkPosition('to', to, this.limit);
    return this.#losing.slice(countUpTo(this.#losing, from - 1), countUpTo(this.#losing, to));
  }
}
