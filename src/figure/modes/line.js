// A line of play: the moves in `played`, made one after another. Each mode that has one has its own.
import { dependsOnPile } from '../../lib/rules.js';
import { InputError } from '../../text/input-error.js';
import { parseNumber } from '../../text/numbers.js';
import { message } from '../../text/speaker.js';
import { RULES } from '../attributes/common.js';
import { attribute, numbers, words } from '../attributes/kinds.js';
import { badEntry } from '../attributes/problems.js';
import { writeEntries, writeValue } from '../attributes/write.js';

/** @import { Outcomes } from '../../lib/outcomes.js' */
/** @import { PilesJudge } from '../../lib/piles.js' */
/** @import { Rules } from '../../lib/rules.js' */
/** @import { Message } from '../../text/speaker.js' */
/** @import { SettingsWith } from '../attributes/common.js' */

/**
 * @typedef {{ pile: number, take: number }} Move
 * @typedef {Move & { left: number }} Turn
 */

const FIRST_LETTER = 65;
const MOST_TOLD = 12;
const MAX_PILES = 26; // One for each letter.

/** @param {string} text */
function readMove(text) {
  const [, pile, take] = /^([A-Z]?)(\d+)$/.exec(text.toUpperCase()) ?? [];
  if (!take) throw new InputError('notAMove', { text });
  return pile ? pile + parseNumber(take) : parseNumber(take);
}

export const LINE = {
  piles: attribute(numbers(MAX_PILES), {
    description: 'Several piles to play, in place of n.',
    role: 'stones',
  }),
  played: attribute(words(readMove), {
    description: 'The moves so far.',
    role: 'progress',
    belongsTo: ({ piles }) => ['piles', ...RULES, ...(piles ? [] : ['n'])],
  }),
};

/** @typedef {SettingsWith<typeof LINE>} LineSettings */

/** @param {number} pile */
export const pileName = (pile) => String.fromCharCode(FIRST_LETTER + pile);

/** @param {Move[]} moves @param {boolean} [several] */
export const writeMoves = (moves, several) =>
  writeEntries(moves.map(({ pile, take }) => (several ? pileName(pile) + take : take)));

/** Why a number cannot be taken from a pile.
 * @param {number} size @param {number} take @param {Rules} [rules] */
export function whyIllegal(size, take, rules) {
  const forbidden = rules && dependsOnPile(rules) ? 'problems.notFromHere' : 'problems.notAMove';
  return message(take > size ? 'problems.tooFewLeft' : forbidden, { take, n: size });
}

/** @param {Outcomes} table @returns {Pick<PilesJudge, 'allows'>} */
export const refereeOf = (table) => ({
  allows: (size, take) => table.legalMoves(size).includes(take),
});

/** Stops at the first entry that is illegal.
 * @param {Pick<PilesJudge, 'allows'>} referee @param {number[]} start
 * @param {LineSettings['played']} played */
export function replay(referee, start, played) {
  const piles = [...start];
  /** @type {Turn[]} */
  const turns = [];
  const entries = played ?? [];
  for (const [at, entry] of entries.entries()) {
    const lettered = typeof entry === 'string';
    const pile = lettered ? entry.charCodeAt(0) - FIRST_LETTER : start.length > 1 ? -1 : 0;
    const take = lettered ? Number(entry.slice(1)) : entry;
    if (!(pile in piles && referee.allows(piles[pile], take))) {
      const why =
        pile in piles
          ? whyIllegal(piles[pile], take)
          : message('problems.noSuchPile', { last: pileName(start.length - 1) });
      return { piles, turns, problems: [badEntry('played', entries, at, why)] };
    }
    piles[pile] -= take;
    turns.push({ pile, take, left: piles[pile] });
  }
  return { piles, turns, problems: [] };
}

/** The line from n. With `piles`, the moves played belong to those.
 * @param {Outcomes} table @param {LineSettings} settings */
export function lineFrom(table, { n, piles, played }) {
  const line = replay(refereeOf(table), [n], piles ? null : played);
  return { ...line, takes: line.turns.map(({ take }) => take), position: line.piles[0] };
}

/** The changes that go to a pile with no move made. A game of other piles is left as it stands.
 * @param {LineSettings} settings @param {number} n */
export const startingAt = ({ piles }, n) => ({ n: String(n), ...(!piles && { played: null }) });

/** Who took what, if anyone has. @param {number | number[]} n Or several piles.
 * @param {(number | Message)[]} takes */
export function storyOf(n, takes) {
  const turns = takes.map((take, turn) =>
    message('underWay.turn', { mover: { player: turn % 2 }, take }),
  );
  const told =
    turns.length > MOST_TOLD ? [...turns.slice(0, 2), '…', ...turns.slice(3 - MOST_TOLD)] : turns;
  return takes.length ? message('underWay.story', { n, turns: told }) : undefined;
}

/** The changes that make these the moves played from n. @param {number[]} takes */
export const following = (takes) => ({ played: writeEntries(takes), piles: null });

/** The pile and the rules, as changes that take the place of those of a game in another mode.
 * @param {SettingsWith} settings */
export const questionOf = ({ n, moves, misere }) => ({
  n: String(n),
  moves: moves === 'squares' ? null : writeValue(moves),
  misere: writeValue(misere),
});
