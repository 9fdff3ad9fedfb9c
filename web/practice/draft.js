// A learner's code for one exercise in one language. Storage owns it, and each tab only shows it.
// Text that is replaced by anything but an edit of it is first kept among the earlier drafts.

/** @import { Store, Trouble } from './storage.js' */

/** @typedef {{ text: string, time: number }} Earlier */

/** The drafts of `squares` were saved before there was any other exercise.
 * @param {string} exercise @param {string} language */
export const draftName = (exercise, language) =>
  exercise === 'squares' ? language : `${language}:${exercise}`;

/** @param {string | null} json @returns {Earlier[]} */
function earlierIn(json) {
  try {
    return JSON.parse(json ?? '[]').filter(
      (/** @type {any} */ entry) => typeof entry?.text === 'string' && Number.isFinite(entry.time),
    );
  } catch {
    return [];
  }
}

export class Draft {
  #store;
  #name;
  #starter;
  /** What storage held when this tab last looked. Null is the starter, in any of the site's
   * languages. @type {string | null} */
  #seen = null;
  /** The same as #seen, unless storage would not take it. @type {string | null} */
  #text = null;
  /** Earlier drafts that storage has yet to take, newest first. @type {Earlier[]} */
  #waiting = [];
  /** Why something is only in this tab, if it is. @type {Trouble | undefined} */
  trouble;

  /** @param {Store} store @param {string} name @param {string} starter */
  constructor(store, name, starter) {
    this.#store = store;
    this.#name = name;
    this.#starter = starter;
    this.refresh();
  }

  get text() {
    return this.#text ?? this.#starter;
  }

  /** Newest first. */
  get earlier() {
    const all = [...this.#waiting, ...earlierIn(this.#store.get(`${this.#name}-earlier`))];
    return all.filter(({ text }, at) => all.findIndex((other) => other.text === text) === at);
  }

  /** What undoing a reset would bring back. */
  get beforeReset() {
    return this.#text === null ? this.earlier[0]?.text : undefined;
  }

  /** Takes up what other tabs have written, unless this one has text that it could not save. */
  refresh() {
    if (!this.trouble) this.#text = this.#seen = this.#store.get(this.#name);
  }

  /** @param {string} text What the learner has made of `this.text`. */
  edit(text) {
    this.#text = text === this.#starter ? null : text;
    this.#save();
  }

  reset() {
    this.#keep(this.#text);
    this.edit(this.#starter);
  }

  /** @param {string} text That of an earlier draft. */
  restore(text) {
    // The list keeps its order while the learner looks through it.
    if (!this.earlier.some((entry) => entry.text === this.#text)) this.#keep(this.#text);
    this.edit(text);
  }

  /** @param {string | null} text */
  #keep(text) {
    if (text?.trim()) this.#waiting.unshift({ text, time: Date.now() });
  }

  #save() {
    const stored = this.#store.get(this.#name);
    if (stored !== this.#seen && stored !== this.#text) this.#keep(stored);
    this.#seen = stored;
    this.trouble = this.#saveEarlier() ?? this.#store.set(this.#name, this.#text);
    if (!this.trouble) this.#seen = this.#text;
  }

  #saveEarlier() {
    if (!this.#waiting.length) return;
    const trouble = this.#store.set(`${this.#name}-earlier`, JSON.stringify(this.earlier));
    if (!trouble) this.#waiting = [];
    return trouble;
  }
}
