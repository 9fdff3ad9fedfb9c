// A game of several piles, in which a move takes from any one of them.
import { minus } from '../../text/numbers.js';
import { SWITCH } from '../arguments.js';
import { grouped, writeLines } from '../output.js';
import { largestOf, positionsInWords } from '../positions.js';
import { largestPosition, outcomesUpTo } from '../referee.js';

/** @import { PilesSolution } from '../../lib/analysis.js' */
/** @import { Position } from '../positions.js' */

/** @param {Position[]} sizes @param {number[]} values @param {PilesSolution} solution */
function* inWords(sizes, values, { winning, nimSum, winningMoves }) {
  const verdict = winning ? 'Alice wins.' : 'Alice loses.';
  yield `${verdict} The nim values are ${values.join(', ')}, and their XOR is ${nimSum}.`;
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
    if (rules.misere)
      throw new RangeError('piles needs normal play: nim values do not decide misère games.');
    const sizes = positionsInWords(words, largestPosition('analyze', rules));
    const largest = largestOf(sizes);
    /** @type {{ nimValue(n: Position): number, solvePiles(sizes: Iterable<Position>): PilesSolution }} */
    const solved = await outcomesUpTo('analyze', rules, largest);
    const solution = solved.solvePiles(sizes);
    const values = sizes.map((size) => solved.nimValue(size));
    await writeLines(flags.json ? [JSON.stringify(solution)] : inWords(sizes, values, solution));
  },
};
