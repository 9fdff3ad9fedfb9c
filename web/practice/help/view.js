// The hints that she has opened, and the worked solution.
import { highlightCode } from '@lezer/highlight';
import { guard } from 'lit/directives/guard.js';
import { html, nothing } from 'lit/html.js';
import { message } from '../../../src/text/speaker.js';
import { HIGHLIGHTER } from '../../site/highlighter.js';
import { helpOf, languageOf } from '../state/state.js';
import { button, paragraph } from '../views/parts.js';
import { hintsOf } from './words.js';

/** @import { PageLanguage } from '../../../src/check/hosts/page/index.js' */
/** @import { Ui } from '../views/parts.js' */

/** In the editor's colours. @param {string} source @param {PageLanguage} language */
function highlighted(source, language) {
  /** @type {unknown[]} */
  const pieces = [];
  highlightCode(
    source,
    language.syntax().language.parser.parse(source),
    HIGHLIGHTER,
    (text, look) => pieces.push(look ? html`<span class=${look}>${text}</span>` : text),
    () => pieces.push('\n'),
  );
  return pieces;
}

/** @param {Ui} ui */
function solution({ state, say, solutions }) {
  const [{ id }, language] = [state.place.task, languageOf(state)];
  const source = solutions[id][language.id].trimEnd();
  return html`<div id="solution" class="stack">
    <h2>${say('help.solution', { language: language.name })}</h2>
    <pre class="inset" tabindex="0" translate="no">${guard([source], () => highlighted(source, language))}</pre>
    ${paragraph(say, message('help.why', { why: message(`${id}-help.why`) }))}
    ${paragraph(say, message('help.cost', { cost: message(`${id}-help.cost`) }))}
  </div>`;
}

/** @param {Ui} ui */
export function helpPanel(ui) {
  const { state, say, send } = ui;
  const [hints, { hintsShown, isSolutionShown }] = [hintsOf(state.place.task), helpOf(state)];
  if (!hints.length) return;
  const hintButton = button(
    say(hintsShown ? 'help.nextHint' : 'help.firstHint'),
    () => send({ type: 'hint' }),
    { id: 'hint', look: 'quiet' },
  );
  /** @param {string} key @param {number} at */
  const hint = (key, at) =>
    paragraph(
      say,
      message('help.hint', { number: at + 1, total: hints.length, hint: message(key) }),
      'inset',
    );
  return html`<section id="help" aria-label=${say('help.title')}>
    <div id="hints" aria-live="polite">${hints.slice(0, hintsShown).map(hint)}</div>
    <p id="ask" class="row">${hintsShown < hints.length ? hintButton : nothing}
      ${button(say(isSolutionShown ? 'help.hideSolution' : 'help.showSolution'), () => send({ type: 'solution' }), { id: 'show-solution', look: 'quiet' })}</p>
    ${isSolutionShown ? solution(ui) : nothing}
  </section>`;
}
