// What the Share and Homework dialogs have in common: a link and two snippets to copy.
import { copy } from '../element/clipboard.js';
import { addOnsOf, languageInUrl } from './language.js';
import { snippetsFor } from './snippets.js';

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {HTMLDialogElement} dialog */
function closeOnClickOutside(dialog) {
  /** The backdrop's events come as the dialog's own. @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
  // A drag that selects text may end outside, and the second half of a double click may start there.
  let beganOutside = false;
  dialog.addEventListener('mousedown', (event) => {
    beganOutside = isOutside(event) && event.detail < 2;
  });
  dialog.addEventListener('click', (event) => beganOutside && isOutside(event) && dialog.close());
}

/**
 * @param {string} name The dialog's id, from which those of its parts are made.
 * @param {import('../../src/text/speaker.js').Speaker} say
 */
export function snippetDialog(name, say) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(name));
  const scripts = ['stone-game.js', ...addOnsOf(languageInUrl(), 'lang')];
  byId(`open-${name}`).addEventListener('click', () => dialog.showModal());
  byId(`close-${name}`).addEventListener('click', () => dialog.close());
  closeOnClickOutside(dialog);

  const words = { copied: say('share.copied'), selected: say('share.selected') };
  for (const shown of dialog.querySelectorAll('pre')) {
    const button = /** @type {HTMLElement} */ (shown.previousElementSibling?.lastElementChild);
    button.addEventListener('click', () => copy(shown.textContent ?? '', shown, button, words));
  }
  return {
    isOpen: () => dialog.open,
    /**
     * @param {string} pageUrl The page that the link opens.
     * @param {Record<string, string>} attributes @param {Record<string, string>} defaults That page's.
     */
    show(pageUrl, attributes, defaults) {
      const snippets = snippetsFor(pageUrl, attributes, { defaults, scripts, say });
      for (const [part, text] of Object.entries(snippets))
        byId(`${name}-${part}`).textContent = text;
    },
  };
}
