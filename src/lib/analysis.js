import { sumOfPiles } from './sum.js';
import { movesAt, Table } from './table.js';
import { checkPosition } from './validate.js';

/** @import { PilesSolution } from './sum.js' */
/** @import { Solution } from './table.js' */

/** A table that also knows how long games last, and how piles add up. */
export class Analysis extends Table {
  #solution;
  #remoteness;
  #bestRanks;
  #nimValues;

  /**
   * @param {Solution} solution
   * @param {{ remoteness: Uint32Array, bestRanks: Uint16Array | Uint32Array }} play A rank counts
   *   the legal moves from 1.
   * @param {Uint16Array} [nimValues]
   */
  constructor(solution, { remoteness, bestRanks }, nimValues) {
    super(solution);
    this.#solution = solution;
    this.#remoteness = remoteness;
    this.#bestRanks = bestRanks;
    this.#nimValues = nimValues;
  }

  /** @param {string} method */
  #nimValuesFor(method) {
    if (this.#nimValues) return this.#nimValues;
    throw new Error(`${method} needs normal play: nim values do not decide misere games`);
  }

  /** The smallest number that is not the nim value of a position one move away.
   * @param {number} position */
  nimValue(position) {
    return this.#nimValuesFor('nimValue')[checkPosition('position', position, this.limit)];
  }

  /** The moves left when the winner hurries and the loser stalls. @param {number} position */
  remoteness(position) {
    return this.#remoteness[checkPosition('position', position, this.limit)];
  }

  /**
   * The fastest win, or else the longest defence; the smallest on a tie; null if there is no move.
   * @param {number} position
   */
  bestMove(position) {
    const rank = this.#bestRanks[checkPosition('position', position, this.limit)];
    return rank ? movesAt(this.#solution, position)[rank - 1] : null;
  }

  /**
   * Solves a game of several piles, in which a move takes from any one of them.
   * @param {Iterable<number>} piles
   * @returns {PilesSolution}
   */
  solvePiles(piles) {
    const values = this.#nimValuesFor('solvePiles');
    return sumOfPiles(piles, (pile) => checkPosition('A pile', pile, this.limit), this, values);
  }
}
