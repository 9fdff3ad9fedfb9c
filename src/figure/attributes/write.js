// Values and changes as attribute text.
import { entriesOf, isIterable } from '../../lib/validate.js';

/** A value as attribute text. Lists get ", ", which never reads as one number.
 * @param {unknown} value */
export function writeValue(value) {
  if (value === null || value === undefined || value === false) return null;
  return isIterable(value) ? [...entriesOf('The list', value)].join(', ') : String(value);
}

/** Moves or answers so far, as short as an address can hold them.
 * @param {(number | string)[]} entries */
export const writeEntries = (entries) => entries.join(' ') || null;

/** The attributes that differ between two sets, with their later text.
 * @param {import('./kinds.js').Attributes} before @param {import('./kinds.js').Attributes} after
 * @returns {Record<string, string | null>} */
export const differences = (before, after) =>
  Object.fromEntries(
    Object.keys({ ...before, ...after })
      .map((name) => [name, after[name] ?? null])
      .filter(([name, text]) => text !== (before[`${name}`] ?? null)),
  );

/** The attributes that are set, as the query of a link has them.
 * @param {import('./kinds.js').Attributes} attributes */
export const queryText = (attributes) =>
  String(new URLSearchParams(/** @type {Record<string, string>} */ (differences({}, attributes))));
