// After a failure at a large n, looks for a smaller one, which is easier to understand.
import { ranOut } from './inquiry.js';

/** @import { CasePlan } from './cases.js' */
/** @import { Asked, Inquiry } from './inquiry.js' */

/** @typedef {Asked & { n: number }} Failed */

const MOST_GUESSES = 20;
const SECONDS_TO_SWEEP = 2;

class Search {
  #inquiry;

  /** @param {Inquiry} inquiry @param {Failed} failure */
  constructor(inquiry, failure) {
    this.#inquiry = inquiry;
    this.smallest = failure;
  }

  /** Whether a smaller failure was found. @param {number[]} required @param {number[]} [spare] */
  async #finds(required, spare) {
    const failure = await this.#inquiry.firstFailure(required, spare);
    if (!failure?.n || ranOut(failure.reply)) return false;
    this.smallest = { ...failure, n: Number(failure.n) };
    return true;
  }

  /** Asks where the mistakes that fit the answers first go wrong. @param {CasePlan} plan */
  async guess({ mistakes, horizon }) {
    const passed = [...this.#inquiry.passed]
      .map(Number)
      .filter((n) => n <= horizon)
      .sort((a, b) => b - a);
    let fitting = mistakes
      .filter(({ isWrongAt }) => this.smallest.n > horizon || isWrongAt(this.smallest.n))
      .filter(({ isWrongAt }) => !passed.some(isWrongAt))
      .sort((a, b) => a.firstWrong - b.firstWrong);
    for (let guesses = 0; guesses < MOST_GUESSES; guesses++) {
      const earlier = fitting.filter(({ firstWrong }) => firstWrong < this.smallest.n);
      if (!earlier.length) return;
      const n = earlier[earlier.length >> 1].firstWrong;
      const failed = await this.#finds([n]);
      fitting = fitting.filter(({ isWrongAt }) => isWrongAt(n) === failed);
    }
  }

  /** Finds where the failures begin, if from there on they never stop.
   * @param {(n: number) => boolean} isLike Which n are expected to fail. */
  async bisect(isLike) {
    const { passed } = this.#inquiry;
    let below = this.smallest.n - 1;
    while (below > 0 && !isLike(below)) below--;
    if (!below || passed.has(below) || !(await this.#finds([below]))) return;
    let right = [...passed]
      .map(Number)
      .reduce((last, n) => (n > last && n < below && isLike(n) ? n : last), 0);
    for (let above = this.smallest.n; above - right > 1; ) {
      const middle = Math.floor((right + above) / 2);
      let n = middle;
      while (n < above && !isLike(n)) n++;
      if (n === above || (await this.#finds([n]))) above = middle;
      else right = n;
    }
  }

  /** @param {CasePlan} plan */
  async sweep({ spare }) {
    const inquiry = this.#inquiry;
    const until = inquiry.seconds.total + SECONDS_TO_SWEEP;
    /** @param {number} n */
    const isOpen = (n) => n < this.smallest.n && !inquiry.passed.has(n);
    for (let round = 0; round < MOST_GUESSES; round++)
      if (!(await this.#finds([], spare.filter(isOpen))) || inquiry.seconds.total > until) return;
  }
}

/** @param {Inquiry} inquiry @param {CasePlan} plan @param {Failed} failure */
export async function smallestFailure(inquiry, plan, failure) {
  const { truth } = inquiry;
  const search = new Search(inquiry, failure);
  await search.guess(plan);
  // Code that has run off its table may go on being right about one of the two outcomes.
  const wins = truth.isWinning(search.smallest.n);
  await search.bisect((n) => truth.isWinning(n) === wins);
  await search.bisect(() => true);
  await search.sweep(plan);
  return search.smallest;
}
