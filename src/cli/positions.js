// Positions as the command line takes them: one or several at once, and as large as 2^63-1.

import { show } from '../lib/validate.js';
import { InputError } from '../text/input-error.js';
import { expand, parseExact, parseRuns } from '../text/numbers.js';

/** @typedef {number | bigint} Position A bigint only where a number would lose a digit. */

const NOT_ONE_NUMBER = ['input.notANumber', 'input.oddGroups', 'input.tooLong'];

/** Whether it is written as one number, be that a good one or not. @param {string} text */
function isOneNumber(text) {
  try {
    parseExact(text, Number.POSITIVE_INFINITY);
    return true;
  } catch (error) {
    return !(error instanceof InputError && NOT_ONE_NUMBER.includes(error.said.key));
  }
}

/** @param {string} text @param {Position} limit */
const parseSeveral = (text, limit) => expand(parseRuns(text, limit));

/** The shell has parted these already, so "100,000" among them is one number.
 * @param {string[]} words @param {Position} limit */
export function positionsInWords(words, limit) {
  const isWhole = (/** @type {string} */ word) =>
    isOneNumber(word) && (words.length === 1 || !word.startsWith('0'));
  const plain = words.map((word) => (isWhole(word) ? parseExact(word, limit) : word));
  return parseSeveral(plain.join(' '), limit);
}

/** Piles come several at a time, so "100,200" may be two of them, as "3,4" is. It is one pile only
 * where each of several words is one. @param {string[]} words @param {Position} limit */
export function pilesInWords(words, limit) {
  const isOnePileAWord = words.length > 1 && words.every(isOneNumber);
  for (const text of isOnePileAWord ? [] : words.filter(isOneNumber)) {
    const groups = text.normalize('NFKC').trim().split(/[, ]/);
    if (groups.length > 1 && groups.every((group) => /^[1-9]\d*$/.test(group)))
      throw new InputError('ambiguousList', {
        text,
        one: groups.join(''),
        several: groups.map(Number),
        count: groups.length,
      });
  }
  return positionsInWords(words, limit);
}

/** @param {string} text @param {Position} limit */
export function positionsOnLine(text, limit) {
  const isOne = isOneNumber(text);
  // "100 000" may be two numbers, and "7,00" may be one with a decimal comma.
  if (isOne ? /\p{Nd} +\p{Nd}/u.test(text) : /^\d+,0\d+$/.test(text))
    throw new RangeError(
      `${show(text)} is ambiguous: write one number without separators, or several with a comma and a space between them.`,
    );
  if (!isOne) return parseSeveral(text.replace(/\bn *= */gi, ''), limit);
  return [parseExact(text, limit)];
}
