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

/** @typedef {{ input: unknown, answer: boolean | number }} Answered */

/** The answers that an idea is held to. @param {Answered[]} answers */
export const comparable = (answers) =>
  answers
    .map(({ input, answer }) => ({ n: Number(input), answer }))
    .filter(({ n }) => n <= LARGEST_COMPARED);

/** @param {Exercise['rules']} rules @param {{ n: number }[]} compared @returns {Game} */
export function gameOf(rules, compared) {
  const last = compared.reduce((most, { n }) => Math.max(most, n), 0);
  const table = solve(last, rules);
  const legal = range(0, last).map((n) => table.legalMoves(n));
  return {
    rules,
    last,
    moves: (n) => legal[n],
    truth: (n) => table.isWinning(n),
    original: solve(last),
  };
}

/** An idea's own table. @param {Answer} answerAt @param {Game} game */
export function winsBy(answerAt, game) {
  /** @type {boolean[]} */
  const wins = [];
  for (let n = 0; n <= game.last; n++) wins.push(answerAt(n, wins, game));
  return wins;
}

/** The ideas that give all of these answers, likeliest first.
 * @param {Answered[]} answers @param {Exercise} exercise @returns {PileIdea[]} */
export function ideasBehind(answers, { rules, ideas }) {
  const compared = comparable(answers);
  if (compared.length < FEWEST_ANSWERS) return [];
  const game = gameOf(rules, compared);
  if (compared.every(({ n, answer }) => answer === game.truth(n))) return [];
  /** @param {Answer} answerAt */
  function fits(answerAt) {
    const wins = winsBy(answerAt, game);
    return compared.every(({ n, answer }) => answer === wins[n]);
  }
  return ideas.filter((idea) => idea.answers.some(fits));
}

/** Asks some more piles after a wrong one, and gives all the answers so far.
 * @param {CaseRunner} runner @param {number} n */
export function answersPast(runner, n) {
  const exercise = /** @type {OnePile} */ (runner.exercise);
  const last = Math.min(lastInTurn(exercise, runner.mode), n + MORE_ANSWERS - 1);
  return gatherAnswers(runner, range(n + 1, last));
}

/** @param {CaseRunner} runner @param {number} n */
export async function ideaBehind(runner, n) {
  const ideas = ideasBehind(await answersPast(runner, n), runner.exercise);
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
