// The whole range at a glance. A click jumps there.
import { channelsOf } from '../../../../src/figure/drawing/palette.js';
import { shareOf } from '../../surfaces/pointer.js';

/** @import { Palette } from '../../../../src/figure/drawing/palette.js' */
/** @import { Overview } from '../../../../src/figure/modes/explore/overview.js' */
/** @import { FigureEvent } from '../../../../src/figure/state/next.js' */

export class OverviewView {
  node = document.createElement('canvas');
  /** @type {Overview | undefined} */
  #overview;
  #paintedIn = '';

  /** @param {(event: FigureEvent) => void} send */
  constructor(send) {
    this.node.addEventListener('click', (event) => {
      const { x, y } = shareOf(event, this.node);
      send({ type: 'act', action: ['pick', this.#overview?.positionAt(x, y)] });
    });
  }

  /** @param {Overview} overview */
  show(overview) {
    if (overview !== this.#overview) this.#paintedIn = '';
    this.#overview = overview;
    return this.node;
  }

  /** @param {Palette} palette */
  paint({ losing }) {
    if (!this.#overview || this.#paintedIn === losing) return;
    this.#paintedIn = losing;
    const { width, height, strengths } = this.#overview;
    const image = new ImageData(width, height);
    const { data } = image;
    const [red, green, blue] = channelsOf(losing);
    for (let at = 0; at < data.length; at += 4) {
      data[at] = red;
      data[at + 1] = green;
      data[at + 2] = blue;
      data[at + 3] = 255 * strengths[at / 4];
    }
    Object.assign(this.node, { width, height });
    this.node.getContext('2d')?.putImageData(image, 0, 0);
  }
}
