// A place to drop files on, and a button that picks them instead.
import { html } from 'lit/html.js';

/** @param {DragEvent} event @param {boolean} isOver */
function highlight(event, isOver) {
  event.preventDefault();
  /** @type {Element} */ (event.currentTarget).classList.toggle('over', isOver);
}

/** @param {unknown} content @param {(dropped: DataTransfer) => void} onDrop */
export function dropZone(content, onDrop) {
  /** @param {DragEvent} event */
  function drop(event) {
    highlight(event, false);
    if (event.dataTransfer) onDrop(event.dataTransfer);
  }
  return html`<div class="drop" @drop=${drop}
    @dragover=${(/** @type {DragEvent} */ event) => highlight(event, true)}
    @dragleave=${(/** @type {DragEvent} */ event) => highlight(event, false)}>${content}</div>`;
}

/** @param {string} label @param {(files: File[]) => void} onPick @param {{ isFolder?: boolean }} [options] */
export function filePicker(label, onPick, { isFolder = false } = {}) {
  /** @param {{ target: HTMLInputElement }} event */
  function pick({ target }) {
    onPick([...(target.files ?? [])]);
    // So that the same file can be picked again.
    target.value = '';
  }
  /** @param {{ currentTarget: Element }} event */
  const open = ({ currentTarget }) =>
    /** @type {HTMLElement} */ (currentTarget.nextElementSibling).click();
  return html`<button type="button" @click=${open}>${label}</button>
    <input type="file" hidden multiple ?webkitdirectory=${isFolder} @change=${pick}>`;
}
