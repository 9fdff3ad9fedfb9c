// Homework is handed in as a link to the page that it is on, whoever's page that is.
import { InputError } from '../../../text/input-error.js';
import { COMMON } from '../../attributes/common.js';
import { attributes as declared } from './attributes.js';

/** @import { Attributes } from '../../attributes/kinds.js' */

/** These tell one quiz from another. */
const IDENTITY = { positions: declared.positions, moves: COMMON.moves, misere: COMMON.misere };
export const HANDED_IN = [...Object.keys(IDENTITY), 'answers', 'learner'];

/** The same however they are written. None unless positions are set. @param {Attributes} attributes */
export function identityOf(attributes) {
  if (!attributes.positions) return;
  try {
    const values = Object.entries(IDENTITY).map(([name, { read, fallback }]) => {
      const text = attributes[name];
      return typeof text === 'string' ? read(text, name) : fallback;
    });
    return values.join(' ');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** None where the page has no address that another could open, as in a `srcdoc` frame.
 * @param {Attributes} attributes @param {string} address */
export function resultLink(attributes, address) {
  const url = new URL(address);
  if (!/^(https?|file):$/.test(url.protocol)) return;
  for (const name of HANDED_IN) {
    const text = attributes[name];
    if (typeof text === 'string') url.searchParams.set(name, text);
    else url.searchParams.delete(name);
  }
  return url.href;
}

/** The quiz and the answers that an address holds, if it is a hand-in link.
 * @param {string} address @returns {Attributes | undefined} */
export function handedIn(address) {
  const given = new URL(address).searchParams;
  const result = Object.fromEntries(HANDED_IN.map((name) => [name, given.get(name)]));
  return identityOf(result) && result.answers !== null ? result : undefined;
}
