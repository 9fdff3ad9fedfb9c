// What a figure knows of the page it is on: its address, its other figures, and what was kept there.
import { RULES_ADDED } from '../../src/lib/own-rules.js';
import { attributesOf } from './attributes.js';

/** @import { Page } from '../../src/figure/modes/mode.js' */

/** @param {Document} document */
const prefixFor = ({ URL: address }) => `stone-game ${new URL(address).pathname} `;

/** A sandbox or a setting may refuse storage, and the figure works without.
 * @template Result @param {(storage: Storage) => Result} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** With a new address, a reload shows this work and no longer that of the link that was opened.
 * @param {Element} figure @param {{ key: string, text: string, address?: string }} work */
export const keep = ({ ownerDocument }, { key, text, address }) =>
  withStorage((storage) => {
    storage.setItem(prefixFor(ownerDocument) + key, text);
    if (address) history.replaceState(history.state, '', address);
  });

/** The page as if no link had led to it. @param {Element} figure @returns {Page} */
export const pageUnlinked = (figure) => ({ ...pageAround(figure), address: 'about:blank' });

/** @param {Element} figure @returns {Page} */
function pageAround(figure) {
  const { ownerDocument } = figure;
  const found = () => [
    ...new Set([...ownerDocument.getElementsByTagName(figure.localName), figure]),
  ];
  return {
    address: ownerDocument.URL,
    attributes: attributesOf(figure),
    figures: () => ({ figures: found().map(attributesOf), index: found().indexOf(figure) }),
    recall: (key) => withStorage((storage) => storage.getItem(prefixFor(ownerDocument) + key)),
  };
}

/**
 * Tells of the page once all its figures are in it, and again when another tab keeps work there or
 * new rules make sense of what was kept.
 * @param {Element} figure @param {(page: Page) => void} tell @param {AbortSignal} signal
 */
export function watchPage(figure, tell, signal) {
  const { ownerDocument } = figure;
  const report = () => signal.aborted || tell(pageAround(figure));
  if (ownerDocument.readyState === 'loading')
    ownerDocument.addEventListener('DOMContentLoaded', report, { signal });
  else queueMicrotask(report);
  addEventListener(RULES_ADDED, report, { signal });
  ownerDocument.defaultView?.addEventListener(
    'storage',
    ({ key }) => key?.startsWith(prefixFor(ownerDocument)) && report(),
    { signal },
  );
}
