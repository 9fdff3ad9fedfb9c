// What kind of game a set of rules makes, and how to say it.
import { ownRules } from '../lib/own-rules.js';
import { message } from '../text/speaker.js';

/** @import { Rules } from '../lib/rules.js' */

export const MOVES_NAMED = 7;

/** Just the rules, of something that holds more. @param {Rules} rules @returns {Rules} */
export const rulesOf = ({ moves, misere }) => ({ moves, misere });

/** @param {Rules} rules */
export const hasSquareMoves = ({ moves }) => moves === 'squares';

/** Whether these are the rules of Stone Game IV itself. @param {Rules} rules */
export const isOriginalGame = (rules) => hasSquareMoves(rules) && !rules.misere;

/** Their name, or `list`. @param {Rules} rules */
export const kindOf = ({ moves }) => (typeof moves === 'string' ? moves : 'list');

/** What a menu or an error calls them. @param {Rules} rules */
export const titleOf = (rules) =>
  ownRules().has(kindOf(rules)) ? kindOf(rules) : message(`families.${kindOf(rules)}`);

/** What a player may take, to follow "removing". @param {Rules} rules */
function describeMoves({ moves }) {
  if (typeof moves === 'string') {
    const own = ownRules().get(moves);
    if (own) return own.description || message('takes.undescribed', { name: moves });
    return message(`takes.${moves}`, { moves, count: 2 });
  }
  const named =
    moves.length > MOVES_NAMED + 1
      ? [...moves.slice(0, MOVES_NAMED), '…', ...moves.slice(-1)]
      : moves;
  return message('takes.list', { moves: named, count: moves[moves.length - 1] });
}

/** @param {Rules} rules @param {boolean} [underWay] Moves have been made, so nobody starts. */
export function describeRules(rules, underWay) {
  return message(`${underWay ? 'underWay' : 'rules'}.${rules.misere ? 'misere' : 'normal'}`, {
    first: { player: 0 },
    second: { player: 1 },
    moves: describeMoves(rules),
  });
}
