// A game of several piles, in which a move takes from any one of them.

import { canSolvePiles } from '../../lib/piles.js';
import { largestOf } from '../../lib/search.js';
import { minus } from '../../text/numbers.js';
import { SWITCH } from '../arguments.js';
import { grouped, writeLines } from '../output.js';
import { pilesInWords } from '../positions.js';
import { judgeOfPiles, largestPile } from '../referee.js';

/** @import { PilesSolution } from '../../lib/sum.js' */
/** @import { Position } from '../positions.js' */

const MISERE_NIM =
  'In misère Nim an XOR of 0 loses, unless no pile has more than one stone: then it wins.';

/** @param {Position[]} sizes @param {number[]} values @param {PilesSolution} solution
 * @param {boolean} misere */
function* inWords(sizes, values, { winning, nimSum, winningMoves }, misere) {
  const verdict = winning ? 'Alice wins.' : 'Alice loses.';
  yield `${verdict} The nim values are ${values.join(', ')}, and their XOR is ${nimSum}.`;
  if (misere) yield MISERE_NIM;
  for (const { pile, take } of winningMoves) {
    const size = sizes[pile];
    yield `  Take ${grouped(take)} from pile ${pile + 1}, which goes from ${grouped(size)} to ${grouped(minus(size, take))}.`;
  }
}

/** @type {import('../arguments.js').Command} */
export const piles = {
  options: { json: SWITCH },
  async run({ words, rules, flags }) {
    if (!words.length)
      throw new RangeError('piles needs their sizes, as in: stone-game piles 4 7 29');
    if (!canSolvePiles(rules))
      throw new RangeError(
        'piles needs normal play: nim values do not decide misère games. Only --moves any has a rule for them.',
      );
    const sizes = pilesInWords(words, largestPile(rules));
    const judge = await judgeOfPiles(rules, largestOf(sizes));
    const solution = judge.solvePiles(sizes);
    const values = sizes.map(judge.nimValue);
    await writeLines(
      flags.json ? [JSON.stringify(solution)] : inWords(sizes, values, solution, rules.misere),
    );
  },
};
