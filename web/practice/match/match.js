// A match between the learner and her own code, as plain data.
import { tableOf } from '../../../src/check/shapes/one-pile/index.js';

/** @import { Outcomes } from '../../../src/lib/outcomes.js' */
/** @import { Rules } from '../../../src/lib/rules.js' */
/** @import { Job, Progress, Result } from '../state/state.js' */

/**
 * @typedef {'you' | 'code'} Side
 * @typedef {{ side: Side, take: number, isForced?: boolean }} Turn Forced, if the code returned 0.
 *
 * @typedef {object} Match
 * @property {number} pile The stones at the start.
 * @property {Side} [first] Absent while she is still choosing the pile.
 * @property {Turn[]} turns
 * @property {Job} [job] The run that is choosing the code's move.
 * @property {Progress} [progress]
 * @property {Result} [fault] The run that gave no legal move.
 */

/** Few enough to draw every stone. */
export const LARGEST_PILE = 60;
/** @type {Match} */
export const NEW_MATCH = { pile: 21, turns: [] };

/** @param {Side} side @returns {Side} */
const other = (side) => (side === 'you' ? 'code' : 'you');

/** Where a match stands. It has a `mover` while it goes on, and a `winner` when it is over.
 * @param {Match} match @param {Rules} rules
 * @returns {{ left: number, moves: number[], truth: Outcomes, mover?: Side, winner?: Side }} */
export function standingOf({ pile, first, turns }, rules) {
  const truth = tableOf({ rules, limit: pile });
  const left = turns.reduce((stones, { take }) => stones - take, pile);
  const standing = { left, moves: truth.legalMoves(left), truth };
  if (!first) return standing;
  const mover = turns.length % 2 ? other(first) : first;
  if (standing.moves.length) return { ...standing, mover };
  return { ...standing, winner: truth.isWinning(left) ? mover : other(mover) };
}

/** @param {Match} match @param {Turn} turn @returns {Match} */
export const withTurn = (match, turn) => ({ ...match, turns: [...match.turns, turn] });

/** The match with no run under way. @param {Match} match @returns {Match} */
export const atRest = ({ pile, first, turns }) => ({ pile, first, turns });

/** Plays what the code answered. Any legal move is played, even one that loses.
 * @param {Match} match @param {Rules} rules @param {Result} run @returns {Match} */
export function afterRun(match, rules, run) {
  const [{ moves }, take] = [standingOf(match, rules), run.verdict?.got];
  if (take === 0) return withTurn(atRest(match), { side: 'code', take: moves[0], isForced: true });
  return typeof take === 'number' && moves.includes(take)
    ? withTurn(atRest(match), { side: 'code', take })
    : { ...atRest(match), fault: run };
}
