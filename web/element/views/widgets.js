// The few kinds of control that the figure is made of.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { copy } from '../clipboard.js';
import { isFirstClick } from '../surfaces/pointer.js';

/** @import { Ui } from './ui.js' */

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * It is never truly disabled, which would drop the keyboard's focus.
 * @param {unknown} content @param {(event: MouseEvent) => void} onClick
 * @param {{ kind?: string, label?: string, off?: boolean, pressed?: boolean, repeats?: boolean,
 *   onHover?(on: boolean): void }} [options] One that `repeats` counts both halves of a double click,
 *   and a key that is held.
 */
export function button(
  content,
  onClick,
  { kind = '', label, off = false, pressed, repeats, onHover } = {},
) {
  /** @param {MouseEvent} event */
  const click = (event) => !off && (repeats || isFirstClick(event)) && onClick(event);
  /** @param {KeyboardEvent} event */
  const held = (event) =>
    event.repeat && event.key === 'Enter' && !repeats && event.preventDefault();
  const [enter, leave] = [true, false].map((on) => onHover && (() => onHover(on && !off)));
  return html`<button type="button" class=${kind} aria-label=${label ?? nothing} aria-disabled=${off || nothing}
    aria-pressed=${pressed ?? nothing} @click=${click} @keydown=${held} @pointerenter=${enter} @focus=${enter} @pointerleave=${leave} @blur=${leave}>${content}</button>`;
}

/**
 * @template {string | number} Value
 * @param {string} label @param {[value: Value, text: string, disabled?: boolean][]} options
 * @param {Value} chosen @param {(value: Value) => void} onChange
 */
export const select = (label, options, chosen, onChange) =>
  html`<label class="field"><span>${label}</span>
    <select @change=${(/** @type {Event} */ event) => onChange(options[/** @type {HTMLSelectElement} */ (event.target).selectedIndex][0])}>
      ${options.map(([value, text, disabled]) => html`<option value=${value} .selected=${live(value === chosen)} ?disabled=${disabled}>${text}</option>`)}
    </select>
  </label>`;

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onChange */
export const checkbox = (label, checked, onChange) =>
  html`<label><input type="checkbox" role="switch" .checked=${live(checked)}
    @change=${(/** @type {Event} */ event) => onChange(inputOf(event).checked)}>${label}</label>`;

let valueBeforePress = 0;

/** A slider jumps as soon as it is touched. It goes back if the touch turns out to scroll the page.
 * @param {string} label @param {number} value @param {number} max @param {(value: number) => void} onInput */
export const slider = (label, value, max, onInput) =>
  html`<input type="range" aria-label=${label} max=${max} .value=${live(String(value))}
    @pointerdown=${() => {
      valueBeforePress = value;
    }}
    @pointercancel=${() => onInput(valueBeforePress)}
    @input=${(/** @type {Event} */ event) => onInput(inputOf(event).valueAsNumber)}>`;

/** @param {Ui} ui @param {string} label @param {() => string} text
 * @param {string} shown A selector for where the text can be seen. */
export const copyButton = ({ say }, label, text, shown) =>
  button(
    label,
    (event) => {
      const target = /** @type {HTMLElement} */ (event.currentTarget);
      const words = { copied: say('frame.copied'), selected: say('frame.selected') };
      copy(
        text(),
        /** @type {Element} */ (target.closest('.figure')?.querySelector(shown)),
        target,
        words,
      );
    },
    { kind: 'keeps-focus' },
  );

/** Shows a list of up to tens of thousands of moves a page at a time.
 * @param {Ui} ui @param {number[]} moves @param {number} size @param {number} [first] An index to open at. */
export function pageOf({ passing, say, pass }, moves, size, first = 0) {
  const lastPage = Math.max(0, Math.ceil(moves.length / size) - 1);
  const page = Math.min(Math.floor((passing.page ?? Math.max(first, 0)) / size), lastPage);
  // The last page overlaps the one before, so that it is as full.
  const from = Math.max(0, Math.min(page * size, moves.length - size));
  const items = moves.slice(from, from + size);
  /** @param {number} to */
  const turn = (to) => pass({ page: to * size, hover: null });
  const pager = html`<div class="row pager">
    ${button('‹', () => turn(page - 1), { label: say('frame.smaller'), off: page === 0, repeats: true })}
    ${button('›', () => turn(page + 1), { label: say('frame.larger'), off: page === lastPage, repeats: true })}
    ${slider(say('frame.page'), page, lastPage, turn)}
    <small>${say('frame.range', { first: Math.min(from + 1, moves.length), last: from + items.length, count: moves.length })}</small>
  </div>`;
  return { items, pager, paged: lastPage > 0 };
}

/** In a figure that is given a height a panel scrolls, so the keyboard must be able to reach it. @param {string} label @param {unknown} content */
export const panel = (label, content) =>
  html`<div class="panel scrolls" part="panel" tabindex="0" role="group" aria-label=${label}>${content}</div>`;
