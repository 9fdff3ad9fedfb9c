// The Teach page: feeds its state with events, renders it, and does what a change calls for.
import { render } from 'lit/html.js';
import { languageInUrl, loadLanguage, pageSpeaker } from '../site/language.js';
import { keepForm, keepHanded, recallForm, recallHanded } from './keeping.js';
import { markQuiz } from './quizzes/job.js';
import { loadScript } from './scripts.js';
import { initialState, next } from './state.js';
import { page } from './view.js';
import { TEACH_PAGE_WORDS } from './words.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Result, TeachEvent } from './state.js' */

/** A file that misses the drop zone would otherwise take the page's place. @param {DragEvent} event */
function refuseStrayFiles(event) {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = 'none';
}

/** @param {Speaker} say */
function start(say) {
  let state = initialState(recallForm(), recallHanded());
  let running = new AbortController();
  const show = () => render(page({ state, say, send }), document.body);

  /** @param {TeachEvent} event */
  function send(event) {
    const before = state;
    state = next(state, event);
    show();
    const [isNewForm, isNewHanded] = [state.form !== before.form, state.handed !== before.handed];
    if (isNewForm) {
      keepForm(state.form);
      showPrograms();
    }
    if (isNewHanded && event.type !== 'recalled')
      send({ type: 'saved', isUnsaved: !keepHanded(state.handed) });
    if (isNewForm || isNewHanded) markAfresh();
  }

  async function markAfresh() {
    running.abort();
    running = new AbortController();
    const [{ work, handed }, { signal }] = [state, running];
    const sources = [{ name: '', text: handed.pasted }, ...handed.files].filter(({ text }) => text);
    if (work?.kind !== 'quiz' || !sources.length) return;
    /** @param {Result} result */
    const tell = (result) => signal.aborted || send({ type: 'result', result });
    tell(await markQuiz(work, sources, { signal, onProgress: (progress) => tell({ progress }) }));
  }

  async function showPrograms() {
    if (state.work?.kind !== 'program') return;
    /** @type {typeof import('./programs/index.js') | null} */
    const programs = await loadScript('teach-programs.js', 'TeachPrograms').catch(() => null);
    if (!programs) return send({ type: 'notLoaded' });
    // She may have changed the work while the script loaded.
    const { work } = state;
    const container = /** @type {HTMLElement} */ (document.getElementById('programs'));
    if (work?.kind === 'program') programs.showPrograms(container, { work, say });
  }

  show();
  showPrograms();
  markAfresh();
  addEventListener('dragover', refuseStrayFiles);
  addEventListener('beforeunload', (event) => state.isUnsaved && event.preventDefault());
  // A page in the back/forward cache hears nothing of storage until it is shown again.
  for (const type of ['storage', 'pageshow'])
    addEventListener(type, () => {
      const handed = recallHanded();
      if (JSON.stringify(handed) !== JSON.stringify(state.handed))
        send({ type: 'recalled', handed });
    });
}

loadLanguage(languageInUrl(), 'lang').then(async () => start(await pageSpeaker(TEACH_PAGE_WORDS)));
