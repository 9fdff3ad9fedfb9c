// A learner's code for one exercise in one language. Text that is replaced by anything but an edit
// of it is first kept among the earlier drafts.

/**
 * @typedef {{ text: string, time: number }} Earlier
 *
 * @typedef {object} Draft
 * @property {string | null} text Null is the starter, in any of the site's languages.
 * @property {Earlier[]} earlier Newest first.
 * @property {Pick<Draft, 'text' | 'earlier'>} seen What storage held when this tab last looked.
 * @property {number} replacements How often this tab has replaced the whole text.
 * @property {'full' | 'fullForEarlier' | 'refused'} [trouble] Why something is only in this tab.
 */

/** @type {Draft} */
export const BLANK = {
  text: null,
  earlier: [],
  seen: { text: null, earlier: [] },
  replacements: 0,
};

/** The drafts of `squares` are stored under the language alone.
 * @param {import('../address.js').Place} place */
export const draftName = ({ task, language }) =>
  task.id === 'squares' ? language : `${language}:${task.id}`;

/** @param {Earlier[]} earlier @param {string | null} text @param {number} time */
export const keeping = (earlier, text, time) =>
  text?.trim() ? [{ text, time }, ...earlier.filter((entry) => entry.text !== text)] : earlier;

/** @param {Draft} draft @param {string | null} text @param {number} time @returns {Draft} */
export function replaced(draft, text, time) {
  if (text === draft.text) return draft;
  const earlier = keeping(draft.earlier, draft.text, time);
  return { ...draft, text, earlier, replacements: draft.replacements + 1 };
}
