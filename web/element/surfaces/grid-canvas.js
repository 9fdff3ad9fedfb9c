// The grid's pixels. Most keys and hovers move only the rings, so the cells under them
// are kept on a canvas of their own, and copied.
import {
  factsOfCells,
  paintCells,
  paintOverCells,
} from '../../../src/figure/drawing/grid/paint.js';
import { canvasPen } from './canvas-pen.js';

/** @import { Painter } from '../../../src/figure/drawing/grid/paint.js' */
/** @import { Grid } from '../../../src/figure/drawing/picture.js' */

export class GridCanvas {
  node = document.createElement('canvas');
  #cells = document.createElement('canvas');
  /** @type {unknown[]} */
  #facts = [];

  /** Gives whether it could. @param {Omit<Painter, 'pen'>} painter @param {Grid} grid
   * @param {number} magnification */
  paint(painter, grid, magnification) {
    const { width, height } = painter.layout;
    const pen = width && height && canvasPen(this.node, width, height, magnification);
    if (!pen) return false;
    const facts = [this.node.width, ...factsOfCells(painter, grid)];
    if (facts.length !== this.#facts.length || facts.some((fact, at) => fact !== this.#facts[at])) {
      const cellsPen = canvasPen(this.#cells, width, height, magnification);
      if (!cellsPen) return false;
      paintCells({ ...painter, pen: cellsPen }, grid);
      this.#facts = facts;
    }
    this.node.getContext('2d')?.drawImage(this.#cells, 0, 0, width, height);
    paintOverCells({ ...painter, pen }, grid);
    return true;
  }
}
