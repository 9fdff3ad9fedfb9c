// Builds the page's elements. Whatever is passed as a child is text or an element, never markup.

/** @import { Message, Speaker } from '../../src/text/speaker.js' */

/** @typedef {Node | string | false | undefined} Part */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {Element} node @param {Part[]} children */
export const fill = (node, ...children) =>
  node.replaceChildren(...children.flatMap((child) => child || []));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {Part[]} children
 */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  fill(node, ...children);
  return node;
}

/** @param {string} text @param {() => void} onclick */
export const button = (text, onclick) =>
  Object.assign(element('button', { type: 'button' }, text), { onclick });

/** @param {Speaker} say @param {Message} said */
export const worded = (say, said) =>
  say.spans(said).map(({ text, bold }) => (bold ? element('strong', {}, text) : text));

/** @param {Speaker} say @param {Message} said @param {string} [kind] */
export const paragraph = (say, said, kind) =>
  element('p', kind ? { class: kind } : {}, ...worded(say, said));

/** Words that are already there are left, or a screen reader would say them again.
 * @param {Element} node @param {Speaker} say @param {Message | false} [said] */
export function announce(node, say, said) {
  if (node.textContent !== (said ? say.text(said) : ''))
    fill(node, ...(said ? worded(say, said) : []));
}
