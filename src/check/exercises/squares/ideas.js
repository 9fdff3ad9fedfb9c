// The wrong ideas that learners have about squares. Some are common ones, in words that fit better.
import { isOriginalGame } from '../../../game/rules.js';
import * as common from '../../shapes/one-pile/ideas.js';

/** Where ideas agree, the earlier is the likelier. @type {common.PileIdea[]} */
export const IDEAS = [
  ...[common.inverted, common.normalPlay, common.originalGame],
  {
    ...common.strictBound,
    id: 'strict-square',
    says: 'Your answers are the same as those of **never taking the whole pile**, as with k * k < i in place of k * k <= i. Returning dp[n - 1] in place of **the last cell**, dp[n], gives them too.',
  },
  common.zeroWins,
  {
    ...common.greedy,
    id: 'largest-square',
    says: 'Your answers are the same as those of **always taking the largest square**. From {n} that takes {take} and leaves {left}. The best move may be a smaller one, so try them all, and stop at the first that wins: a later move must not overwrite it.',
  },
  {
    name: 'mod-5',
    says: 'Your answers are the same as those of the rule **a pile loses if it is 0 or 2 mod 5**. That pattern holds up to 24, and then breaks.',
    answers: [common.only(isOriginalGame, (n) => n % 5 !== 0 && n % 5 !== 2)],
  },
  {
    ...common.wholePileOnly,
    id: 'squares-win',
    says: 'Your answers are the same as those of the rule **only squares win**. Any move wins if it leaves the other player a pile that loses.',
  },
  ...[common.parity, common.everyMove, common.shortLoop, common.lastCell],
];
