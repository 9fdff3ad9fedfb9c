// A figure's attributes as they stand in the address of a page.
import { NAMES } from '../../src/figure/settings/names.js';
import { nearMiss } from '../../src/figure/settings/near-miss.js';

/** Parameters that are not ours, such as those of a newsletter, are ignored. Near misses are kept,
 * for the figure to name. @returns {Record<string, string>} */
export function attributesInUrl() {
  const given = [...new URLSearchParams(location.search)].map(([name, text]) => [
    name.toLowerCase(),
    // An address turns the plus of 1E+05 and of 10^9+7 into a space.
    /^(n|limit|from)$/i.test(name)
      ? text.replace(/(\de|\^\d+) (?=\d)/gi, '$1+')
      : text.replace(/(\de) (?=\d)/gi, '$1+'),
  ]);
  return Object.fromEntries(given.filter(([name]) => NAMES.includes(name) || nearMiss(name)));
}

/** @param {Record<string, string>} attributes @param {Record<string, string>} [defaults] To leave out. */
export function queryOf(attributes, defaults = {}) {
  const query = String(
    new URLSearchParams(
      Object.entries(attributes).filter(([name, text]) => defaults[name] !== text),
    ),
  );
  return query && `?${query}`;
}
