// What she gives to her class: the link first, and then the other ways to hand the work out.
import { html, nothing } from 'lit/html.js';
import { copy } from '../../element/clipboard.js';
import { parametersOf } from '../../practice/course.js';
import { figureScripts, languageInUrl } from '../../site/language.js';
import { isPublic, practiceSnippets, snippetsFor } from '../../site/snippets.js';
import { taskOf } from '../work.js';

/** @import { Ui } from '../view.js' */

/** @param {Ui} ui @returns {{ link?: string, script?: string, iframe?: string, note?: string }} */
function snippetsOf({ state: { work, form }, say }) {
  if (!work) return {};
  const lang = languageInUrl();
  /** @type {Record<string, string>} */
  const language = lang === 'en' ? {} : { lang };
  if (work.kind === 'program')
    return practiceSnippets(location.href, { ...taskOf(work).address, ...language }, say);
  const attributes = {
    mode: 'quiz',
    positions: form.piles.trim(),
    ...parametersOf(work),
    ...(work.players && { players: work.players.join(', ') }),
    ...(work.hidesAnswers && { reveal: 'end' }),
    ...language,
  };
  const page = new URL('embed.html', location.href).href;
  return snippetsFor(page, attributes, { defaults: {}, scripts: figureScripts(), say });
}

/** @param {Ui} ui @param {'link' | 'script' | 'iframe'} id @param {string} title @param {string} label
 * @param {string} [text] */
function copyable({ say }, id, title, label, text) {
  const words = { copied: say('share.copied'), selected: say('share.selected') };
  /** @param {{ currentTarget: HTMLElement }} event */
  const onClick = ({ currentTarget }) =>
    copy(`${text}`, /** @type {Element} */ (document.getElementById(id)), currentTarget, words);
  return html`<div>
    <div class="heading">
      <h3>${say(title)}</h3>
      <button type="button" id="copy-${id}" class=${id === 'link' ? 'primary' : nothing} aria-live="polite"
        ?disabled=${!text} @click=${onClick}>${say(label)}</button>
    </div>
    <pre id=${id} .textContent=${text ?? say('teach.noLink')}></pre>
  </div>`;
}

/** @param {Ui} ui */
export function offer(ui) {
  const { state, say } = ui;
  const { link, script, iframe, note } = snippetsOf(ui);
  const isQuiz = state.form.kind !== 'program';
  return html`<div id="offer" class="stack">
    ${copyable(ui, 'link', 'teach.link', 'share.copyLink', link)}
    <p class="aside small">${say(isQuiz ? 'teach.quizHandIn' : 'teach.programHandIn')}</p>
    <div class="row">
      <button type="button" id="print" ?disabled=${!link} @click=${() => print()}
        >${say(isQuiz ? 'teach.printQuiz' : 'teach.printProgram')}</button>
      <a id="try" href=${link ?? nothing} target="_blank">${say('teach.try')}</a>
    </div>
    ${isPublic(location.href) ? nothing : html`<p id="private" class="aside small">${say('teach.notPublic')}</p>`}
    <details>
      <summary>${say('share.embed')}</summary>
      <div class="stack">
        ${isQuiz ? copyable(ui, 'script', 'share.script', 'share.copyScript', script) : nothing}
        ${copyable(ui, 'iframe', 'share.iframe', 'share.copyIframe', iframe)}
        ${note ? html`<p class="aside small">${note}</p>` : nothing}
      </div>
    </details>
  </div>`;
}
