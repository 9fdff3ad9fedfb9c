// Builds lists of piles. One drawn at random nearly always wins, so those that lose are made to.
import { judgingPiles } from '../../../lib/piles.js';
import { runAtOnce } from '../../../lib/slices.js';
import { range, seeded } from '../../numbers.js';

/** @import { PilesSolution } from '../../../lib/sum.js' */
/** @import { Rules } from '../../../lib/rules.js' */
/** @import { Exercise } from '../../exercises/exercise.js' */
/** @import { SeveralPiles } from './index.js' */

/**
 * @typedef {object} PilesTruth
 * @property {(piles: number[]) => boolean} isWinning
 * @property {(size: number) => number} nimValue
 * @property {(piles: number[]) => PilesSolution} solvePiles
 */

/** @param {{ rules: Rules, limit: number }} exercise @returns {PilesTruth} */
export function pilesOf({ rules, limit }) {
  const { nimValue, solvePiles } = runAtOnce(judgingPiles(rules, limit));
  return { isWinning: (piles) => solvePiles(piles).winning, nimValue, solvePiles };
}

const EASY = { piles: 3, size: 10 };
const MOST_DRAWS = 200;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
/** @param {number[]} numbers */
export const xor = (numbers) => numbers.reduce((a, b) => a ^ b, 0);

/** How many positions a search from these piles can meet. @param {number[]} piles */
export const positionsFrom = (piles) => piles.reduce((count, size) => count * (size + 1), 1);

/** How hard a list is to work out by hand. @param {number[]} piles */
export const effortOf = (piles) => sum(piles) * (1 + piles.length);

/** @param {number[][]} lists */
export const distinct = (lists) => [...new Map(lists.map((list) => [`${list}`, list])).values()];

/** @param {number[][]} lists */
export const easiestFirst = (lists) => distinct(lists).sort((a, b) => effortOf(a) - effortOf(b));

export class Lists {
  /** The piles that have each nim value, ascending. @type {number[][]} */
  #withValue = [];
  #random = seeded();

  /** @param {{ exercise: Exercise, truth: PilesTruth }} game */
  constructor({ exercise, truth }) {
    const { limit, mostPiles, rules } = /** @type {SeveralPiles} */ (exercise);
    this.limit = limit;
    this.mostPiles = mostPiles;
    this.rules = rules;
    this.truth = truth;
    /** Of each pile from 0. */
    this.values = range(0, limit).map((size) => truth.nimValue(size));
    this.largestValue = Math.max(...this.values);
    for (let size = 1; size <= limit; size++) {
      this.#withValue[this.values[size]] ??= [];
      this.#withValue[this.values[size]].push(size);
    }
  }

  /** @param {number[]} piles */
  valuesOf(piles) {
    return piles.map((size) => this.values[size]);
  }

  /** @param {number} value @returns {number | undefined} */
  smallestWith(value) {
    return this.#withValue[value]?.[0];
  }

  /** Every list of a few small piles. */
  easy() {
    const sizes = range(1, Math.min(EASY.size, this.limit));
    /** @param {number} length @returns {number[][]} */
    const every = (length) =>
      length ? every(length - 1).flatMap((list) => sizes.map((size) => [...list, size])) : [[]];
    return easiestFirst(range(1, EASY.piles).flatMap(every));
  }

  /** @param {number} count */
  #below(count) {
    return Math.floor(this.#random() * count);
  }

  /** @param {number[]} piles */
  shuffled(piles) {
    const left = [...piles];
    return piles.map(() => left.splice(this.#below(left.length), 1)[0]);
  }

  /**
   * A list that holds `given`, and whose values have this XOR, if one is found.
   * @param {number} length @param {number} target
   * @param {{ given?: number[], largest?: number, accepts?: (piles: number[]) => boolean }} [wanted]
   * @returns {number[][]} It, or nothing.
   */
  drawn(length, target, { given = [], largest = this.limit, accepts = () => true } = {}) {
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const free = range(given.length + 2, length).map(() => 1 + this.#below(largest));
      const piles = [...given, ...free];
      const fitting = this.#withValue[xor(this.valuesOf(piles)) ^ target];
      if (!fitting) continue;
      const list = this.shuffled([...piles, fitting[this.#below(fitting.length)]]);
      if (accepts(list)) return [list];
    }
    return [];
  }

  /** The simplest lists that lose with this pile in them: beside the smallest pile of its value, and
   * beside one for its value's top bit and one for the rest. @param {number} size */
  losingWith(size) {
    const value = this.values[size];
    if (!value) return [[size]];
    const top = 2 ** Math.floor(Math.log2(value));
    return [[value], [top, value - top], [1, value ^ 1]]
      .map((values) => [...values.map((part) => this.smallestWith(part) ?? 0), size])
      .filter((piles) => !piles.includes(0));
  }
}
