// An element that renders a lit-html template into its shadow root, once for any number of requests.
// It starts asleep: it renders when its turn comes, so that its text can be found and read aloud,
// but measures and paints nothing until it nears the screen or a script needs its picture.
// LitElement would need more than this undone: it loses its styles in another document, keeps
// attributes and properties in its own way, and renders while out of the page.
import { render } from 'lit/html.js';
import { adoptStyles } from './styles/index.js';
import { turnIn } from './turns.js';

// A server has no HTMLElement, and must still be able to import this.
const Base =
  globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

// How far beyond the screen, or a box that scrolls, an element wakes.
const NEAR = { rootMargin: '25%', scrollMargin: '25%' };

export class RenderingElement extends Base {
  #root = this.attachShadow({ mode: 'open' });
  /** @type {IntersectionObserver | undefined} */
  #lookout;
  /** @protected */
  isAwake = false;
  /** @protected */
  isUpdatePending = false;
  /** Resolves after the next rendering, even while long work goes on. */
  updateComplete = Promise.resolve();

  connectedCallback() {
    adoptStyles(this.#root);
  }

  disconnectedCallback() {
    this.#stopLookout();
  }

  /** @protected */
  requestUpdate() {
    if (this.isUpdatePending) return;
    this.isUpdatePending = true;
    const turn = this.isAwake ? Promise.resolve() : turnIn('ordinary');
    this.updateComplete = turn.then(() => this.updateNow());
  }

  /** From now on it is laid out and painted, wherever it is. @protected */
  wake() {
    if (this.isAwake) return;
    this.isAwake = true;
    this.#stopLookout();
    // It no longer waits for its turn.
    this.isUpdatePending = false;
    this.requestUpdate();
  }

  /** Does the update that is pending, if one is. @protected */
  updateNow() {
    if (!this.isUpdatePending) return;
    this.isUpdatePending = false;
    if (!this.isConnected) return;
    this.update((template) => {
      render(template, this.#root);
      adoptStyles(this.#root);
    }, this.#root);
    // No sooner, since elements that are still empty would all fit on the screen.
    if (!this.isAwake) this.#lookout ??= this.#startLookout();
  }

  #startLookout() {
    const lookout = new IntersectionObserver(async (entries) => {
      if (!entries.at(-1)?.isIntersecting) return;
      await turnIn('urgent');
      this.wake();
      this.updateNow();
    }, NEAR);
    lookout.observe(this);
    return lookout;
  }

  #stopLookout() {
    this.#lookout?.disconnect();
    this.#lookout = undefined;
  }

  /** @protected @param {(template: unknown) => void} _render @param {ShadowRoot} _root */
  update(_render, _root) {}
}
