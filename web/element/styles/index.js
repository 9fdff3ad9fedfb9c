// A figure wears the shared sheets and that of the mode it shows, so no mode can style another.
// No rule is nested: the oldest browsers that the README names cannot read that.
import * as VIEWS from '../modes/index.js';
import { controls } from './controls.js';
import { derived } from './derived.js';
import { frame } from './frame.js';
import { picture } from './picture.js';
import { popups } from './popups.js';
import { text } from './text.js';
import { theme } from './theme.js';

// Of two rules that are as specific, the later wins. The mode's come last.
const SHARED = [derived, theme, text, controls, popups, frame, picture].join('');

/** A sheet belongs to one document, whose figures share it.
 * @type {WeakMap<Window, Map<string, CSSStyleSheet>>} */
const parsed = new WeakMap();

/** @param {Window & typeof globalThis} window @param {string} styles */
function sheetOf(window, styles) {
  const sheets = parsed.get(window) ?? new Map();
  parsed.set(window, sheets);
  if (!sheets.has(styles)) {
    const sheet = new window.CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(styles, sheet);
  }
  return sheets.get(styles);
}

/** Styles what a figure now holds. Unlike a <style>, this passes any Content-Security-Policy.
 * @param {ShadowRoot} root */
export function adoptStyles(root) {
  const window = root.ownerDocument.defaultView;
  if (!window) return;
  const mode = /** @type {keyof typeof VIEWS | undefined} */ (
    root.querySelector('.main')?.getAttribute('data-mode')
  );
  const wanted = mode ? [SHARED, VIEWS[mode].styles] : [SHARED];
  const sheets = wanted.map((styles) => sheetOf(window, styles));
  // Adopting even the same sheets again would restyle every element.
  if (root.adoptedStyleSheets.at(-1) !== sheets.at(-1)) root.adoptedStyleSheets = sheets;
}
