// Says who wins at any n, by the cheapest exact means: a single query, a table or a period.

import { findingOutcomes, largestN, needsPeriod } from '../lib/outcomes.js';
import { NoPeriodError } from '../lib/period.js';
import { judgingPiles, largestOfPiles } from '../lib/piles.js';
import { limitOf } from '../lib/rules.js';
import { largestOf } from '../lib/search.js';
import { solving } from '../lib/solve.js';
import { deciding, grownLimit } from '../lib/winner.js';
import { grouped, withProgress } from './output.js';

/** @import { Depth } from '../lib/outcomes.js' */
/** @import { Period } from '../lib/period.js' */
/** @import { Rules } from '../lib/rules.js' */
/** @import { Table } from '../lib/table.js' */
/** @import { Position } from './positions.js' */

// What a judge holds in a long long.
const LARGEST_WITH_PERIOD = 2n ** 63n - 1n;
// A winning n costs about a thirtieth of its table on average, and leaves nothing for the next.
const SINGLE_QUERIES = 8;

/** @param {Depth} depth @param {Rules} rules @returns {Position} */
export const largestPosition = (depth, rules) => largestN(depth, rules, LARGEST_WITH_PERIOD);

/** @param {Rules} rules @returns {Position} */
export const largestPile = (rules) => largestOfPiles(rules, LARGEST_WITH_PERIOD);

/** A table or a period, whichever n needs.
 * @param {Depth} depth @param {Rules} rules @param {Position} n @returns {Promise<any>} */
export const outcomesUpTo = (depth, rules, n) =>
  namingLimit(findingOutcomes(depth, rules, n), depth, rules);

/** @param {Rules} rules @param {Position} largest */
export const judgeOfPiles = (rules, largest) =>
  namingLimit(judgingPiles(rules, largest), 'analyze', rules);

/** Where the work finds no period, the error says how far a table goes.
 * @template Result
 * @param {import('../lib/slices.js').Work<Result>} work @param {Depth} depth @param {Rules} rules */
async function namingLimit(work, depth, rules) {
  try {
    return await withProgress(work);
  } catch (error) {
    if (!(error instanceof NoPeriodError)) throw error;
    throw new RangeError(
      `${error.message}. Without a period, the limit for these moves is ${grouped(limitOf(depth, rules))}.`,
    );
  }
}

export class Referee {
  #rules;
  #queriesLeft = SINGLE_QUERIES;
  /** @type {Table | undefined} */
  #table;
  /** @type {Period | undefined} */
  #period;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
    this.limit = largestPosition('solve', rules);
  }

  /** Whether n can be answered only if a period is found. @param {Position} n */
  needsPeriod(n) {
    return needsPeriod('solve', this.#rules, n);
  }

  /** Whether the player to move wins, for each of them. @param {Position[]} positions */
  async winners(positions) {
    const largest = largestOf(positions);
    if (this.needsPeriod(largest))
      this.#period ??= await outcomesUpTo('solve', this.#rules, largest);
    const period = this.#period;
    if (period) return positions.map((n) => period.isWinning(n));

    const answers = [];
    for (const [at, n] of positions.map(Number).entries()) {
      if (this.#table && n <= this.#table.limit) answers.push(this.#table.isWinning(n));
      else if (positions.length - at <= this.#queriesLeft) answers.push(await this.#query(n));
      else {
        const limit = grownLimit(this.#table, Number(largest), this.#rules);
        this.#table = await withProgress(solving(limit, this.#rules));
        answers.push(this.#table.isWinning(n));
      }
    }
    return answers;
  }

  /** @param {number} n */
  async #query(n) {
    const winning = await withProgress(deciding(n, this.#rules));
    // A loss costs as much as its table, so the next n might as well keep one.
    this.#queriesLeft = winning ? this.#queriesLeft - 1 : 0;
    return winning;
  }
}
