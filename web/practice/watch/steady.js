// A box that keeps room for the longest thing that it will show, so that nothing below it moves.
import { element, fill } from '../dom.js';

/** @typedef {{ node: HTMLElement, show(at: number): void }} Part What changes from step to step. */
/** @typedef {import('../dom.js').Part[]} Content */

/** The longest text is not always the one that wraps to most lines. */
const RESERVED = 3;

/** @param {HTMLElement} shown @param {number[]} lengths Of the content at each step.
 * @param {(at: number) => Content} contentAt @returns {Part} */
export function steady(shown, lengths, contentAt) {
  const unseen = [...new Set(lengths)]
    .sort((a, b) => b - a)
    .slice(0, RESERVED)
    .map((length) => element('div', { class: 'reserved' }, ...contentAt(lengths.indexOf(length))));
  return {
    node: element('div', { class: 'steady' }, shown, ...unseen),
    show: (at) => fill(shown, ...contentAt(at)),
  };
}
