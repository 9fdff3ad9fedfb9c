// The Teach page: feeds its state with events, renders it, and does what a change calls for.
import { render } from 'lit/html.js';
import { message } from '../../src/text/speaker.js';
import { languageInUrl, loadLanguage, pageSpeaker } from '../site/language.js';
import { keepForm, recallForm } from './keeping.js';
import { loadScript } from './scripts.js';
import { initialState, next } from './state.js';
import { page } from './view.js';
import { TEACH_PAGE_WORDS } from './words.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { TeachEvent } from './state.js' */

/** @param {Speaker} say */
function start(say) {
  let state = initialState(recallForm());
  const show = () => render(page({ state, say, send }), document.body);

  /** @param {TeachEvent} event */
  function send(event) {
    const before = state;
    state = next(state, event);
    show();
    if (state.form === before.form) return;
    keepForm(state.form);
    showPrograms();
  }

  async function showPrograms() {
    if (state.work?.kind !== 'program') return;
    /** @type {typeof import('./programs/index.js') | void} */
    const programs = await loadScript('teach-programs.js', 'TeachPrograms').catch(() =>
      send({ type: 'failed', failure: message('teach.notLoaded') }),
    );
    const { work } = state;
    const container = /** @type {HTMLElement} */ (document.getElementById('programs'));
    if (programs && work?.kind === 'program') programs.showPrograms(container, { work, say });
  }

  show();
  showPrograms();
}

loadLanguage(languageInUrl(), 'lang').then(async () => start(await pageSpeaker(TEACH_PAGE_WORDS)));
