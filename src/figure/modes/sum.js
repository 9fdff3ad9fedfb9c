// Several piles as one game: their values, and who wins. Piles and Play share it.
import { rulesOf } from '../../game/rules.js';
import { needsPeriod } from '../../lib/outcomes.js';
import { judgingPiles } from '../../lib/piles.js';
import { isNim } from '../../lib/rules.js';
import { message } from '../../text/speaker.js';
import { widthInBinary } from '../drawing/columns.js';
import { need, tableUpTo } from '../work/needs.js';
import { pileName } from './line.js';

/** @import { PilesJudge } from '../../lib/piles.js' */
/** @import { Rules } from '../../lib/rules.js' */
/** @import { Columns } from '../drawing/columns.js' */
/** @import { Need } from '../work/needs.js' */
/** @import { Move, Turn } from './line.js' */

/**
 * @typedef {object} Game
 * @property {Rules} settings
 * @property {PilesJudge} judge
 * @property {number[]} piles As they stand now.
 * @property {Turn[]} turns
 */

/** @param {Rules} rules @param {number} largest @returns {Need} */
export function judgeUpTo(rules, largest) {
  const size = isNim(rules) ? 0 : largest;
  return {
    ...need('judge', rules, size, () => judgingPiles(rulesOf(rules), size)),
    seconds: needsPeriod('analyze', rules, size) ? 0 : tableUpTo('analyze', rules, size).seconds,
    servesSmaller: true,
  };
}

/** The values in binary, in as many columns as the game has needed so far, so that none goes.
 * @param {Game} game @param {Move | null} [move] The digits that it would change are ringed.
 * @returns {Columns} */
export function columnsOf({ settings, judge, piles, turns }, move) {
  const rows = piles.map((size, pile) => ({
    name: pileName(pile),
    size,
    value: judge.nimValue(size),
    next: judge.nimValue(move?.pile === pile ? size - move.take : size),
  }));
  const earlier = turns.map(({ left, take }) => judge.nimValue(left + take));
  const largest = [...earlier, ...rows.map(({ value }) => value)].reduce((a, b) => Math.max(a, b));
  return {
    rows,
    sum: judge.solvePiles(piles).nimSum,
    count: widthInBinary(largest),
    valueIsSize: isNim(settings),
  };
}

/** The marks that the columns have just now. @param {Columns} columns */
export const keysOf = ({ sum, rows }) =>
  /** @type {import('../drawing/legend.js').Key[]} */ ([
    ...(sum ? ['odd'] : []),
    ...(rows.some(({ value, next }) => value !== next) ? ['changing'] : []),
  ]);

/** In misère Nim the columns stop being the guide once at most one pile has more than one stone.
 * This then says what is. @param {Pick<Game, 'settings' | 'piles'>} game */
export function misereEnding({ settings, piles }) {
  const large = piles.filter((size) => size > 1);
  if (!settings.misere || large.length > 1) return;
  if (large.length) return message('sum.oneLarge');
  return message(piles.filter(Boolean).length % 2 ? 'sum.oddSingles' : 'sum.evenSingles');
}
