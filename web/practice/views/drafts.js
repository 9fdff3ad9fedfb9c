// Reset, Download, and the dialog that holds the earlier drafts and the ways to and from a file.
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { html } from 'lit/html.js';
import { download } from '../../site/files.js';
import { eventsOfOpening } from '../drafts/files.js';
import { MOST_EARLIER } from '../drafts/sync.js';
import { draftOf, sourceOf } from '../state/state.js';
import { find } from './focus.js';
import { button, fileNameOf } from './parts.js';

/** @import { Ui } from './parts.js' */

const dialog = () => /** @type {HTMLDialogElement} */ (find('#drafts'));

/** @param {Ui} ui */
export const downloadButton = ({ state, say }, look = '') =>
  button(
    say('drafts.download'),
    () =>
      download(
        new Blob([sourceOf(state)], { type: 'application/octet-stream' }),
        fileNameOf(state),
      ),
    {
      look: `download ${look}`,
    },
  );

/** @param {Ui} ui @param {import('../drafts/draft.js').Earlier} earlier */
function earlierDraft({ say, send }, { text, time }) {
  const when = () =>
    new Date(time).toLocaleString(say.lang, { dateStyle: 'medium', timeStyle: 'short' });
  function open() {
    dialog().close();
    send({ type: 'replace', text, time: Date.now() });
  }
  return html`<li>
    <div class="row"><span>${guard([time], when)}</span> ${button(say('drafts.restore'), open, { look: 'restore' })}
      ${button(say('drafts.forget'), () => send({ type: 'forget', text }), { look: 'forget' })}</div>
    <pre tabindex="0">${text}</pre>
  </li>`;
}

/** @param {Ui} ui */
export function draftControls(ui) {
  const { state, say, send } = ui;
  const { text, earlier } = draftOf(state);
  const beforeReset = (text === null && earlier[0]?.text) || null;
  const reset = () => send({ type: 'replace', text: beforeReset, time: Date.now() });
  /** @param {{ target: HTMLInputElement }} event */
  async function onFile({ target }) {
    const [file] = target.files ?? [];
    // Otherwise the same file could not be chosen twice.
    target.value = '';
    dialog().close();
    if (file) for (const event of await eventsOfOpening(file)) send(event);
  }
  return html`${button(say(beforeReset ? 'practice.undoReset' : 'practice.reset'), reset, { id: 'reset', look: 'quiet' })}
    ${button(say('drafts.title'), () => dialog().showModal(), { id: 'show-drafts', look: 'quiet' })}
    ${downloadButton(ui, 'quiet')}
    <dialog id="drafts" aria-label=${say('drafts.title')}><div class="stack">
      <div class="row"><h2>${say('drafts.title')}</h2> ${button(say('drafts.close'), () => dialog().close())}</div>
      <p>${say('drafts.where')}</p>
      <p class="row">${downloadButton(ui)} ${button(say('drafts.open'), () => find('#file')?.click())}</p>
      <input id="file" type="file" hidden @change=${onFile}>
      <h3>${say('drafts.earlier')}</h3>
      <p class="aside">${say('drafts.kept', { most: MOST_EARLIER })}</p>
      <ul id="earlier">${earlier.map((entry) => keyed(entry.text, earlierDraft(ui, entry)))}</ul>
    </div></dialog>`;
}
