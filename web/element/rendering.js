// An element that renders a lit-html template into its shadow root, once for any number of requests.
// LitElement would need more than this undone: it loses its styles in another document, keeps
// attributes and properties in its own way, and renders while out of the page.
import { render } from 'lit/html.js';
import { adoptStyles } from './styles/index.js';

// A server has no HTMLElement, and must still be able to import this.
const Base =
  globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

export class RenderingElement extends Base {
  #root = this.attachShadow({ mode: 'open' });
  /** @protected */
  isUpdatePending = false;
  /** Resolves after the next rendering, even while long work goes on. */
  updateComplete = Promise.resolve();

  connectedCallback() {
    adoptStyles(this.#root);
  }

  /** @protected */
  requestUpdate() {
    if (this.isUpdatePending) return;
    this.isUpdatePending = true;
    this.updateComplete = Promise.resolve().then(() => {
      this.isUpdatePending = false;
      if (this.isConnected) this.update((template) => this.#render(template), this.#root);
    });
  }

  /** @param {unknown} template */
  #render(template) {
    render(template, this.#root);
    adoptStyles(this.#root);
  }

  /** @protected @param {(template: unknown) => void} _render @param {ShadowRoot} _root */
  update(_render, _root) {}
}
