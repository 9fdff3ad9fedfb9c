// What a figure heeds outside its own attributes: misspelt ones, the language, authors' rules, and
// printing.
import { RULES_ADDED } from '../../src/lib/own-rules.js';
import { LANGUAGE_ADDED, wordingFor } from '../../src/text/languages.js';

/** The element and all above it, across shadow roots. @param {Element} element */
function* lineage(element) {
  /** @type {Element | undefined} */
  let node = element;
  for (; node; node = node.parentElement ?? /** @type {ShadowRoot} */ (node.getRootNode()).host)
    yield node;
}

/** The nearest `lang` for which there are words. @param {Element} element */
export const languageOf = (element) =>
  [...lineage(element)]
    .map((node) => node.getAttribute('lang'))
    .find((lang) => lang && wordingFor(lang).known);

/** The `lang` that each element was last warned of. @type {WeakMap<Element, string>} */
const warnedOf = new WeakMap();

/** An add-on may come after its tag, so none is missing until the page has loaded.
 * @param {Element} element */
function warnOfMissingWords(element) {
  const lang = element.getAttribute('lang');
  if (!lang || wordingFor(lang).known || warnedOf.get(element) === lang) return;
  if (element.ownerDocument.readyState !== 'complete') return;
  warnedOf.set(element, lang);
  console.warn(
    `<stone-game>: lang=${JSON.stringify(lang)} has no effect until its add-on is loaded, as lang/zh.js is for "zh".`,
  );
}

/**
 * @param {Element} element It must be in a document.
 * @param {{ onChange(): void, onRules(name: string): void, onPrint(printing: boolean): void }} listener
 * @returns {() => void} Stops watching.
 */
export function watchSurroundings(element, { onChange, onRules, onPrint }) {
  // In a task of its own, so that a script may add the words straight after it sets `lang`.
  const checkWords = () =>
    element.hasAttribute('lang') && setTimeout(warnOfMissingWords, 0, element);
  checkWords();
  const observer = new MutationObserver(() => {
    checkWords();
    onChange();
  });
  for (const node of lineage(element)) observer.observe(node, { attributeFilter: ['lang'] });
  observer.observe(element, { attributes: true });

  const stop = new AbortController();
  const options = { signal: stop.signal };
  const view = element.ownerDocument.defaultView;
  addEventListener(LANGUAGE_ADDED, onChange, options);
  addEventListener(
    RULES_ADDED,
    (event) => onRules(/** @type {CustomEvent} */ (event).detail),
    options,
  );
  view?.addEventListener('load', checkWords, options);
  view?.addEventListener('beforeprint', () => onPrint(true), options);
  view?.addEventListener('afterprint', () => onPrint(false), options);
  // A preview of the print style fires neither.
  const print = view?.matchMedia('print');
  print?.addEventListener('change', () => onPrint(print.matches), options);
  return () => {
    observer.disconnect();
    stop.abort();
  };
}
