// The nodes that pictures are painted on. Views place them, and they paint once they have a size.
import { DrawingView } from './drawing-view.js';
import { GridView } from './grid-view.js';

/** @import { Palette } from '../../../src/figure/drawing/palette.js' */
/** @import { FigureEvent } from '../../../src/figure/state/next.js' */

/** @typedef {{ paint(palette: Palette): void }} Surface */

export class Surfaces {
  /** Those that modes have asked for, by class. @type {Map<unknown, Surface>} */
  #own = new Map();
  #paintedSizes = '';
  #send;
  #observer;
  #frame = 0;

  /** @param {(event: FigureEvent) => void} send @param {() => void} onResize */
  constructor(send, onResize) {
    this.grid = new GridView(send);
    this.drawing = new DrawingView(send, 'picture', 'grid');
    this.strip = new DrawingView(send, 'strip', 'strip');
    this.#send = send;
    for (const { node } of [this.grid, this.drawing]) {
      node.tabIndex = 0;
      node.setAttribute('role', 'application');
    }
    // Painting may set a height, which may not be done from inside the observer.
    this.#observer = new ResizeObserver(() => {
      cancelAnimationFrame(this.#frame);
      if (this.#sizes !== this.#paintedSizes) this.#frame = requestAnimationFrame(onResize);
    });
  }

  /** This figure's surface of a mode's own class, made when it is first asked for.
   * @template {Surface} Own @param {new (send: (event: FigureEvent) => void) => Own} Class */
  of(Class) {
    if (!this.#own.has(Class)) this.#own.set(Class, new Class(this.#send));
    return /** @type {Own} */ (this.#own.get(Class));
  }

  get #shared() {
    return [this.grid, this.drawing, this.strip];
  }

  get #sizes() {
    return this.#shared.map(({ node }) => [node.clientWidth, node.clientHeight]).join();
  }

  get laidOut() {
    return [this.grid, this.drawing].some(({ node }) => node.clientWidth);
  }

  disconnect() {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
    this.grid.forgetPlace();
  }

  /** @param {Palette} palette */
  paint(palette) {
    const widths = () => this.#shared.map(({ node }) => node.offsetWidth).join();
    const before = widths();
    for (const surface of this.#shared) surface.paint(palette);
    // A picture's height may bring or remove a scroll bar round it, and so change its width.
    if (widths() !== before) for (const surface of this.#shared) surface.paint(palette);
    for (const surface of this.#own.values()) surface.paint(palette);
    this.#paintedSizes = this.#sizes;
    for (const { node } of this.#shared) this.#observer.observe(node);
  }
}
