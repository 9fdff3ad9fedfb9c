// Why a move is right or wrong, told as a game between the learner and her opponent.
import { explain } from '../../../game/explain.js';
import { message } from '../../../text/speaker.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */

/** A longer list of legal moves is of no help. */
const MOVES_SPELLED_OUT = 8;

/** What a legal move leads to. @param {Outcomes} truth @param {number} n @param {number} take */
function played(truth, n, take) {
  const { reasonKind, facts } = explain(truth, n - take);
  // The opponent is to move, so these are the opponent's outcomes.
  const outcome = {
    wins: 'beatenLater',
    winsAtOnce: 'beaten',
    stuckWins: 'beatenByStuck',
    loses: 'wins',
    stuckLoses: 'winsAtOnce',
  }[reasonKind];
  const reply = { reply: facts.take, rest: facts.left };
  return message(`move.${outcome}`, { n, take, left: n - take, ...reply });
}

/** @param {number} n @param {number} take @param {number[]} moves */
function illegal(n, take, moves) {
  if (take < 0) return message('move.negative');
  if (take > n) return message('move.tooMany', { n, take });
  const isListed = moves.length > 0 && moves.length <= MOVES_SPELLED_OUT;
  return message(isListed ? 'move.illegalAmong' : 'move.illegal', { n, take, moves });
}

/** With no move of the learner's, it tells of the best one.
 * @param {Outcomes} truth @param {number} n @param {number | boolean} [answer] */
export function reasonFor(truth, n, answer) {
  const { moves, move: best } = explain(truth, n);
  const take = Number(answer ?? best);
  const right = best
    ? message('move.best', { best })
    : message(moves.length ? 'move.loses' : 'move.stuck', { n });
  if (!take) return best ? message('move.resigned', { n, best }) : right;
  if (!moves.includes(take))
    return message('move.mistake', { mistake: illegal(n, take, moves), right });
  const outcome = played(truth, n, take);
  return truth.isWinning(n - take) ? message('move.mistake', { mistake: outcome, right }) : outcome;
}
