// The grid on screen: a canvas the size of the view, which scrolls, zooms and takes clicks.
import {
  cornerFor,
  fromOnSmallScreen,
  heightFor,
  layoutGrid,
  MARGIN,
  MIN_PITCH,
  positionAt,
} from '../../../src/figure/drawing/grid/layout.js';
import { GridCanvas } from './grid-canvas.js';
import { askFor, roomOf } from './own-height.js';
import { isFirstClick, shareOf } from './pointer.js';
import { Scroller } from './scroller.js';

/** @import { Layout } from '../../../src/figure/drawing/grid/layout.js' */
/** @import { Palette } from '../../../src/figure/drawing/palette.js' */
/** @import { Grid } from '../../../src/figure/drawing/picture.js' */
/** @import { Settings } from '../../../src/figure/settings/declared.js' */
/** @import { FigureEvent } from '../../../src/figure/state/next.js' */
/** @import { Speaker } from '../../../src/text/speaker.js' */

/** @typedef {{ grid: Grid, settings: Settings, say: Speaker }} Shown */

export class GridView {
  node = Object.assign(document.createElement('div'), { className: 'picture grid', part: 'grid' });
  /** As last painted. @type {Layout | undefined} */
  layout;
  #spacer = document.createElement('div');
  #canvas = new GridCanvas();
  #scroller = new Scroller(this.node, this.#spacer, (moved) => this.#onScroll(moved));
  /** @type {Shown | undefined} */
  #shown;
  /** @type {Palette | undefined} */
  #palette;
  /** What the scroll bars were last set for. */
  #geometry = '';
  #seenLeft = 0;
  /** The `from` that the reader last scrolled to. @type {number | undefined} */
  #scrolledTo;
  #reported = '';
  #needsFocus = true;
  #send;

  /** @param {(event: FigureEvent) => void} send */
  constructor(send) {
    this.#send = send;
    this.node.append(this.#spacer);
    this.#spacer.append(this.#canvas.node);
    this.#canvas.node.addEventListener('click', (event) => {
      const { layout } = this;
      const { x, y } = shareOf(event, this.#canvas.node);
      const position = layout && positionAt(layout, x * layout.width, y * layout.height);
      if (typeof position === 'number' && isFirstClick(event))
        send({ type: 'act', action: ['pick', position] });
    });
    // Ctrl is also what a pinch on a trackpad sends.
    this.node.addEventListener(
      'wheel',
      (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        send({
          type: 'zoom',
          factor:
            1.01 ** -(Math.sign(event.deltaY) * Math.max(4, Math.min(Math.abs(event.deltaY), 20))),
        });
      },
      { passive: false },
    );
  }

  /** @param {Shown} shown */
  show(shown) {
    this.#shown = shown;
    return this.node;
  }

  /** The next painting scrolls to where the attributes say, even if they have not changed. */
  forgetPlace() {
    this.#geometry = '';
  }

  /** @param {Shown} shown */
  #measure({ grid: { last, noted }, settings: { columns, zoom } }) {
    const { clientWidth: width, clientHeight: height, scrollLeft: left } = this.node;
    return layoutGrid({
      last,
      noted,
      columns,
      zoom,
      width,
      height,
      left,
      topRow: this.#scroller.topRow,
    });
  }

  /** The cell that is nearest to the top left corner. @param {Layout} layout */
  #corner({ topRow, columns, columnsInView, cellWidth }) {
    const { scrollLeft, scrollWidth, clientWidth } = this.node;
    const atEnd = scrollLeft >= scrollWidth - clientWidth - 1;
    return {
      row: Math.round(topRow),
      column: atEnd ? columns - columnsInView : Math.round(scrollLeft / cellWidth),
    };
  }

  /** @param {boolean} movedDown */
  #onScroll(movedDown) {
    const moved = movedDown || this.node.scrollLeft !== this.#seenLeft;
    this.#seenLeft = this.node.scrollLeft;
    const from = this.#shown && this.#draw(this.#shown);
    if (!moved || from === undefined) return;
    this.#scrolledTo = from;
    if (from !== this.#shown?.settings.from) this.#send({ type: 'scrolled', from });
  }

  /** @param {Palette} palette */
  paint(palette) {
    const shown = this.#shown;
    this.#palette = palette;
    this.layout = undefined;
    if (!shown || this.node.clientWidth <= 2 * MARGIN) return this.forgetPlace();
    const { settings, grid } = shown;
    const room = roomOf(this.node);
    if (room) {
      const [{ last, noted }, { columns }] = [grid, settings];
      const width = this.node.clientWidth;
      askFor(this.node, heightFor({ last, noted, columns, width, height: room }));
    }
    const isForeign = room && settings.from !== this.#scrolledTo;
    /** @param {Layout} layout */
    const wanted = (layout) => {
      const from = isForeign ? fromOnSmallScreen(layout, settings, grid.selected) : settings.from;
      return cornerFor(layout, from, grid.selected);
    };
    this.#scroller.resize(this.#measure(shown));

    // While the reader scrolls she is between rows, and is left there.
    let layout = this.#measure(shown);
    const geometry = String([layout.rowHeight, layout.rows, layout.columns]);
    const isNew = geometry !== this.#geometry;
    this.#geometry = geometry;
    if (isNew || wanted(layout).row !== this.#corner(layout).row)
      this.#scroller.scrollTo(wanted(layout).row);
    // The rows in view decide the width of their labels.
    layout = this.#measure(shown);
    this.#spacer.style.width = `${Math.floor(layout.contentWidth)}px`;
    const { column } = wanted(layout);
    if (isNew || column !== this.#corner(layout).column)
      this.node.scrollLeft = column * layout.cellWidth;
    this.#seenLeft = this.node.scrollLeft;
    this.#draw(shown);
  }

  /** Gives the first position in view. @param {Shown} shown */
  #draw(shown) {
    const layout = this.#measure(shown);
    const { columns, rows, rowsInView, columnsInView, pitch } = layout;
    const palette = this.#palette;
    const magnification = this.node.getBoundingClientRect().width / this.node.offsetWidth;
    const painter = palette && { layout, palette, say: shown.say };
    if (!painter || !this.#canvas.paint(painter, shown.grid, Math.round(magnification * 4) / 4))
      return;
    this.layout = layout;

    const { row, column } = this.#corner(layout);
    // A page may let it scroll without the focus, through ::part(grid).
    if (!this.node.matches(':focus'))
      this.#needsFocus = getComputedStyle(this.node).overflowY === 'hidden';
    const viewport = {
      first: row * columns + column,
      rowsInView,
      columnsInView,
      smallest: pitch <= MIN_PITCH,
      held: (rows > rowsInView || columns > columnsInView) && this.#needsFocus,
    };
    // Later, since this may be in the middle of an update.
    if (JSON.stringify(viewport) !== this.#reported)
      queueMicrotask(() => this.#send({ type: 'measured', viewport }));
    this.#reported = JSON.stringify(viewport);
    return viewport.first;
  }
}
