// A drawing on screen, as SVG: it fills its box, which grows or scrolls if it needs more, and takes clicks.
import { FONT_FAMILY, ShapePen } from '../../../src/figure/drawing/pen.js';
import { askFor, roomOf } from './own-height.js';
import { isFirstClick, shareOf } from './pointer.js';
import { svgNode } from './svg-node.js';

/** @import { Palette } from '../../../src/figure/drawing/palette.js' */
/** @import { Drawing } from '../../../src/figure/drawing/picture.js' */
/** @import { FigureEvent } from '../../../src/figure/state/next.js' */
/** @import { Speaker } from '../../../src/text/speaker.js' */

/** @typedef {ReturnType<Drawing> & { shapes: ShapePen['shapes'] }} Drawn */

const SCROLL_BAR = 16;
// Past this, the page would be all drawing, so it scrolls in its box.
const TALLEST = 2000;
// How much of what surrounds the focus is brought into view with it.
const CONTEXT = 90;

export class DrawingView {
  node = document.createElement('div');
  /** @type {{ drawing: Drawing, say: Speaker } | undefined} */
  #shown;
  /** @type {ReturnType<Drawing> | undefined} */
  #drawn;
  #revealed = '';
  /** The shapes on screen, as text. @type {string[]} */
  #shapes = [];

  /** @param {(event: FigureEvent) => void} send @param {string} className @param {string} part */
  constructor(send, className, part) {
    Object.assign(this.node, { className, part });
    this.node.addEventListener('click', (event) => {
      const action = this.#actionUnder(event);
      if (action && isFirstClick(event)) send({ type: 'act', action });
    });
    this.node.addEventListener('pointermove', (event) => {
      this.node.style.cursor = this.#actionUnder(event) ? 'pointer' : '';
    });
  }

  /** @param {Drawing} drawing @param {Speaker} say */
  show(drawing, say) {
    this.#shown = { drawing, say };
    return this.node;
  }

  /** @param {MouseEvent} event */
  #actionUnder(event) {
    if (!this.#drawn) return;
    const { width, height, targets = [] } = this.#drawn;
    const { x, y } = shareOf(event, this.node.children[0]);
    const [nearest] = targets
      .map((target) => ({
        ...target,
        distance: Math.hypot(target.x - x * width, target.y - y * height),
      }))
      .filter(({ distance, reach }) => distance <= reach)
      .sort((a, b) => a.distance - b.distance);
    return nearest?.action;
  }

  /** Draws to suit the box, and sizes the box to suit the drawing where it may.
   * @param {(width: number, height: number) => Drawn} draw */
  #fit(draw) {
    const { node } = this;
    // A side that is rounded up would bring a scroll bar.
    const [width, room] = [node.offsetWidth - 1, roomOf(node)];
    if (room) {
      const drawn = draw(width, room);
      const took = Math.ceil(drawn.height) + (drawn.width > width + 1 ? SCROLL_BAR : 0);
      askFor(node, took > TALLEST ? room : took);
      if (node.offsetHeight === took) return drawn;
    }
    const height = node.offsetHeight - 1;
    if (height < 0) return;
    const drawn = draw(width, height);
    const fits = drawn.width <= width + 1 && drawn.height <= height + 1;
    return fits ? drawn : draw(width + 1 - SCROLL_BAR, height + 1 - SCROLL_BAR);
  }

  /** Shapes that were not there before get the class `fresh`, which a mode may fade in.
   * @param {Drawn} drawn */
  #replace({ width, height, shapes }) {
    const texts = shapes.map((shape) => JSON.stringify(shape));
    const isResized = width !== this.#drawn?.width;
    if (!isResized && height === this.#drawn?.height && `${texts}` === `${this.#shapes}`) return;
    const attributes = {
      width,
      height,
      'font-family': FONT_FAMILY,
      'stroke-linejoin': 'round',
      'aria-hidden': 'true',
    };
    const svg = svgNode({ tag: 'svg', attributes, content: shapes });
    const known = new Set(isResized ? texts : this.#shapes);
    for (const [at, child] of [...svg.children].entries())
      if (!known.has(texts[at])) child.classList.add('fresh');
    this.node.replaceChildren(svg);
    this.#shapes = texts;
  }

  /** @param {Palette} palette */
  paint(palette) {
    const { node } = this;
    if (!this.#shown || !node.offsetWidth) return;
    const { drawing, say } = this.#shown;
    const drawn = this.#fit((width, height) => {
      const pen = new ShapePen();
      return { ...drawing({ pen, room: { width, height }, palette, say }), shapes: pen.shapes };
    });
    if (!drawn) return;
    const { offsetWidth, offsetHeight } = node;
    const { focus } = drawn;
    this.#replace(drawn);
    this.#drawn = drawn;

    const place = JSON.stringify([focus, offsetWidth, offsetHeight]);
    if (focus && place !== this.#revealed) {
      /** @param {number} scrolled @param {number} at @param {number} side */
      const near = (scrolled, at, side) => {
        const context = Math.min(CONTEXT, side / 2);
        return Math.min(at - context, Math.max(scrolled, at + context - side));
      };
      node.scrollTo(
        near(node.scrollLeft, focus.x, node.clientWidth),
        near(node.scrollTop, focus.y, node.clientHeight),
      );
    }
    this.#revealed = place;
  }
}
