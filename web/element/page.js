// What a figure knows of the page it is on: its address, its other figures, and what was saved there.
import { NAMES } from '../../src/figure/settings/names.js';
import { nearMiss } from '../../src/figure/settings/near-miss.js';
import { RULES_ADDED } from '../../src/lib/own-rules.js';
import { attributesOf, IN_ADDRESS, isTracking } from './attributes.js';

/** @import { Page } from '../../src/figure/modes/mode.js' */

/** @param {Document} document */
const prefixFor = ({ URL: address }) => `stone-game ${new URL(address).pathname} `;

/** A sandbox or a setting may refuse storage or history, and the figure works without.
 * @template Result @param {() => Result} use */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} address */
export const readdress = (address) =>
  ifAllowed(() => history.replaceState(history.state, '', address));

/** With a new address, a reload shows this work and no longer that of the link that was opened.
 * @param {Element} figure @param {{ key: string, text: string, address?: string }} work
 * @returns {boolean | null} Whether it was saved. */
export const keep = ({ ownerDocument }, { key, text, address }) =>
  ifAllowed(() => {
    localStorage.setItem(prefixFor(ownerDocument) + key, text);
    if (address) readdress(address);
    return true;
  });

/** The answers that each figure had before any were recalled. @type {WeakMap<Element, string | null>} */
const firstAnswers = new WeakMap();

/** @param {Element} figure */
function tagOf(figure) {
  if (!firstAnswers.has(figure)) firstAnswers.set(figure, figure.getAttribute('answers'));
  return { ...attributesOf(figure), answers: firstAnswers.get(figure) };
}

/** @param {Element} figure @returns {Page} */
export function pageAround(figure, isOpening = false) {
  const { ownerDocument } = figure;
  const isInAddress = figure.hasAttribute(IN_ADDRESS);
  /** Whether a parameter only changes how the same page looks. @param {string} name */
  const isView = (name) =>
    isInAddress ? name !== 'reveal' && (NAMES.includes(name) || nearMiss(name)) : name === 'lang';
  const query = [...new URL(ownerDocument.URL).searchParams];
  return {
    address: ownerDocument.URL,
    query: query.filter(([name]) => !isTracking(name) && !isView(name)).sort(),
    isOpening,
    isInAddress,
    attributes: attributesOf(figure),
    figures() {
      const found = [...new Set([...ownerDocument.getElementsByTagName(figure.localName), figure])];
      return { figures: found.map(tagOf), index: found.indexOf(figure) };
    },
    recall: (key) => ifAllowed(() => localStorage.getItem(prefixFor(ownerDocument) + key)),
  };
}

/**
 * Tells of the page once all its figures are in it, and again when another tab saves work there or
 * new rules make sense of what was saved.
 * @param {Element} figure @param {(page: Page) => void} tell @param {AbortSignal} signal
 */
export function watchPage(figure, tell, signal) {
  const { ownerDocument } = figure;
  const [open, refresh] = [true, false].map(
    (isOpening) => () => signal.aborted || tell(pageAround(figure, isOpening)),
  );
  if (ownerDocument.readyState === 'loading')
    ownerDocument.addEventListener('DOMContentLoaded', open, { signal });
  else queueMicrotask(open);
  addEventListener(RULES_ADDED, open, { signal });
  const view = ownerDocument.defaultView;
  view?.addEventListener(
    'storage',
    ({ key }) => key?.startsWith(prefixFor(ownerDocument)) && refresh(),
    { signal },
  );
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  view?.addEventListener('pageshow', ({ persisted }) => persisted && refresh(), { signal });
}
