// The samples of a legend on screen. They are drawn with the pen that draws a download's.
import { SAMPLE } from '../../../src/figure/drawing/legend.js';
import { ShapePen } from '../../../src/figure/drawing/pen.js';
import { svgNode } from './svg-node.js';

/** @import { Entry } from '../../../src/figure/drawing/legend.js' */

const CENTER = { x: SAMPLE.width / 2, y: SAMPLE.height / 2 };
const FRAME = { viewBox: `0 0 ${SAMPLE.width} ${SAMPLE.height}`, 'aria-hidden': 'true' };

export class LegendSamples {
  /** @type {Map<string, { node: HTMLElement, paint: Entry['paint'], colors?: string }>} */
  #samples = new Map();

  /** @param {Entry} entry */
  show({ name, paint }) {
    const sample = this.#samples.get(name) ?? { node: document.createElement('i'), paint };
    this.#samples.set(name, sample);
    return sample.node;
  }

  /** @param {import('../../../src/figure/drawing/palette.js').Palette} palette */
  paint(palette) {
    const colors = Object.values(palette).join();
    for (const sample of this.#samples.values()) {
      if (sample.colors === colors) continue;
      const pen = new ShapePen();
      sample.paint(pen, CENTER, palette);
      sample.node.replaceChildren(svgNode({ tag: 'svg', attributes: FRAME, content: pen.shapes }));
      sample.colors = colors;
    }
  }
}
