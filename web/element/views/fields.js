// Text fields for attributes, and what is said when something cannot be done.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { modeOf } from '../../../src/figure/modes/index.js';
import { namesInRole } from '../../../src/figure/settings/declared.js';
import { button, inputOf } from './widgets.js';

/** @import { Problem } from '../../../src/figure/attributes/problems.js' */
/** @import { Message } from '../../../src/text/speaker.js' */
/** @import { Ui } from './ui.js' */

/** @param {Ui} ui @param {Message[]} sentences @param {Problem['remedies']} remedies */
export const alert = (ui, sentences, remedies = []) =>
  html`<div class="row alert">
    <p role="alert">${sentences.map(ui.say.text).join(' ')}</p>
    ${remedies.map(({ label, changes }) => button(ui.say.text(label), () => ui.change(changes)))}
  </div>`;

/** A mode's commentary. When a move is refused, the reason takes its place, and so covers nothing.
 * @param {Ui} ui @param {unknown} content */
export function sentence(ui, content) {
  const { refusal } = ui.state;
  return refusal && !refusal.field
    ? html`<div class="sentence"><p class="refused" role="alert">${ui.say.text(refusal.said)}</p></div>`
    : html`<div class="sentence" part="sentence" aria-live="polite"><p>${content}</p></div>`;
}

/** Grouped only where that reads back as the same number. @param {Ui} ui @param {number} number */
export function typable({ say }, number) {
  const text = say.text(number);
  return /^[\d,]+$/.test(text) ? text : String(number);
}

/** Whether a field stands in the large sentence. Any other is in a menu. @param {Ui} ui @param {string} [name] */
export function isInQuestion({ state: { settings } }, name = '') {
  const { asksFor = 'n' } = modeOf(settings);
  return (
    name === asksFor ||
    (namesInRole('stones').includes(name) && Boolean(Reflect.get(settings, name)))
  );
}

/** A menu that closes takes its error with it, so the text at fault goes too, and the answer returns.
 * @param {Ui} ui */
export const onMenuToggle = (ui) => (/** @type {ToggleEvent} */ event) => {
  const field = ui.state.refusal?.field;
  const menu = /** @type {Element} */ (event.target);
  if (field && event.newState === 'closed' && menu.querySelector('[aria-invalid=true]'))
    ui.send({ type: 'draft', field, text: null });
};

/**
 * What is typed stays through redraws, until it is accepted or Escape drops it. The frame shows the
 * error of a field in the question, and any other field has its own under it.
 * @param {Ui} ui @param {string} name @param {string} label @param {string} value
 * @param {{ optional?: boolean, example?: string }} [options]
 */
export function field(ui, name, label, value, { optional, example = '' } = {}) {
  const { drafts, refusal } = ui.state;
  const text = name in drafts ? (drafts[name] ?? '') : value;
  const error = refusal?.field === name ? refusal : null;
  /** @param {Event} event */
  function draft(event) {
    const typed = inputOf(event).value;
    ui.send({ type: 'draft', field: name, text: typed === value ? null : typed });
  }
  /** @param {Event} event */
  function commit(event) {
    const typed = inputOf(event).value;
    ui.change({ [name]: optional ? typed.trim() || null : typed }, name);
  }
  return html`<label class="field"><span>${label}</span>
    <input name=${name} .style=${`--length:${Math.max(text.length, example.length)}`}
      autocomplete="off" spellcheck="false" enterkeyhint="go" placeholder=${example}
      aria-invalid=${Boolean(error)} .value=${live(text)} @input=${draft}
      @change=${(/** @type {Event} */ event) => name in drafts && commit(event)}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && !event.isComposing && commit(event)}>
  </label>${error && !isInQuestion(ui, name) ? alert(ui, [error.said], error.remedies) : nothing}`;
}

/** The pile, as the first words of the verdict: "[29] stones:". @param {Ui} ui */
export function pileField(ui) {
  const { say, state } = ui;
  const { n } = state.settings;
  return html`<div class="opening">${field(ui, 'n', say('frame.stones'), typable(ui, n))}
    <span aria-hidden="true">${say('frame.afterField', { count: n })}</span></div>`;
}
