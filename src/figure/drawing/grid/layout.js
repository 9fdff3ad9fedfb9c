// Where the grid's cells are, in CSS pixels from the top left corner of the view. Scrolling is
// counted in rows, which stay exact where pixels would pass 2^53.
import { textWidth } from '../pen.js';

// Room for the rings and badges that overhang the outer cells.
export const MARGIN = 8;
export const MIN_PITCH = 2;
// Fewer than ten columns do not stretch their cells past this.
const MAX_FITTED_PITCH = 96;
// Cells shrink to this, and no further, to bring more rows into view.
const READABLE_PITCH = 30;
const ROWS_WANTED = 4;
// A grid that may choose its height shows this many rows whole, with cells that suit a finger.
const MOST_ROWS_WHOLE = 16;
const FINGER_PITCH = 36;
// The height of a row that has notes under its cells, in cells.
const NOTED_ROW = 1.45;
// The most that the site gives its grid.
const LARGE_WINDOW = { width: 760, height: 760 };
// Less of a row than this is an error of rounding.
const SLACK = 0.05;
const MIN_FONT = 9.5;
export const LABEL_FONT = 11;

/**
 * @typedef {object} Window
 * @property {number} last
 * @property {number} columns
 * @property {number} width
 * @property {number} height
 * @property {boolean} [noted]
 * @property {number} [zoom] 1 fits the columns to the width.
 * @property {number} [topRow] How far the grid is scrolled. It may be a fraction.
 * @property {number} [left]
 */

/** The side of a cell before zooming: the whole grid if that is readable, or else some rows.
 * @param {number} across @param {number} down @param {number} columns @param {number} rows */
function fittedPitch(across, down, columns, rows) {
  const widest = Math.min(across / columns, Math.max(across / 10, MAX_FITTED_PITCH));
  const whole = down / rows;
  return Math.min(
    widest,
    whole >= READABLE_PITCH ? whole : Math.max(READABLE_PITCH, down / ROWS_WANTED),
  );
}

/** The height that suits a grid: whole rows of about its window's height, or a short grid whole.
 * Zooming leaves it as it is. @param {Window} window */
export function heightFor({ last, columns, width, height, noted }) {
  const rows = Math.floor(last / columns) + 1;
  const inCells = rows * (noted ? NOTED_ROW : 1);
  const down = Math.max(height - 2 * MARGIN, rows > MOST_ROWS_WHOLE ? 1 : inCells * FINGER_PITCH);
  const pitch = fittedPitch(width - 2 * MARGIN, (down * rows) / inCells, columns, rows);
  const rowHeight = (Math.max(pitch, MIN_PITCH) * inCells) / rows;
  return Math.min(rows, Math.ceil(down / rowHeight - SLACK)) * rowHeight + 2 * MARGIN;
}

/** @param {Window} window */
export function layoutGrid({
  last,
  columns,
  width,
  height,
  noted,
  zoom = 1,
  topRow = 0,
  left = 0,
}) {
  const [across, down] = [width - 2 * MARGIN, Math.max(height - 2 * MARGIN, 1)];
  const rows = Math.floor(last / columns) + 1;
  const stretch = noted ? NOTED_ROW : 1;
  const pitch = Math.max(MIN_PITCH, fittedPitch(across, down / stretch, columns, rows) * zoom);
  // A whole number of rows fills the view, so that no cell is cropped at rest.
  const scrolls = rows * pitch * stretch > down + 1;
  const rowsInView = scrolls ? Math.max(1, Math.round(down / pitch / stretch)) : rows;
  const rowHeight = scrolls ? down / rowsInView : pitch * stretch;
  const cellHeight = noted ? Math.min(pitch, rowHeight / stretch) : rowHeight;
  const firstRow = Math.max(0, Math.floor(topRow + SLACK));
  const lastRow = Math.min(rows - 1, Math.ceil(topRow - SLACK) + rowsInView - 1);

  // Only the numbers in view decide this, so that a long grid still numbers its first cells.
  const largest = String(Math.min(last, Math.ceil(topRow + rowsInView) * columns - 1));
  const side = Math.min(pitch, cellHeight);
  const font = Math.min(
    (side * 0.8) / textWidth(largest, 1),
    Math.max(12, Math.min(side * 0.29, (side * 0.7) / textWidth(largest, 1))),
    side * 0.55,
  );
  const numbered = font >= MIN_FONT;
  const gutter = numbered ? 0 : textWidth(largest, LABEL_FONT * 1.25);
  // Row labels squeeze the cells rather than shrink them, which would move the rows.
  const cellWidth = Math.max(
    MIN_PITCH,
    Math.min(side, ((across - gutter) / columns) * Math.max(zoom, 1)),
  );

  const contentWidth = 2 * MARGIN + gutter + columns * cellWidth;
  const contentHeight = 2 * MARGIN + rows * rowHeight;
  const x = MARGIN + gutter - left;
  return {
    last,
    columns,
    width,
    height,
    rows,
    rowsInView,
    topRow,
    firstRow,
    lastRow,
    rowHeight,
    cellWidth,
    cellHeight,
    contentWidth,
    contentHeight,
    x,
    pitch,
    y: MARGIN,
    columnsInView: Math.max(1, Math.min(columns, Math.floor((across - gutter + 1) / cellWidth))),
    gap: cellWidth * 0.14,
    /** Lines thicken on a projector. */
    lineScale: Math.max(1, side / 70),
    /** Whether cells are too small for a shape or a gap. */
    tiny: cellWidth < 7,
    font: numbered ? font : 0,
    /** Where row labels end, or 0 if there are none. */
    labelsEnd: numbered ? 0 : x + left,
    firstColumn: Math.max(0, Math.floor(-x / cellWidth)),
    lastColumn: Math.min(columns - 1, Math.floor((width - x) / cellWidth)),
  };
}

/** @typedef {ReturnType<typeof layoutGrid>} Layout */

/**
 * The cell in the top left corner of the view. Without `from`, the grid scrolls to the selection,
 * with the rows that lead to it above.
 * @param {Pick<Layout, 'last' | 'columns' | 'rowsInView' | 'columnsInView'>} window
 * @param {number | null} from @param {number} selected
 */
export function cornerFor({ last, columns, rowsInView, columnsInView }, from, selected) {
  const at = from ?? selected;
  let [row, column] = [Math.floor(at / columns), at % columns];
  if (from === null) {
    row = row < rowsInView ? 0 : row - Math.floor(0.7 * rowsInView);
    column -= columnsInView - 1;
  }
  const lastRow = Math.floor(last / columns) + 1 - rowsInView;
  return {
    row: Math.max(0, Math.min(row, lastRow)),
    column: Math.max(0, Math.min(column, columns - columnsInView)),
  };
}

/** Whether a window that starts at `first` shows a position.
 * @param {Pick<Layout, 'columns' | 'rowsInView' | 'columnsInView'>} window
 * @param {number} first @param {number} position */
export function shows({ columns, rowsInView, columnsInView }, first, position) {
  const down = Math.floor(position / columns) - Math.floor(first / columns);
  const across = (position % columns) - (first % columns);
  return down >= 0 && down < rowsInView && across >= 0 && across < columnsInView;
}

/** A link's `from` may come from a large screen. It is dropped where that showed the selection,
 * and this window would not.
 * @param {Layout} layout @param {{ from: number | null, zoom: number }} place @param {number} selected */
export function fromOnSmallScreen(layout, { from, zoom }, selected) {
  if (from === null || shows(layout, from, selected)) return from;
  const large = layoutGrid({ last: layout.last, columns: layout.columns, zoom, ...LARGE_WINDOW });
  const { row, column } = cornerFor(large, from, selected);
  return shows(large, row * layout.columns + column, selected) ? null : from;
}

/** @param {Layout} layout @param {number} position */
export const centerOf = (
  { x, y, columns, cellWidth, cellHeight, rowHeight, topRow },
  position,
) => ({
  x: x + ((position % columns) + 0.5) * cellWidth,
  y: y + (Math.floor(position / columns) - topRow) * rowHeight + cellHeight / 2,
});

/** @param {Layout} layout @param {number} x @param {number} y */
export function positionAt(layout, x, y) {
  const column = Math.floor((x - layout.x) / layout.cellWidth);
  const whole = Math.floor(layout.topRow);
  const row = whole + Math.floor(layout.topRow - whole + (y - layout.y) / layout.rowHeight);
  const position = row * layout.columns + column;
  const inRow = x >= layout.labelsEnd && column >= 0 && column < layout.columns;
  const inside = inRow && row >= layout.firstRow && row <= layout.lastRow;
  return inside && position <= layout.last ? position : null;
}
