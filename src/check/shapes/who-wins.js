// What the shapes share whose answer is whether Alice wins.

/** @import { Reply } from '../asking/inbox.js' */

/** A whole number counts by its truth, as it does on the judge. @param {Reply} reply */
function truthIn({ kind, text = '' }) {
  if (kind === 'number') return /[1-9]/.test(text);
  if (kind === 'true' || kind === 'false' || kind === 'none') return kind === 'true';
}

/** @type {import('./shape.js').Answers} */
export const whoWins = {
  returns: 'boolean',
  read: (reply) => ({ reply, answer: truthIn(reply) }),
  expectedAt: (truth, input) => truth.isWinning(input),
  isRight: ({ truth }, input, answer) => answer === truth.isWinning(input),
};
