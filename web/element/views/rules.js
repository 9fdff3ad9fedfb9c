// The rules in a sentence, and the menu that changes them.
import { html, nothing } from 'lit/html.js';
import { writeValue } from '../../../src/figure/attributes/write.js';
import { describeRules, isOriginalGame, kindOf, titleOf } from '../../../src/game/rules.js';
import { FAMILIES, isListed, ruleNames } from '../../../src/lib/rules.js';
import { field, onMenuToggle } from './fields.js';
import { checkbox, select } from './widgets.js';

// The Stick Game of the CSES problem set.
const FIRST_LIST = '1, 3, 4';
const MOST_WRITTEN_OUT = 12;

/** It then stays there, though the sentence above it may gain a line. @param {Event} event */
function placeMenu({ currentTarget }) {
  const summary = /** @type {HTMLElement} */ (currentTarget);
  /** @type {HTMLElement} */ (summary.nextElementSibling).style.top = `${summary.offsetHeight}px`;
}

/** @param {import('./ui.js').Ui} ui */
export function rules(ui, standsAlone = false) {
  const { say, state, change } = ui;
  const { settings } = state;
  const sentence = say.text(describeRules(settings));
  // The tutorial around a figure has explained the usual rules.
  if (!ui.isFull)
    return isOriginalGame(settings) && !standsAlone
      ? nothing
      : html`<p class="rules" part="rules">${sentence}</p>`;
  const kinds = [...ruleNames(), [1]].map((moves) => {
    const choice = { moves, misere: false };
    return /** @type {[string, string]} */ ([kindOf(choice), say.text(titleOf(choice))]);
  });
  /** @param {string} kind */
  const choose = (kind) =>
    change({ moves: kind === 'list' ? FIRST_LIST : kind === FAMILIES[0] ? null : kind });
  const list =
    settings.moves.length > MOST_WRITTEN_OUT ? state.valid.moves : writeValue(settings.moves);
  return html`<details class="rules" part="controls rules" @toggle=${onMenuToggle(ui)}>
    <summary @click=${placeMenu}><span>${sentence}</span> <u>${say('rules.change')}</u></summary>
    <div class="menu">
      ${select(say('rules.moves'), kinds, kindOf(settings), choose)}
      ${isListed(settings) ? field(ui, 'moves', say('rules.list'), `${list}`) : nothing}
      ${checkbox(say('rules.misereSwitch'), settings.misere, (on) => change({ misere: on ? 'true' : null }))}
    </div>
  </details>`;
}
