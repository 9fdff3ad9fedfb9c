// A figure's attributes as they stand in the address of a page.
import { LOOKS, NAMES } from '../../src/figure/settings/names.js';
import { nearMiss } from '../../src/figure/settings/near-miss.js';
import { isTracking } from '../element/attributes.js';

// A name this short is one letter away from other people's words: slide, site, form, model.
const SHORT_NAME = 4;

/** @param {string} name @param {string} text */
const looksLike = (name, text) => new RegExp(LOOKS[name], 'iu').test(text.trim());

/** Whether a parameter was meant for the figure, rightly written or not.
 * @param {string} written @param {string} text */
function isOurs(written, text) {
  const name = NAMES.includes(written) ? written : nearMiss(written);
  if (!name) return false;
  // Chats add a `from` to the links that they pass on, and sign-ins a `code` with digits in it.
  const isShared = name === 'from' || (name === 'code' && /\d/.test(text));
  const isInDoubt = isShared || (name !== written && name.length <= SHORT_NAME);
  return !isInDoubt || looksLike(name, text);
}

/** Parameters that are not ours, such as those of a newsletter, are ignored. Near misses are kept,
 * for the figure to name. @param {string} search @returns {Record<string, string>} */
export function attributesIn(search) {
  const given = [...new URLSearchParams(search)].map(([name, text]) => [
    name.toLowerCase(),
    // An address turns the plus of 1E+05 and of 10^9+7 into a space.
    /^(n|limit|from)$/i.test(name)
      ? text.replace(/(\de|\^\d+) (?=\d)/gi, '$1+')
      : name === 'learner'
        ? text
        : text.replace(/(\de) (?=\d)/gi, '$1+'),
  ]);
  return Object.fromEntries(given.filter(([name, text]) => isOurs(name, text)));
}

/** Parameters such as `week=3`, which tell two copies of a quiz apart, and so stay in the address.
 * @param {string} search */
export const othersIn = (search) =>
  Object.fromEntries(
    [...new URLSearchParams(search)].filter(
      ([name]) =>
        !NAMES.includes(name.toLowerCase()) && !nearMiss(name.toLowerCase()) && !isTracking(name),
    ),
  );

/** @param {Record<string, string>} attributes @param {Record<string, string>} [defaults] To leave out. */
export function queryOf(attributes, defaults = {}) {
  const query = String(
    new URLSearchParams(
      Object.entries(attributes).filter(([name, text]) => defaults[name] !== text),
    ),
  );
  return query && `?${query}`;
}
