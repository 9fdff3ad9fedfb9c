// The Nim Game: a move takes 1, 2 or 3 stones. Its n goes past any table, so it needs the pattern.
import { findingPeriod } from '../../../lib/period.js';
import { checkRules } from '../../../lib/rules.js';
import { runAtOnce } from '../../../lib/slices.js';
import { message } from '../../../text/speaker.js';
import { onePile } from '../../shapes/one-pile/index.js';
import { approach, planCases } from './cases.js';
import { IDEAS } from './ideas.js';

const LIMIT = 2 ** 31 - 1;
/** Above this, a failure comes of the size of n. */
const SMALL = 100;

const words = {
  title: 'Take 1 to 3',
  memory: '**Too slow {where}**: this approach runs out of memory.',
  stack: '**Too slow {where}**: this approach runs out of stack.',
  pace: '**Too slow {where}**: the time grows with n, so no larger n was tried.',
  pattern:
    'n goes up to {limit}, which is too far for a table, a loop or recursion. Write out who wins for each n from 1 to 20, and **look for a pattern** that gives the answer at once.',
  large:
    'n goes up to {limit}. Look for a table that ends, a float or a narrow type, or a sum such as n + 1 that overflows. **A pattern** in the small answers needs none of them.',
};

/** @type {import('../../shapes/one-pile/index.js').OnePile} */
export const takeOneToThree = {
  id: 'take-1-to-3',
  words,
  leetCode: 292,
  functionName: 'canWinNim',
  shape: onePile,
  rules: checkRules({ moves: [1, 2, 3] }),
  limit: LIMIT,
  examples: [4, 6],
  truth() {
    return runAtOnce(findingPeriod(this.rules, false));
  },
  inTurn: 500,
  plan: planCases,
  approach,
  ideas: IDEAS,
  patternAdvice: ['take-1-to-3.pattern', 'take-1-to-3.large'],

  causeOf({ input, reply: { kind }, group }) {
    const isLarge = Number(input) > SMALL;
    const tooSlow = /** @type {const} */ ({ verdict: 'timeout', advice: 'take-1-to-3.pattern' });
    // A table for every n may be made as the code loads.
    if (kind === 'memory' && input === undefined)
      return { ...tooSlow, headline: 'take-1-to-3.memory' };
    if (kind === 'timeout' && (isLarge || group === 'medium'))
      return { ...tooSlow, headline: 'failure.slow' };
    if (!isLarge) return;
    if (['memory', 'stack', 'pace'].includes(kind))
      return { ...tooSlow, headline: `take-1-to-3.${kind}` };
    if (['bounds', 'exception', 'fault'].includes(kind)) return { advice: 'take-1-to-3.large' };
  },
  adviceAt: (n) => (n > SMALL ? message('take-1-to-3.large', { limit: LIMIT }) : undefined),
};
