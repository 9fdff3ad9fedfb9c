// After a failure at a large n, looks for a smaller one, which is easier to understand.
import { ranOut } from '../../asking/case-runner.js';
import { failureIfQuick } from '../../asking/extra-cases.js';

/** @import { AskedCase, CaseResult, CaseRunner } from '../../asking/case-runner.js' */
/** @import { Plan } from '../../exercises/exercise.js' */
/** @import { Mistake } from './mistakes.js' */

const MOST_GUESSES = 20;

class Search {
  #runner;

  /** @param {CaseRunner} runner @param {AskedCase} failure */
  constructor(runner, failure) {
    this.#runner = runner;
    this.smallest = failure;
  }

  get #n() {
    return Number(this.smallest.input);
  }

  /** Those below the failure, descending. */
  get #passed() {
    const all = this.#runner.passed.map(({ input }) => Number(input));
    return all.filter((n) => n < this.#n).sort((a, b) => b - a);
  }

  /** Whether it is a failure of the kind that is sought. @param {CaseResult} [result] */
  #keep(result) {
    if (result?.input === undefined || result.isRight || ranOut(result.reply)) return false;
    this.smallest = { ...result, input: result.input };
    return true;
  }

  /** @param {number} n */
  async #failsAt(n) {
    return this.#keep(await this.#runner.askOne(n));
  }

  /** Asks where the mistakes that fit the answers first go wrong. @param {Mistake[]} mistakes */
  async guess(mistakes) {
    const passed = this.#passed;
    let fitting = mistakes
      .filter(({ isWrongAt }) => isWrongAt(this.#n) && !passed.some(isWrongAt))
      .sort((a, b) => a.firstWrong - b.firstWrong);
    for (let guesses = 0; guesses < MOST_GUESSES; guesses++) {
      const earlier = fitting.filter(({ firstWrong }) => firstWrong < this.#n);
      if (!earlier.length) return;
      const n = earlier[earlier.length >> 1].firstWrong;
      const failed = await this.#failsAt(n);
      fitting = fitting.filter(({ isWrongAt }) => isWrongAt(n) === failed);
    }
  }

  /** Finds where the failures begin, if from there on they never stop.
   * @param {(n: number) => boolean} isLike Which n are expected to fail. */
  async bisect(isLike) {
    let below = this.#n - 1;
    while (below > 0 && !isLike(below)) below--;
    if (!below || this.#runner.hasPassed(below) || !(await this.#failsAt(below))) return;
    let right = this.#passed.find(isLike) ?? 0;
    for (let above = this.#n; above - right > 1; ) {
      const middle = Math.floor((right + above) / 2);
      let n = middle;
      while (n < above && !isLike(n)) n++;
      if (n === above || (await this.#failsAt(n))) above = middle;
      else right = n;
    }
  }

  /** @param {number[]} cases */
  async sweep(cases) {
    const unasked = cases.filter((n) => n < this.#n && !this.#runner.hasPassed(n));
    this.#keep(await failureIfQuick(this.#runner, unasked, this.#passed[0]));
  }
}

/** @param {CaseRunner} runner @param {AskedCase} failure @param {Plan} [plan] */
export async function smallestFailure(runner, failure, plan) {
  const { truth } = runner;
  const search = new Search(runner, failure);
  await search.guess(plan?.mistakes ?? []);
  // Code that has run off its table may go on being right about one of the two outcomes.
  const wins = truth.isWinning(search.smallest.input);
  await search.bisect((n) => truth.isWinning(n) === wins);
  await search.bisect(() => true);
  await search.sweep(plan?.extra(false) ?? []);
  return search.smallest;
}
