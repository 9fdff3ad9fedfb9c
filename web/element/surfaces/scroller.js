// Native scrolling, in rows, for content that may be taller than a browser allows.
import { MAX_SCROLL, rescale } from '../../../src/figure/drawing/grid/scroll-scale.js';

// A wheel or a finger moves less than this between events; a dragged scroll bar moves more.
const MAX_STEP = 1500;
const IDLE_MS = 200;

export class Scroller {
  /** The row at the top, with a fraction. */
  topRow = 0;
  #node;
  #spacer;
  #rowHeight = 1;
  #lastTopRow = 0;
  #seenScrollTop = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idle;

  /** @param {HTMLElement} node @param {HTMLElement} spacer Its one child.
   * @param {(moved: boolean) => void} onScroll Told whether the reader moved the rows. */
  constructor(node, spacer, onScroll) {
    this.#node = node;
    this.#spacer = spacer;
    node.addEventListener('scroll', () => {
      const moved = this.#follow();
      onScroll(moved !== 0);
      if (!moved) return;
      // Come to rest on a whole row, once that cannot stop a fling. This also rights a drifted bar.
      clearTimeout(this.#idle);
      this.#idle = setTimeout(() => {
        if (!node.clientHeight) return;
        this.scrollTo(moved > 0 ? Math.ceil(this.topRow - 0.1) : Math.floor(this.topRow + 0.1));
        onScroll(true);
      }, IDLE_MS);
    });
  }

  /** @param {import('../../../src/figure/drawing/grid/layout.js').Layout} layout */
  resize({ contentHeight, rowHeight, rows, rowsInView }) {
    this.#rowHeight = rowHeight;
    this.#lastTopRow = rows - rowsInView;
    this.#spacer.style.height = `${Math.floor(Math.min(contentHeight, MAX_SCROLL))}px`;
  }

  get #ranges() {
    const content = this.#lastTopRow * this.#rowHeight;
    return { content, bar: Math.min(content, MAX_SCROLL - this.#node.clientHeight) };
  }

  /** @param {number} row */
  #within(row) {
    return Math.max(0, Math.min(row, this.#lastTopRow));
  }

  /** @param {number} row */
  scrollTo(row) {
    clearTimeout(this.#idle);
    const { content, bar } = this.#ranges;
    this.topRow = this.#within(row);
    this.#node.scrollTop = rescale(this.topRow * this.#rowHeight, content, bar);
    this.#seenScrollTop = this.#node.scrollTop;
  }

  /** Gives how far the reader moved the bar. */
  #follow() {
    const { scrollTop, clientHeight } = this.#node;
    const moved = scrollTop - this.#seenScrollTop;
    if (!moved || !clientHeight) return 0;
    this.#seenScrollTop = scrollTop;
    const { content, bar } = this.#ranges;
    const atEnd = scrollTop >= bar - 2;
    const stepped = content > bar && Math.abs(moved) < MAX_STEP && scrollTop > 0 && !atEnd;
    const row = stepped
      ? this.topRow + moved / this.#rowHeight
      : rescale(scrollTop, bar, content) / this.#rowHeight;
    this.topRow = atEnd ? this.#lastTopRow : this.#within(row);
    return moved;
  }
}
