// What kind of game a set of rules makes, and how to say it.
import { message } from '../text/speaker.js';

/** @import { Rules } from '../lib/rules.js' */

const MOVES_NAMED = 7;

/** Just the rules, of something that holds more. @param {Rules} rules @returns {Rules} */
export const rulesOf = ({ moves, misere }) => ({ moves, misere });

/** Finitely many moves, whose outcomes must repeat. @param {Rules} rules */
export const isListed = ({ moves }) => typeof moves !== 'string';

/** @param {Rules} rules */
export const hasSquareMoves = ({ moves }) => moves === 'squares';

/** Whether these are the rules of Stone Game IV itself. @param {Rules} rules */
export const isOriginalGame = (rules) => hasSquareMoves(rules) && !rules.misere;

/** The family's name, or `list`. @param {Rules} rules */
export const kindOf = ({ moves }) => (typeof moves === 'string' ? moves : 'list');

/** @param {Rules} rules @param {boolean} [underWay] Moves have been made, so nobody starts. */
export function describeRules({ moves, misere }, underWay) {
  const named =
    typeof moves !== 'string' && moves.length > MOVES_NAMED + 1
      ? [...moves.slice(0, MOVES_NAMED), '…', ...moves.slice(-1)]
      : moves;
  const count = typeof moves === 'string' ? 2 : moves[moves.length - 1];
  return message(`${underWay ? 'underWay' : 'rules'}.${misere ? 'misere' : 'normal'}`, {
    first: { player: 0 },
    second: { player: 1 },
    moves: message(`takes.${kindOf({ moves, misere })}`, { moves: named, count }),
  });
}
