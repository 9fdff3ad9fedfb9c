// After a failure at a large n, looks for a smaller one, which is easier to understand.
import { ranOut } from '../../asking/case-runner.js';
import { failureIfQuick } from '../../asking/extra-cases.js';

/** @import { AskedCase, CaseResult, CaseRunner } from '../../asking/case-runner.js' */
/** @import { Plan } from '../../exercises/exercise.js' */
/** @import { Mistake } from './mistakes.js' */

const MOST_GUESSES = 20;

/** @param {CaseRunner} runner @param {AskedCase} failure @param {Plan<number, Mistake>} [plan] */
export async function smallestFailure(runner, failure, plan) {
  let smallest = failure;
  const isSmaller = (/** @type {number} */ n) => n < Number(smallest.input);

  /** Those below the failure, descending. */
  function passedBelow() {
    const all = runner.passed.map(({ input }) => Number(input));
    return all.filter(isSmaller).sort((a, b) => b - a);
  }

  /** Whether it is a failure of the kind that is sought. @param {CaseResult} [result] */
  function keep(result) {
    if (result?.input === undefined || result.isRight || ranOut(result.reply)) return false;
    smallest = { ...result, input: result.input };
    return true;
  }

  /** @param {number} n */
  const failsAt = async (n) => keep(await runner.askOne(n));

  /** Asks where the mistakes that fit the answers first go wrong. @param {Mistake[]} mistakes */
  async function guess(mistakes) {
    const passed = passedBelow();
    let fitting = mistakes
      .filter(({ isWrongAt }) => isWrongAt(Number(smallest.input)) && !passed.some(isWrongAt))
      .sort((a, b) => a.firstWrong - b.firstWrong);
    for (let guesses = 0; guesses < MOST_GUESSES; guesses++) {
      const earlier = fitting.filter(({ firstWrong }) => isSmaller(firstWrong));
      if (!earlier.length) return;
      const n = earlier[earlier.length >> 1].firstWrong;
      const failed = await failsAt(n);
      fitting = fitting.filter(({ isWrongAt }) => isWrongAt(n) === failed);
    }
  }

  /** Finds where the failures begin, if from there on they never stop.
   * @param {(n: number) => boolean} isLike Which n are expected to fail. */
  async function bisect(isLike) {
    let below = Number(smallest.input) - 1;
    while (below > 0 && !isLike(below)) below--;
    if (!below || runner.hasPassed(below) || !(await failsAt(below))) return;
    let right = passedBelow().find(isLike) ?? 0;
    for (let above = below; above - right > 1; ) {
      const middle = Math.floor((right + above) / 2);
      let n = middle;
      while (n < above && !isLike(n)) n++;
      if (n === above || (await failsAt(n))) above = middle;
      else right = n;
    }
  }

  await guess(plan?.mistakes ?? []);
  // Code that has run off its table may go on being right about one of the two outcomes.
  const wins = runner.truth.isWinning(smallest.input);
  await bisect((n) => runner.truth.isWinning(n) === wins);
  await bisect(() => true);
  const unasked = plan?.extra(false).filter((n) => isSmaller(n) && !runner.hasPassed(n)) ?? [];
  keep(await failureIfQuick(runner, unasked, passedBelow()[0]));
  return smallest;
}
