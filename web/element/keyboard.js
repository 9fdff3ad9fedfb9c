// Who gets a key: a field, the figure, or the page. Slide decks and documentation sites turn the
// page on any key that reaches them.
import { meaningOf } from '../../src/figure/state/input.js';

/** @import { Ui } from './views/ui.js' */

const TAKES_ALL_KEYS = "input:not([type='checkbox']), select, .scrolls";
const PRESSED_BY_KEY = 'button, summary, input, a';

// A choice this soon after a key was made by that key, as an arrow goes down a closed list.
const SAME_PRESS_MS = 50;

let lastKeyAt = Number.NEGATIVE_INFINITY;

/** A field or a list has done its work, so the next keys are the figure's. In a menu there may be
 * more to set. @param {Event} event */
function handOver(event) {
  const [figure, target] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
  if (!target.closest('details')) figure.focus({ preventScroll: true });
}

/** @param {Event} event */
export function onChoice(event) {
  const isList = /** @type {Element} */ (event.target).matches('select');
  if (isList && event.timeStamp - lastKeyAt > SAME_PRESS_MS) handOver(event);
}

/** @param {Element} figure @param {Element} [spared] */
function closeMenus(figure, spared) {
  for (const menu of figure.querySelectorAll('details'))
    if (!spared || !menu.contains(spared)) menu.open = false;
}

/** A menu closes when the focus leaves it, unless the figure as a whole takes it, as after a click.
 * @param {FocusEvent} event */
export function onFocusOut(event) {
  const [figure, next] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.relatedTarget]);
  if (next !== figure) closeMenus(figure, next);
}

/** Undoes what is half done. With nothing of the kind, it gives the keys back to the page.
 * @param {KeyboardEvent} event @param {Ui} ui */
function onEscape(event, { state, send }) {
  const [figure, target] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
  const menu = figure.querySelector('details[open] summary');
  if (state.refusal || state.passing.digits || Object.keys(state.drafts).length)
    send({ type: 'escape' });
  else if (menu instanceof HTMLElement) {
    closeMenus(figure);
    menu.focus();
  } else return target.blur();
  event.stopPropagation();
}

/** For keydown, keypress and keyup alike. @param {KeyboardEvent} event @param {Ui} ui */
export function onKey(event, ui) {
  const { key, type } = event;
  const [figure, target] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
  if (event.ctrlKey || event.metaKey || event.altKey || key === 'Tab') return;
  if (key === 'Escape') return type === 'keydown' && onEscape(event, ui);
  if (type === 'keydown') lastKeyAt = event.timeStamp;
  const isAccepted =
    key === 'Enter' && type === 'keydown' && !event.isComposing && !ui.state.refusal;
  if (isAccepted && target.matches('.field input')) handOver(event);
  // The rest of a press of Enter may belong to the field that has just handed the focus over.
  if (key === 'Enter' && type !== 'keydown') return event.stopPropagation();
  const onControl = target.matches(PRESSED_BY_KEY);
  if (target.matches(TAKES_ALL_KEYS) || (onControl && ['Enter', ' '].includes(key)))
    return event.stopPropagation();
  if (!meaningOf(ui.state, key)) return;
  event.stopPropagation();
  event.preventDefault();
  // A letter or Enter that is held down would answer question after question.
  if (type !== 'keydown' || (event.repeat && (key.length === 1 || key === 'Enter'))) return;
  // Or the Enter that ends a typed move would press the button instead.
  if (onControl) figure.focus({ preventScroll: true });
  ui.send({ type: 'key', key });
}

/** After a click the keys are the figure's, and not those of the button, which Safari would not
 * have focused anyway. @param {MouseEvent} event */
export function onClick(event) {
  const [figure, target] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
  closeMenus(figure, target);
  const keepsFocus = target.closest(
    "input:not([type='checkbox']), select, .field, .picture, .keeps-focus",
  );
  if (event.detail && !keepsFocus) figure.focus({ preventScroll: true });
}
