// Where the values of a list of moves start to repeat, and the pattern that they repeat.
import { findingPeriod } from '../../lib/period.js';
import { SWITCH } from '../arguments.js';
import { grouped, withProgress, writeLines } from '../output.js';

/** @import { Period } from '../../lib/period.js' */

const MOST_SHOWN = 40;

/** Without separators, which would pass for those of the list. @param {number[]} numbers */
function listed(numbers) {
  const shown = numbers.slice(0, MOST_SHOWN).join(', ');
  const more = numbers.length - MOST_SHOWN;
  return more > 0 ? `${shown} and ${grouped(more)} more (--json gives all)` : shown;
}

/** @param {string} values @param {Period} period */
const headline = (values, { start, length }) =>
  `The ${values} repeat every ${grouped(length)} positions, from ${grouped(start)} on.`;

/** @param {Period} period @param {number[]} losing */
function* outcomesInWords(period, losing) {
  const { start, length } = period;
  const early = losing.filter((n) => n < start);
  const remainders = losing.slice(early.length).map((n) => n % length);
  yield headline('outcomes', period);
  yield `${start ? 'From there, the' : 'The'} player to move loses when n mod ${length} is ${remainders.length > 1 ? 'one of ' : ''}${listed(remainders.sort((a, b) => a - b))}.`;
  if (start) yield `Losing positions before ${grouped(start)}: ${listed(early) || 'none'}.`;
}

/** @param {Period} period @param {number[]} values */
function* nimValuesInWords(period, values) {
  const { start } = period;
  yield headline('nim values', period);
  yield `The pattern is ${listed(values.slice(start))}.`;
  if (start) yield `Nim values before ${grouped(start)}: ${listed(values.slice(0, start))}.`;
}

/** @type {import('../arguments.js').Command} */
export const period = {
  options: { 'nim-values': SWITCH, json: SWITCH },
  async run({ words, rules, flags: { moves, json, 'nim-values': nim } }) {
    if (words.length || !moves)
      throw new RangeError(
        'period takes a list of moves and no N, as in: stone-game period --moves "2,4,7"',
      );
    if (nim && rules.misere)
      throw new RangeError(
        '--nim-values needs normal play: nim values do not decide misère games.',
      );
    const found = await withProgress(findingPeriod(rules, Boolean(nim)));
    const { start, length } = found;
    const positions = Array.from({ length: start + length }, (_, n) => n);
    const values = nim
      ? positions.map((n) => found.nimValue(n))
      : positions.filter((n) => !found.isWinning(n));
    if (json)
      await writeLines([JSON.stringify({ start, length, [nim ? 'nimValues' : 'losing']: values })]);
    else await writeLines((nim ? nimValuesInWords : outcomesInWords)(found, values));
  },
};
