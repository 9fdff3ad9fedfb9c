// The Practice page: feeds its state with events, runs the effects, and renders it. The only code
// that it runs is what is in the editor. It reads none from its address.
import { render } from 'lit/html.js';
import { pageLanguages } from '../../src/check/hosts/page/index.js';
import { GAME_WORDS } from '../../src/game/words.js';
import { input } from '../../src/text/input-words.js';
import { languageInUrl, loadLanguage, pageSpeaker } from '../site/language.js';
import { lasting, thisTab } from '../site/storage.js';
import { addressOf, readAddress } from './address.js';
import { sync } from './drafts/sync.js';
import { Editor } from './editor/editor.js';
import { workedSolutions } from './help/solutions.js';
import { next } from './state/next.js';
import { initialState } from './state/state.js';
import { foldStatement, keepingFocus, onKey, reveal } from './views/focus.js';
import { inEditor, page } from './views/page.js';
import { cannotStart } from './views/result.js';
import { PAGE_WORDS } from './words.js';
import { work } from './work.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Solutions } from './help/solutions.js' */
/** @import { Effect, PracticeEvent } from './state/next.js' */
/** @import { State } from './state/state.js' */

/** If the address names no language, the last one used goes on. @param {string[]} ids */
function arrival(ids) {
  const { task, language, problems } = readAddress(location.search, ids);
  const last = [history.state?.language, thisTab.get('language'), lasting.get('language')];
  const place = { task, language: language ?? last.find((id) => ids.includes(id)) ?? ids[0] };
  return /** @type {const} */ ({ type: 'arrived', place, problems });
}

/** @param {Effect & { type: 'record' }} effect */
function record({ method, entry, place }) {
  try {
    history[method](entry, '', place && addressOf(place, location.href));
  } catch {
    // A sandbox may forbid it, and the page works without.
  }
}

/** @param {Speaker} say @param {State['languages']} languages @param {Solutions} solutions */
function start(say, languages, solutions) {
  const ids = Object.keys(languages);
  const editor = new Editor((text) => send({ type: 'edit', text }));
  let state = initialState(languages, say('practice.placeholder'), arrival(ids).place);
  let running = new AbortController();
  const ui = () => ({ state, say, send, editor, solutions });

  /** @param {PracticeEvent} event */
  function send(event) {
    const { state: after, effects } = next(state, event);
    // Storage answers at once, so that no draft is shown before it has been read.
    const isSync = effects.some(({ type }) => type === 'sync');
    state = isSync ? next(after, sync(lasting, after, Date.now())).state : after;
    keepingFocus(() => render(page(ui()), document.body));
    editor.show(inEditor(ui()));
    document.title = `${say(state.place.task.title)} · ${say('practice.title')}`;
    if (event.type === 'go' || event.type === 'arrived')
      for (const store of [thisTab, lasting]) store.set('language', state.place.language);
    effects.forEach(run);
  }

  /** @param {Effect} effect */
  async function run(effect) {
    if (effect.type === 'record') record(effect);
    else if (effect.type === 'reveal') reveal(effect.part);
    else if (effect.type === 'persist') navigator.storage?.persist?.().catch(() => {});
    else if (effect.type === 'work') {
      const { job } = effect;
      running.abort();
      running = new AbortController();
      // This mark outlasts the page only if the browser ends it.
      thisTab.set('checking', job ? 'yes' : null);
      if (!job) return;
      foldStatement();
      const result = await work(state, job, running.signal, (progress) =>
        send({ type: 'progress', job, progress }),
      );
      send({ type: 'ended', job, result });
    }
  }

  function arrive() {
    try {
      send({ ...arrival(ids), entry: history.state });
    } catch {
      // Another release of the site may have kept a verdict that this one has no words for.
      state = { ...state, result: { kind: 'idle' } };
      send(arrival(ids));
    }
  }

  arrive();
  if (thisTab.get('checking')) send({ type: 'interrupted' });
  thisTab.set('checking', null);
  addEventListener('popstate', arrive);
  addEventListener('keydown', (event) => onKey(event, ui()));
  addEventListener('pagehide', () => send({ type: 'stop' }));
  // A page in the back/forward cache hears nothing of storage until it is shown again.
  for (const type of ['storage', 'pageshow'])
    addEventListener(type, () => send(sync(lasting, state, Date.now())));
  addEventListener('beforeunload', (event) => {
    if (Object.values(state.drafts).some(({ trouble }) => trouble)) event.preventDefault();
  });
}

// The rules, and what is said of bad input, are in the figure's words.
loadLanguage(languageInUrl(), 'lang').then(async () => {
  const say = await pageSpeaker({ ...GAME_WORDS, input, ...PAGE_WORDS });
  try {
    const languages = await pageLanguages();
    start(say, languages, await workedSolutions(languages));
  } catch (error) {
    // The solver needs WebAssembly, and its error says what is in the way.
    render(cannotStart(say, error), document.body);
  }
});
