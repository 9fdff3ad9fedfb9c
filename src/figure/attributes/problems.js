// What is said when attributes cannot be drawn, with the ways on.

import { titleOf } from '../../game/rules.js';
import { largestN } from '../../lib/outcomes.js';
import { message } from '../../text/speaker.js';
import { writeEntries } from './write.js';

/** @import { Rules } from '../../lib/rules.js' */
/** @import { Message } from '../../text/speaker.js' */
/** @import { Attributes } from './kinds.js' */

/**
 * @typedef {object} Problem
 * @property {Message} said
 * @property {string} [name] The attribute to blame.
 * @property {boolean} [isUnreadable] Its text means nothing, so its last good text stands in for it.
 * @property {{ label: Message, changes: Attributes }[]} [remedies] Ways on, offered as buttons.
 *
 * @typedef {Problem & { name: string }} Conflict Among attributes that are each fine alone.
 */

// Round, and safely below 2^53.
const LARGEST_PERIODIC = 1e15;

/** @param {Rules} rules */
export const largestPile = (rules) => largestN('solve', rules, LARGEST_PERIODIC);

/** @param {string} name @param {number} size @param {Rules} rules @returns {Conflict | undefined} */
export function tooLarge(name, size, rules, limit = largestPile(rules)) {
  if (size <= limit) return;
  return {
    name,
    said: message('problems.tooLarge', { size, limit, rules: titleOf(rules) }),
    remedies: [{ label: message('problems.use', { n: limit }), changes: { [name]: `${limit}` } }],
  };
}

/** An entry of a list that is wrong, with the offer to keep those before it.
 * @param {string} name @param {(number | string)[]} entries @param {number} at @param {Message} why
 * @returns {Problem} */
export function badEntry(name, entries, at, why) {
  const changes = { [name]: writeEntries(entries.slice(0, at)) };
  return {
    name,
    said: message('problems.badEntry', { count: at + 1, text: String(entries[at]), why }),
    remedies: [{ label: message('problems.goOn'), changes }],
  };
}

/** For an author, who needs to know which attribute is meant. @param {Problem} problem */
export const withName = ({ name, said }) =>
  name ? message('problems.named', { name, problem: said }) : said;
