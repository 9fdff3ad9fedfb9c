// The nodes that pictures are painted on. Views place them, and they paint once they have a size.

import { OverviewView } from '../modes/explore/overview-view.js';
import { DrawingView } from './drawing-view.js';
import { GridView } from './grid-view.js';

/** @import { Palette } from '../../../src/figure/drawing/palette.js' */
/** @import { FigureEvent } from '../../../src/figure/state/next.js' */

export class Surfaces {
  #observer;
  #frame = 0;

  /** @param {(event: FigureEvent) => void} send @param {() => void} onResize */
  constructor(send, onResize) {
    this.grid = new GridView(send);
    this.drawing = new DrawingView(send, 'picture', 'grid');
    this.strip = new DrawingView(send, 'strip', 'strip');
    this.overview = new OverviewView(send);
    for (const { node } of [this.grid, this.drawing]) {
      node.tabIndex = 0;
      node.setAttribute('role', 'application');
    }
    // Painting may set a height, which may not be done from inside the observer.
    this.#observer = new ResizeObserver(() => {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(onResize);
    });
  }

  get laidOut() {
    return [this.grid, this.drawing].some(({ node }) => node.clientWidth);
  }

  connect() {
    for (const { node } of [this.grid, this.drawing, this.strip]) this.#observer.observe(node);
  }

  disconnect() {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
    this.grid.forgetPlace();
  }

  /** @param {Palette} palette */
  paint(palette) {
    for (const surface of [this.grid, this.drawing, this.strip, this.overview])
      surface.paint(palette);
  }
}
