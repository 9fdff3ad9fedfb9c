// What the page shows of its drafts, apart from their text: Reset, the earlier ones, and a warning.
import { message } from '../../src/text/speaker.js';
import { announce, byId } from './dom.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Draft } from './draft.js' */
/** @import { Trouble } from './storage.js' */

/** @param {BeforeUnloadEvent} event */
const askFirst = (event) => event.preventDefault();

/** @param {Speaker} say @param {Draft} draft */
export function showDraft(say, { text, earlier, beforeReset }) {
  byId('reset').textContent = say(beforeReset ? 'practice.undoReset' : 'practice.reset');
  const title = Object.assign(new Option(say('practice.earlier')), { disabled: true });
  const options = earlier.map((entry) => {
    const time = new Date(entry.time).toLocaleString(say.lang, {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    });
    const count = entry.text.trimEnd().split('\n').length;
    return new Option(say('practice.earlierDraft', { time, count }), entry.text);
  });
  const menu = /** @type {HTMLSelectElement} */ (document.getElementById('earlier'));
  menu.replaceChildren(title, ...options);
  menu.selectedIndex = 1 + earlier.findIndex((entry) => entry.text === text);
  menu.hidden = earlier.every((entry) => entry.text === text);
}

/** @param {Speaker} say @param {Trouble} [trouble] */
export function warnOfUnsaved(say, trouble) {
  const warning = byId('unsaved');
  announce(warning, say, trouble && message(`practice.${trouble === 'full' ? 'full' : 'unsaved'}`));
  warning.hidden = !trouble;
  if (trouble) addEventListener('beforeunload', askFirst);
  else removeEventListener('beforeunload', askFirst);
}
