// The editor with its drafts: one for each exercise in each language.
import { byId } from './dom.js';
import { Draft, draftName } from './draft.js';
import { showDraft, warnOfUnsaved } from './draft-controls.js';
import { Editor } from './editor.js';
import { LANGUAGES } from './languages.js';
import { lasting } from './storage.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Place } from './address.js' */

export class Desk {
  #say;
  #onText;
  /** Those that this tab has opened, by name. @type {Map<string, Draft>} */
  #drafts = new Map();
  #name = '';
  editor = new Editor(byId('editor'), (text) => {
    this.#draft.edit(text);
    this.#show();
  });

  /** @param {Speaker} say @param {(text: string) => void} onText Hears it whoever changed it. */
  constructor(say, onText) {
    this.#say = say;
    this.#onText = onText;
    // The second click of a double click would undo the reset.
    byId('reset').onclick = ({ detail }) => detail > 1 || this.#reset();
    byId('earlier').onchange = () => this.#restore(byId('earlier').value);
  }

  get #draft() {
    return /** @type {Draft} */ (this.#drafts.get(this.#name));
  }

  /** @param {Place} place */
  open({ task, language: id }) {
    const language = LANGUAGES[id];
    this.#name = draftName(task.id, id);
    if (!this.#drafts.has(this.#name)) {
      const starter = language.starter(
        task.exercise.functionName,
        task.exercise.shape.parameter,
        this.#say('practice.placeholder'),
      );
      this.#drafts.set(this.#name, new Draft(lasting, this.#name, starter));
    }
    const label = this.#say('practice.editor', { language: language.name });
    this.editor.open(this.#draft, language, label);
    this.refresh();
  }

  /** Catches up with storage, which another tab or a later visit may have written. */
  refresh() {
    for (const draft of this.#drafts.values()) draft.refresh();
    this.editor.follow(this.#draft.text);
    this.#show();
  }

  #show() {
    showDraft(this.#say, this.#draft);
    warnOfUnsaved(this.#say, [...this.#drafts.values()].find(({ trouble }) => trouble)?.trouble);
    this.#onText(this.editor.text);
  }

  #reset() {
    const { beforeReset } = this.#draft;
    if (beforeReset) return this.#restore(beforeReset);
    this.#draft.reset();
    this.editor.replace(this.#draft.text);
  }

  /** @param {string} text That of an earlier draft. */
  #restore(text) {
    this.#draft.restore(text);
    this.editor.replace(this.#draft.text);
  }
}
