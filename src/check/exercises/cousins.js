// The same exercise under a teacher's own rules.
import { hasSquareMoves } from '../../game/rules.js';
import { dependsOnPile } from '../../lib/rules.js';
import { divisors } from './divisors/index.js';
import { squares } from './squares/index.js';

/** @import { Rules } from '../../lib/rules.js' */
/** @import { OnePile } from '../shapes/one-pile/index.js' */
/** @import { Exercise } from './exercise.js' */

/** The first pile whose outcome differs from that of 1, and the next whose outcome does not.
 * @param {Exercise} exercise */
export function examplesOf(exercise) {
  const truth = exercise.truth();
  const changes = [];
  for (let n = 2; n <= exercise.limit && changes.length < 2; n++)
    if (truth.isWinning(n) !== truth.isWinning(n - 1)) changes.push(n);
  return [1, ...changes].slice(-2);
}

/** Its examples are still those of square moves, until `examplesOf` works out its own.
 * @param {Rules} rules @param {Exercise} [exercise] One that `takesRules`. @returns {OnePile} */
export function cousinOf(rules, exercise = squares) {
  // Where the moves depend on the pile, the textbook solution is as slow as it is for divisors.
  const { limit, inTurn, families } = dependsOnPile(rules) ? divisors : squares;
  const ideas = (!hasSquareMoves(rules) && exercise.ideasOfOtherMoves) || exercise.ideas;
  return { ...exercise, rules, limit, inTurn, families, ideas };
}
