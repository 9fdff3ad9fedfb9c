// Text fields for attributes, and what is said when something cannot be done.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { message } from '../../../src/text/speaker.js';
import { button, inputOf } from './widgets.js';

/** @import { Problem } from '../../../src/figure/attributes/problems.js' */
/** @import { Message } from '../../../src/text/speaker.js' */
/** @import { Ui } from './ui.js' */

/** @param {Ui} ui @param {Message[]} sentences @param {Problem['remedies']} remedies @param {string} [kind] */
export const alert = (ui, sentences, remedies = [], kind = '') =>
  html`<div class="row alert ${kind}">
    <p role="alert">${sentences.map(ui.say.text).join(' ')}</p>
    ${remedies.map(({ label, changes }) => button(ui.say.text(label), () => ui.send({ type: 'remedy', changes })))}
  </div>`;

/** The refusal of what was tried in a field, or else anywhere. It floats, so that nothing moves.
 * @param {Ui} ui @param {string} [field] @param {string} [label] The field's. */
export function refusalAt(ui, field, label) {
  const { refusal } = ui.state;
  if (!refusal || refusal.field !== field) return nothing;
  const said = label
    ? message('problems.named', { name: label, problem: refusal.said })
    : refusal.said;
  return alert(ui, [said], refusal.remedies, 'floating');
}

/** Grouped only where that reads back as the same number. @param {Ui} ui @param {number} number */
export function typable({ say }, number) {
  const text = say.text(number);
  return /^[\d,]+$/.test(text) ? text : String(number);
}

/**
 * What is typed stays through redraws, until it is accepted or Escape drops it.
 * @param {Ui} ui @param {string} name @param {string} label @param {string} value
 * @param {{ optional?: boolean, example?: string }} [options]
 */
export function field(ui, name, label, value, { optional, example = '' } = {}) {
  const { drafts, refusal } = ui.state;
  const text = drafts[name] ?? value;
  /** @param {Event} event */
  function commit(event) {
    const typed = inputOf(event).value;
    ui.change({ [name]: optional ? typed.trim() || null : typed }, name);
  }
  return html`<div class="anchor"><label class="field"><span>${label}</span>
    <input name=${name} size=${Math.min(Math.max(text.length, example.length, name === 'columns' ? 3 : 5), 20)}
      autocomplete="off" spellcheck="false" enterkeyhint="go" placeholder=${example}
      aria-invalid=${refusal?.field === name} .value=${live(text)}
      @input=${(/** @type {Event} */ event) => ui.send({ type: 'draft', field: name, text: inputOf(event).value })}
      @change=${(/** @type {Event} */ event) => name in drafts && commit(event)}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && !event.isComposing && commit(event)}>
  </label>${refusalAt(ui, name, label)}</div>`;
}
