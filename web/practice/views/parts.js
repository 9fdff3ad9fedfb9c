// What several views use.
import { html, nothing } from 'lit/html.js';
import { linkTo } from '../../site/language.js';
import { addressOf } from '../address.js';
import { parametersOf } from '../course.js';
import { languageOf } from '../state/state.js';

/** @import { Message, Speaker } from '../../../src/text/speaker.js' */
/** @import { Task } from '../course.js' */
/** @import { Editor } from '../editor/editor.js' */
/** @import { Solutions } from '../help/solutions.js' */
/** @import { PracticeEvent } from '../state/next.js' */
/** @import { State } from '../state/state.js' */

/** @typedef {{ state: State, say: Speaker, send: (event: PracticeEvent) => void, editor: Editor,
 *   solutions: Solutions }} Ui */

/** @param {Speaker} say @param {Message} [said] */
export const worded = (say, said) =>
  said && say.spans(said).map(({ text, bold }) => (bold ? html`<strong>${text}</strong>` : text));

/** @param {Speaker} say @param {Message} [said] @param {string} [look] @param {unknown} [link] */
export const paragraph = (say, said, look, link) =>
  said && html`<p class=${look ?? nothing}>${worded(say, said)}${link && html` ${link}`}</p>`;

/** The second click of a double click would do it again, or undo it. @param {() => void} act */
export const once = (act) => (/** @type {MouseEvent} */ event) => event.detail > 1 || act();

/** @param {string} text @param {() => void} act @param {{ id?: string, look?: string }} [options] */
export const button = (text, act, { id, look } = {}) =>
  html`<button type="button" id=${id ?? nothing} class=${look ?? nothing} @click=${once(act)}>${text}</button>`;

/** A real link, for a new tab. A plain click stays in this page, with its loaded compilers.
 * @param {Ui} ui @param {Task} task @param {unknown} content
 * @param {{ look?: string, rel?: string }} [options] */
export function taskLink({ state: { place }, send }, task, content, { look, rel } = {}) {
  /** @param {MouseEvent} event */
  function open(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    send({ type: 'go', task });
  }
  return html`<a href=${addressOf({ ...place, task }, location.href)} class=${look ?? nothing}
    rel=${rel ?? nothing} aria-current=${task.id === place.task.id} @click=${open}>${content}</a>`;
}

/** @param {Task} task @param {Record<string, string>} view @param {string} text */
export function figureLink({ exercise }, view, text) {
  const query = new URLSearchParams({ ...view, ...parametersOf(exercise.rules) });
  return html`<a href=${linkTo(`index.html?${query}`)}>${text}</a>`;
}

/** @param {State} state */
export const fileNameOf = (state) =>
  state.place.task.exercise.functionName + languageOf(state).extensions[0];

/** The command that checks a file. @param {Task} task @param {string} file */
export function commandFor({ address }, file) {
  const flags = Object.entries(address).map(([flag, text]) =>
    flag === 'misere' ? '--misere' : `--${flag} ${text.includes(' ') ? `"${text}"` : text}`,
  );
  return `stone-game check ${file} ${flags.join(' ')}`;
}
