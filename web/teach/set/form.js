// The fields in which she sets the work.
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { onOrOff } from '../../../src/figure/attributes/kinds.js';
import { COURSE } from '../../practice/course.js';
import { hasRules, KINDS, MOVES } from '../work.js';

/** @import { Ui } from '../view.js' */
/** @import { Form } from '../work.js' */

/** @param {Ui} ui @param {keyof Form} name */
const onInput =
  ({ send }, name) =>
  (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    send({
      type: 'edit',
      name,
      text: target.type === 'checkbox' ? `${target.checked}` : target.value,
    });

/** A control with no room for typing has a fault only when the address gave it one.
 * @param {Ui} ui @param {keyof Form} name */
function addressFault({ state, say }, name) {
  const fault = state.faults[name];
  return fault && html`<div class="error small" role="alert">${say.text(fault)}</div>`;
}

/** @param {Ui} ui @param {keyof Form} name */
function textField(ui, name) {
  const { state, say } = ui;
  const fault = state.faults[name];
  return html`<div class="field">
    <label for=${name}>${say(`teach.${name}`)}</label>
    <input id=${name} autocomplete="off" spellcheck="false" aria-describedby="${name}-note"
      aria-invalid=${Boolean(fault)} .value=${live(state.form[name])} @input=${onInput(ui, name)}>
    <p id="${name}-note" class=${fault ? 'error' : 'aside'} aria-live="polite"
      >${fault ? say.text(fault) : say(`teach.${name}Hint`)}</p>
  </div>`;
}

/** @param {Ui} ui @param {keyof Form} name @param {string[]} values @param {(value: string) => string} keyOf */
function menu(ui, name, values, keyOf) {
  const { state, say } = ui;
  const chosen = state.form[name];
  return html`<div class="field">
    <label for=${name}>${say(`teach.${name}`)}</label>
    <select id=${name} autocomplete="off" @change=${onInput(ui, name)}>
      ${values.includes(chosen) ? nothing : html`<option selected>${chosen}</option>`}
      ${values.map(
        (value) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${say(keyOf(value))}</option>`,
      )}
    </select>
    ${addressFault(ui, name)}
  </div>`;
}

/** @param {Ui} ui @param {keyof Form} name */
const checkbox = (ui, name) =>
  html`<div>
    <label class="choice"><input type="checkbox" id=${name} autocomplete="off"
      .checked=${live(!ui.state.faults[name] && onOrOff.read(ui.state.form[name], name))} @change=${onInput(ui, name)}>${ui.say(`teach.${name}`)}</label>
    ${addressFault(ui, name)}
  </div>`;

/** @param {Ui} ui */
export const kindChoice = (ui) =>
  html`<fieldset class="row">
    <legend class="unseen">${ui.say('teach.kind')}</legend>
    ${KINDS.map(
      (
        kind,
      ) => html`<label class="choice"><input type="radio" name="kind" value=${kind} autocomplete="off"
        .checked=${live(kind === ui.state.form.kind)} @change=${onInput(ui, 'kind')}>${ui.say(`teach.${kind}`)}</label>`,
    )}
    ${addressFault(ui, 'kind')}
  </fieldset>`;

/** @param {Ui} ui */
const ruleFields = (ui) =>
  html`${menu(ui, 'moves', MOVES, (name) => `families.${name}`)}
    ${ui.state.form.moves === 'list' ? textField(ui, 'list') : nothing} ${checkbox(ui, 'misere')}`;

/** @param {Ui} ui */
export function fields(ui) {
  const { form } = ui.state;
  if (form.kind !== 'program')
    return html`${textField(ui, 'piles')} ${ruleFields(ui)} ${textField(ui, 'players')} ${checkbox(ui, 'hide')}`;
  return html`${menu(ui, 'exercise', Object.keys(COURSE), (id) => COURSE[id].title)}
    ${hasRules(form) ? ruleFields(ui) : html`<p class="aside">${ui.say('teach.ownRules')}</p>`}`;
}
