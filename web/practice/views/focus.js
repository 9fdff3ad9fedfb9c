// The keys, the focus and the scrolling: all that reads the page after it is rendered.

/** @import { Ui } from './parts.js' */

/** @param {string} selector @returns {HTMLElement | null} */
export const find = (selector) => document.querySelector(selector);

/** A pressed button may be gone or disabled afterwards. @param {() => void} render */
export function keepingFocus(render) {
  const focused = document.activeElement;
  const wasInHelp = focused?.closest('#help');
  render();
  if (focused?.isConnected && !focused.matches(':disabled')) return;
  const heir =
    find('dialog[open] button') ??
    (wasInHelp ? find('#show-solution') : find('#moves button:enabled')) ??
    find('#stop:enabled') ??
    find('[data-go=forward]') ??
    find('#check');
  heir?.focus({ preventScroll: true });
}

/** Beside the editor a result needs the whole column. On a phone, folding would move the controls. */
export function foldStatement() {
  const [task, work] = [find('#task'), find('#work')];
  if (task?.offsetLeft !== work?.offsetLeft) task?.removeAttribute('open');
}

/** @param {import('../state/next.js').Part} part */
export function reveal(part) {
  if (part === 'exercise') return find('#exercises [aria-current=true]')?.focus();
  if (part !== 'refusal') foldStatement();
  if (part !== 'result') return find(`#${part}`)?.scrollIntoView({ block: 'nearest' });
  // Watch's controls are of use only with all that they control in sight.
  const forward = find('[data-go=forward]');
  find('#headline')?.scrollIntoView({ block: forward ? 'start' : 'nearest' });
  if (document.activeElement?.id === 'watch') forward?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event @param {Ui} ui */
export function onKey(event, { send }) {
  const target = /** @type {Element} */ (event.target);
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (event.isComposing || target.closest('dialog')) return;
  const isCheck = (ctrlKey || metaKey) && !target.closest('a');
  if (key === 'Enter' && (isCheck || target.id === 'input')) {
    event.preventDefault();
    if (!event.repeat) send({ type: 'start', action: isCheck ? 'check' : 'run' });
  }
  // The arrows step through Watch wherever they mean nothing else.
  const way = { ArrowLeft: 'back', ArrowRight: 'forward' }[key];
  const button = way && !target.closest('input, select, .cm-editor') && find(`[data-go=${way}]`);
  if (!button || ctrlKey || metaKey || altKey || shiftKey) return;
  event.preventDefault();
  button.click();
}
