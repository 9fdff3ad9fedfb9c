// Keeps a figure and the page's address in step, so that links, Back and a reload all work.
import { NAMES } from '../../src/figure/settings/names.js';
import { nearMiss } from '../../src/figure/settings/near-miss.js';
import { attributesOf, IN_ADDRESS, setAttributes } from '../element/attributes.js';
import { attributesIn, othersIn, queryOf } from './query.js';

// Safari allows a page only about three history calls a second.
const SETTLE_MS = 350;
// Scrolling, and the solver's reply, are not steps that Back should retrace.
const QUIET = ['from', 'zoom', 'played'];

/**
 * @param {HTMLElementTagNameMap['stone-game']} figure
 * @param {object} page
 * @param {Record<string, string>} page.defaults What it adds to the element's, and so leaves out of its address.
 * @param {'pushState' | 'replaceState'} page.step How it records a step. A frame shares its host's history.
 * @param {() => void} [page.onView] Called when the view may have changed.
 */
export function followAddress(figure, { defaults, step, onView }) {
  let inRun = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let settling;
  let latest = '';

  /** @param {Record<string, string>} attributes */
  function show(attributes) {
    const known = figure
      .getAttributeNames()
      .filter((name) => NAMES.includes(name) || nearMiss(name));
    const cleared = Object.fromEntries(known.map((name) => [name, null]));
    setAttributes(figure, { ...cleared, ...defaults, ...attributes });
  }

  /** @param {'pushState' | 'replaceState'} method */
  function record(method) {
    clearTimeout(settling);
    settling = undefined;
    try {
      history[method](null, '', location.pathname + latest);
    } catch {
      // A sandbox may forbid it, and the figure works without.
    }
  }

  figure.addEventListener('stone-game-change', ({ detail: { attributes, transient } }) => {
    const quiet = transient && Object.keys(attributes).every((name) => QUIET.includes(name));
    // A run of arrow keys or steps is one entry of the history.
    const continuing = quiet || (transient && inRun);
    if (settling && !continuing) record('replaceState');
    for (const name of figure.getAttributeNames())
      if (!quiet && nearMiss(name)) figure.removeAttribute(name);
    // An address that lacks one of the page's defaults means that default, so the figure has it too.
    for (const [name, text] of Object.entries(defaults))
      if (!figure.hasAttribute(name)) figure.setAttribute(name, text);
    latest = queryOf({ ...attributesOf(figure), ...othersIn(location.search) }, defaults);
    if (!quiet) inRun = transient;
    if (!continuing) record(step);
    else if (!settling) {
      record('replaceState');
      settling = setTimeout(() => record('replaceState'), SETTLE_MS);
    }
    onView?.();
  });

  function arrive() {
    clearTimeout(settling);
    settling = undefined;
    inRun = false;
    show(attributesIn(location.search));
    onView?.();
  }
  figure.toggleAttribute(IN_ADDRESS, true);
  addEventListener('popstate', arrive);
  addEventListener('beforeunload', () => settling && record('replaceState'));
  arrive();
}
