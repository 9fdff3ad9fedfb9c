// A finished quiz as a link to the page that it is on, whoever's page that is.

/** @import { Attributes } from '../../attributes/kinds.js' */

/** These tell one quiz on a page from another. */
const IDENTITY = /** @type {const} */ (['positions', 'moves', 'misere']);

/** @param {Attributes} attributes @param {string} address */
export function resultLink(attributes, address) {
  const url = new URL(address);
  for (const name of /** @type {const} */ ([...IDENTITY, 'answers'])) {
    const text = attributes[name];
    if (typeof text === 'string') url.searchParams.set(name, text);
    else url.searchParams.delete(name);
  }
  return url.href;
}

/** @param {Attributes} attributes @param {string} address @returns {Attributes} */
export function answersIn(attributes, address) {
  const given = new URL(address).searchParams;
  const isThisQuiz =
    attributes.positions &&
    IDENTITY.every((name) => given.get(name) === (attributes[name] ?? null));
  return isThisQuiz && !attributes.answers ? { answers: given.get('answers') } : {};
}
