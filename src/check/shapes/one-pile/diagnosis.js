// Compares the answers about one pile with those of each wrong idea.
import { solve } from '../../../lib/solve.js';
import { FEWEST_ANSWERS, gatherAnswers } from '../../asking/diagnosis.js';
import { range } from '../../numbers.js';
import { lastInTurn } from './cases.js';

/** @import { CaseRunner } from '../../asking/case-runner.js' */
/** @import { Exercise } from '../../exercises/exercise.js' */
/** @import { Answer, Game, PileIdea } from './ideas.js' */
/** @import { OnePile } from './index.js' */

const MORE_ANSWERS = 50;
/** An idea's table is not worth filling further. */
const LARGEST_COMPARED = 2000;

/** The ideas that give all of these answers, likeliest first.
 * @param {{ input: unknown, answer: boolean }[]} answers @param {Exercise} exercise
 * @returns {PileIdea[]} */
export function ideasBehind(answers, { rules, ideas }) {
  const compared = answers
    .map(({ input, answer }) => ({ n: Number(input), answer }))
    .filter(({ n }) => n <= LARGEST_COMPARED);
  if (compared.length < FEWEST_ANSWERS) return [];
  const last = compared.reduce((most, { n }) => Math.max(most, n), 0);
  const [table, original] = [solve(last, rules), solve(last)];
  if (compared.every(({ n, answer }) => answer === table.isWinning(n))) return [];
  const legal = range(0, last).map((n) => table.legalMoves(n));
  /** @type {Game} */
  const game = {
    rules,
    moves: (n) => legal[n],
    truth: (n) => table.isWinning(n),
    squaresWin: (n) => original.isWinning(n),
  };
  /** @param {Answer} answerAt */
  function fits(answerAt) {
    /** @type {boolean[]} */
    const wins = [];
    for (let n = 0; n <= last; n++) wins.push(answerAt(n, wins, game));
    return compared.every(({ n, answer }) => answer === wins[n]);
  }
  return ideas.filter((idea) => idea.answers.some(fits));
}

/** @param {CaseRunner} runner @param {number} n */
export async function ideaBehind(runner, n) {
  const exercise = /** @type {OnePile} */ (runner.exercise);
  const last = Math.min(lastInTurn(exercise, runner.mode), n + MORE_ANSWERS - 1);
  const ideas = ideasBehind(await gatherAnswers(runner, range(n + 1, last)), exercise);
  const zeroWins = ideas.find(({ name }) => name === 'zero-wins');
  // These two differ only at 0. It is no case of the problem's, so its answer never counts.
  if (
    zeroWins &&
    ideas[0].name === 'strict-bound' &&
    (await runner.offTheRecord().askOne(0)).answer
  )
    return zeroWins;
  return ideas.at(0);
}
