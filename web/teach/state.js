// The page's one state, and how each event changes it.
import { readForm } from './work.js';

/** @import { Message } from '../../src/text/speaker.js' */
/** @import { OpenedFile } from './quizzes/files.js' */
/** @import { Mark } from './quizzes/marks.js' */
/** @import { Faults, Form, Work } from './work.js' */

/**
 * @typedef {{ pasted: string, files: OpenedFile[] }} Handed What the class handed in for a quiz.
 * @typedef {{ marks?: Mark[], failure?: Message, progress?: number }} Result
 *
 * @typedef {object} State
 * @property {Form} form
 * @property {Faults} faults
 * @property {Work} [work]
 * @property {Handed} handed
 * @property {Result} result It goes as soon as the work or the hand-ins change.
 * @property {boolean} [isUnsaved] The browser would not keep the hand-ins.
 * @property {boolean} [lacksScript] One of those that load on first use did not come.
 *
 * @typedef {{ type: 'edit', name: keyof Form, text: string }
 *   | { type: 'paste', text: string }
 *   | { type: 'add', files: OpenedFile[] }
 *   | { type: 'remove', file: OpenedFile }
 *   | { type: 'recalled', handed: Handed }
 *   | { type: 'saved', isUnsaved: boolean }
 *   | { type: 'result', result: Result }
 *   | { type: 'notLoaded' }} TeachEvent
 */

/** @param {Form} form @param {Handed} handed @returns {State} */
export const initialState = (form, handed) => ({ form, ...readForm(form), handed, result: {} });

/** @param {State} state @param {Partial<Handed>} changes @returns {State} */
const withHanded = (state, changes) => ({
  ...state,
  handed: { ...state.handed, ...changes },
  result: {},
});

/** The same file dropped twice is no second hand-in. @param {OpenedFile[]} files @param {OpenedFile[]} added */
const withFiles = (files, added) => [
  ...files.filter(
    (old) =>
      !added.some(({ name, text }) => name === old.name && (old.refusal || text === old.text)),
  ),
  ...added,
];

/** @param {State} state @param {TeachEvent} event @returns {State} */
export function next(state, event) {
  const { files } = state.handed;
  switch (event.type) {
    case 'edit': {
      const form = { ...state.form, [event.name]: event.text };
      return { ...initialState(form, state.handed), isUnsaved: state.isUnsaved };
    }
    case 'paste':
      return withHanded(state, { pasted: event.text });
    case 'add':
      return withHanded(state, { files: withFiles(files, event.files) });
    case 'remove':
      return withHanded(state, { files: files.filter((file) => file !== event.file) });
    case 'recalled':
      // What could not be saved is only here, so another tab must not replace it.
      return state.isUnsaved ? state : withHanded(state, event.handed);
    case 'saved':
      return { ...state, isUnsaved: event.isUnsaved };
    case 'result':
      return { ...state, result: event.result };
    case 'notLoaded':
      return { ...state, lacksScript: true };
  }
}
