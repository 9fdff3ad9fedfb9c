// Compares the moves that code chooses with those of each wrong idea.
import { FEWEST_ANSWERS } from '../../asking/diagnosis.js';
import { answersPast, comparable, gameOf } from '../one-pile/diagnosis.js';
import { perfect } from './ideas.js';

/** @import { CaseRunner } from '../../asking/case-runner.js' */
/** @import { Player } from './ideas.js' */

/** The idea that gives all the code's moves, if there is one.
 * @param {CaseRunner} runner @param {number} n */
export async function ideaBehind(runner, n) {
  const { rules, ideas } = runner.exercise;
  const compared = comparable(await answersPast(runner, n));
  if (compared.length < FEWEST_ANSWERS) return;
  const game = gameOf(rules, compared);
  /** @param {Player} player */
  function fits(player) {
    const movesFrom = player(game);
    return compared.every(({ n, answer }) => {
      const moves = movesFrom(n);
      return moves.length ? moves.includes(Number(answer)) : answer === 0;
    });
  }
  return fits(perfect) ? undefined : ideas.find(({ answers }) => answers.some(fits));
}
