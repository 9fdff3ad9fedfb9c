// With a list of moves the values repeat in the end, and a proved period answers for any n.
import { checkRules, dependsOnPile, largestMove, limitOf, RULE_OPTIONS } from './rules.js';
import { ASYNC_OPTIONS, runAtOnce, runInSlices } from './slices.js';
import { solution } from './solve.js';
import { sumOfPiles } from './sum.js';
import { Table } from './table.js';
import { checkBoolean, checkHugePosition, checkOptions } from './validate.js';
import { withJob } from './wasm.js';

/** @import { PilesSolution } from './sum.js' */
/** @import { AnyRules } from './rules.js' */
/** @import { AsyncOptions, Work } from './slices.js' */

/**
 * @typedef {object} PeriodOptions
 * @property {Iterable<number>} moves How many stones a player may take, in any order.
 * @property {boolean} [misere] Whether the player who cannot move wins.
 * @property {boolean} [nimValues] Finds the period of the nim values, not only of the outcomes.
 *
 * @typedef {{ start: number, length: number, values?: Uint16Array }} Proof
 */

/** The search ended without a proof. */
export class NoPeriodError extends RangeError {
  /** @param {number} searched @param {number} largest The largest move. */
  constructor(searched, largest) {
    const reason =
      largest < searched
        ? 'it is longer, or starts later'
        : `a proof needs more positions than the largest move, ${largest}`;
    super(`No period can be proved within ${searched} positions: ${reason}`);
    this.searched = searched;
  }
}

/** Who wins at any position. Each method takes a safe integer or a bigint. */
export class Period {
  #table;
  #values;

  /** @param {Proof} proof @param {Table} table Ends with a whole repeat in which all moves are legal
   * and stay in the repeating part. */
  constructor({ start, length, values }, table) {
    this.#table = table;
    this.#values = values;
    /** The first position from which the values repeat. @readonly */
    this.start = start;
    /** The shortest repeat. @readonly */
    this.length = length;
    Object.freeze(this);
  }

  /** The position in the table that plays just as this one does.
   * @param {unknown} position @param {string} [name] */
  #fold(position, name = 'position') {
    const checked = checkHugePosition(name, position);
    const first = this.#table.limit + 1 - this.length;
    if (checked < first) return Number(checked);
    if (typeof checked === 'number') return first + ((checked - first) % this.length);
    return first + Number((checked - BigInt(first)) % BigInt(this.length));
  }

  /** @param {string} method */
  #valuesFor(method) {
    if (this.#values) return this.#values;
    throw new Error(`${method} needs a period found with nimValues: true, in normal play`);
  }

  /** Whether the player to move wins. @param {number | bigint} position */
  isWinning(position) {
    return this.#table.isWinning(this.#fold(position));
  }

  /** The numbers of stones that may be taken, ascending. @param {number | bigint} position */
  legalMoves(position) {
    return this.#table.legalMoves(this.#fold(position));
  }

  /** The moves that leave the opponent a losing position, ascending.
   * @param {number | bigint} position */
  winningMoves(position) {
    return this.#table.winningMoves(this.#fold(position));
  }

  /** The smallest number that is not the nim value of a position one move away.
   * @param {number | bigint} position */
  nimValue(position) {
    return this.#valuesFor('nimValue')[this.#fold(position)];
  }

  /**
   * Solves a game of several piles, in which a move takes from any one of them.
   * @param {Iterable<number | bigint>} piles
   * @returns {PilesSolution}
   */
  solvePiles(piles) {
    const values = this.#valuesFor('solvePiles');
    return sumOfPiles(piles, (pile) => this.#fold(pile, 'A pile'), this.#table, values);
  }
}

/** @param {AnyRules} rules @param {boolean} nimValues @returns {Work<Period>} */
export function* findingPeriod(rules, nimValues) {
  const largest = largestMove(rules);
  if (dependsOnPile(rules))
    throw new RangeError(
      'A period needs a list of moves: where the moves depend on the pile, no repeat proves one',
    );
  if (largest === Infinity)
    throw new RangeError(
      `A period needs a list of moves: the family ${rules.moves} has infinitely many, so no repeat proves one`,
    );
  if (nimValues && rules.misere)
    throw new RangeError('nimValues needs normal play: nim values do not decide misere games');

  const searched = limitOf(nimValues ? 'analyze' : 'solve', rules);
  if (largest >= searched) throw new NoPeriodError(searched, largest);
  return yield* withJob(searched, rules, function* (job) {
    if (!(yield* job.reach(nimValues ? 'periodOfNimValues' : 'period')))
      throw new NoPeriodError(searched, largest);
    const [start, length] = [job.number('periodStart'), job.number('periodLength')];
    const values = nimValues ? yield* job.copy('nimValues') : undefined;
    const table = new Table(yield* solution(job, start + length + largest - 1, [0, 0]));
    return new Period({ start, length, values }, table);
  });
}

/** @param {PeriodOptions} options @param {string[]} otherOptions */
function checkedSearch(options, otherOptions) {
  checkOptions(options, [...RULE_OPTIONS, 'nimValues', ...otherOptions]);
  const { nimValues = false } = options;
  return findingPeriod(checkRules(options), checkBoolean('nimValues', nimValues));
}

/** Proves where the outcomes of a list of moves start to repeat, and how often.
 * @param {PeriodOptions} options */
export const findPeriod = (options) => runAtOnce(checkedSearch(options, []));

/** `findPeriod` in slices of a few milliseconds, so that a page or server stays responsive.
 * @param {PeriodOptions & AsyncOptions} options */
export const findPeriodAsync = async (options) =>
  runInSlices(checkedSearch(options, ASYNC_OPTIONS), options);
