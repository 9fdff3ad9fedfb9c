// The Practice page. The only code it runs is what is in the editor: it reads none from its address.
import { SQUARES } from '../../src/check/exercises.js';
import { judge } from '../../src/check/judge.js';
import { functionNameFor } from '../../src/check/naming.js';
import { CHECK_WORDS } from '../../src/check/words.js';
import { solve } from '../../src/lib/solve.js';
import { pageSpeaker } from '../site/language.js';
import { Draft, draftName } from './draft.js';
import { showDraft, warnOfUnsaved } from './draft-controls.js';
import { Editor } from './editor.js';
import { sharePalettes } from './grid.js';
import { LANGUAGES } from './languages.js';
import { policyAgainstDownloads } from './policy.js';
import { Result, showNoStart } from './result.js';
import { Unavailable } from './run.js';
import { lasting, thisTab } from './storage.js';
import { PRACTICE_WORDS } from './words.js';

/** @import { Solution } from '../../src/check/judge.js' */
/** @import { Speaker } from '../../src/text/speaker.js' */

/** @param {string} id */
const byId = (id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));

class Practice {
  #say;
  #table = solve(SQUARES.limit, SQUARES.rules);
  #result;
  #editor = new Editor(byId('editor'), (text) => {
    this.#draft.edit(text);
    this.#show();
  });
  #language = 'python';
  /** Those that this tab has opened, by name. @type {Map<string, Draft>} */
  #drafts = new Map();
  /** The code that the result is about. @type {string | undefined} */
  #judged;
  /** @type {AbortController | undefined} */
  #checking;

  /** @param {Speaker} say */
  constructor(say) {
    this.#say = say;
    this.#result = new Result(say, this.#table);
    // The mark outlasts the page only if the browser ended it.
    const wasInterrupted = thisTab.get('checking');
    const last = `${thisTab.get('language') ?? lasting.get('language')}`;
    this.choose(Object.hasOwn(LANGUAGES, last) ? last : this.#language);
    if (wasInterrupted) this.#result.interrupted();
  }

  get #draft() {
    const name = draftName(SQUARES.name, this.#language);
    const starter = LANGUAGES[this.#language].starter(
      SQUARES.functionName,
      this.#say('practice.placeholder'),
    );
    const draft = this.#drafts.get(name) ?? new Draft(lasting, name, starter);
    this.#drafts.set(name, draft);
    return draft;
  }

  /** Everything that depends on the language and the draft. */
  #show() {
    for (const radio of byId('languages').querySelectorAll('input'))
      radio.checked = radio.value === this.#language;
    showDraft(this.#say, this.#draft);
    warnOfUnsaved(this.#say, [...this.#drafts.values()].find(({ trouble }) => trouble)?.trouble);
    this.#result.stale = this.#judged !== undefined && this.#judged !== this.#draft.text;
  }

  /** Catches up with storage, which another tab or a later visit may have written. */
  refresh() {
    for (const draft of this.#drafts.values()) draft.refresh();
    this.#editor.follow(this.#draft.text);
    this.#show();
  }

  /** Abandons the check in hand, if there is one. @param {AbortController} [next] */
  #setChecking(next) {
    this.#checking?.abort();
    this.#checking = next;
    thisTab.set('checking', next ? 'yes' : '');
    if (!next && document.activeElement === byId('stop')) byId('check').focus();
    byId('stop').disabled = !next;
  }

  /** @param {string} id */
  choose(id) {
    this.#setChecking();
    this.#language = id;
    for (const store of [thisTab, lasting]) store.set('language', id);
    const label = this.#say('practice.editor', { language: LANGUAGES[id].name });
    this.#editor.open(this.#draft, LANGUAGES[id], label);
    this.#result.blank();
    this.refresh();
  }

  reset() {
    const { beforeReset } = this.#draft;
    if (beforeReset) return this.restore(beforeReset);
    this.#draft.reset();
    this.#editor.replace(this.#draft.text);
  }

  /** @param {string} text That of an earlier draft. */
  restore(text) {
    this.#draft.restore(text);
    this.#editor.replace(this.#draft.text);
  }

  stop() {
    if (!this.#checking) return;
    this.#setChecking();
    this.#result.blank('run.stopped');
  }

  async check() {
    const checking = new AbortController();
    const { signal } = checking;
    const [result, editor] = [this.#result, this.#editor];
    const { modes, secondsFor, start } = LANGUAGES[this.#language];
    const source = editor.text;
    this.#judged = source;
    this.#show();
    this.#setChecking(checking);
    editor.mark();
    result.checking();
    /** @type {Solution['start']} */
    const startRun = async (cases, mode) => {
      const run = await start({
        source,
        functionName: functionNameFor(SQUARES, { source, language: this.#language }),
        cases: cases.map(Number),
        mode,
        signal,
        onLoading: result.loading.bind(result),
      });
      if (!signal.aborted) result.checking();
      return run;
    };
    try {
      const report = await judge(
        { modes, source, language: this.#language, start: startRun },
        {
          exercise: SQUARES,
          secondsFor,
          onCase: (n, fraction) => result.checking(Number(n), fraction),
        },
      );
      result.report(report, (line) => editor.goTo(line));
      if (editor.text === source) editor.mark(report.line);
    } catch (error) {
      const isDownload = error instanceof Unavailable && error.reason !== 'fromFile';
      const blocked = isDownload && (await policyAgainstDownloads());
      if (signal.aborted) return;
      if (blocked) result.noWorker(blocked);
      else if (error instanceof Unavailable) result.noPython(error, () => this.#useJavaScript());
      else result.noWorker(error);
    }
    this.#setChecking();
    byId('headline').scrollIntoView({ block: 'nearest' });
  }

  #useJavaScript() {
    this.choose('javascript');
    this.#editor.goTo(2);
  }
}

/** @param {Speaker} say */
function start(say) {
  const practice = new Practice(say);
  const modifier = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl';
  byId('keys').textContent = say('practice.keys', { check: `${modifier}+Enter` });
  // The second click of a double click would undo the reset, or start the check again.
  byId('check').onclick = ({ detail }) => detail > 1 || practice.check();
  byId('reset').onclick = ({ detail }) => detail > 1 || practice.reset();
  byId('earlier').onchange = () => practice.restore(byId('earlier').value);
  byId('stop').onclick = () => practice.stop();
  byId('languages').onchange = ({ target }) =>
    practice.choose(/** @type {HTMLInputElement} */ (target).value);
  addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    if (event.target instanceof HTMLAnchorElement) return;
    event.preventDefault();
    if (!event.repeat) practice.check();
  });
  addEventListener('pagehide', () => practice.stop());
  // A page in the back/forward cache hears nothing of storage until it is shown again.
  for (const type of ['storage', 'pageshow']) addEventListener(type, () => practice.refresh());
}

sharePalettes();
pageSpeaker({ ...CHECK_WORDS, ...PRACTICE_WORDS }).then((say) => {
  try {
    start(say);
  } catch (error) {
    // The solver needs WebAssembly, and its error says what is in the way.
    showNoStart(say, error);
  }
});
