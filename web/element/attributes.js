import { NAMES } from '../../src/figure/settings/names.js';

/** It marks a figure whose page keeps its attributes in the address. */
export const IN_ADDRESS = 'data-in-address';

/** Whether a parameter is one that mail, chats and adverts add to any link. @param {string} name */
export const isTracking = (name) => /^(utm_.*|mc_[ce]id|.*clid|_ga|_gl|igshid|from)$/.test(name);

/** The figure's attributes that are set. @param {Element} element @returns {Record<string, string>} */
export const attributesOf = (element) =>
  Object.fromEntries(
    NAMES.filter((name) => element.hasAttribute(name)).map((name) => [
      name,
      `${element.getAttribute(name)}`,
    ]),
  );

/** @param {Element} element @param {Record<string, string | null>} attributes Null removes one. */
export function setAttributes(element, attributes) {
  for (const [name, text] of Object.entries(attributes))
    if (text === null) element.removeAttribute(name);
    else element.setAttribute(name, text);
}
