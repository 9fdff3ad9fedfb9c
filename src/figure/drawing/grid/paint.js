// Draws the cells of a grid that are in view, with any pen.
import { textWidth } from '../pen.js';
import { bandColor, fillOf, inkOf, paintShape } from '../shapes.js';
import { centerOf, LABEL_FONT } from './layout.js';
import { paintMarks } from './paint-marks.js';

/** @import { Speaker } from '../../../text/speaker.js' */
/** @import { Palette } from '../palette.js' */
/** @import { Pen } from '../pen.js' */
/** @import { Grid, Look } from '../picture.js' */
/** @import { Layout } from './layout.js' */

/** @typedef {{ pen: Pen, layout: Layout, palette: Palette, say: Speaker }} Painter */

const LEAST_FONT = 8;

/** @param {Painter} painter @param {number} position @param {Look} look */
function paintCell({ pen, layout, palette }, position, look) {
  const { cellWidth, cellHeight, rowHeight, font, columns, gap, tiny } = layout;
  const { x, y } = centerOf(layout, position);
  if (tiny) return pen.box({ x, y }, cellWidth, rowHeight, 0, { fill: fillOf(look, palette) });
  paintShape(pen, { x, y }, cellWidth - gap, cellHeight - gap, look, palette, true);

  const color = inkOf(look, palette);
  const noteFont = (/** @type {number} */ most) =>
    Math.min(most, cellWidth / textWidth(`${look.note}`, 1.1));
  const under = rowHeight > cellHeight;
  if (look.note && under && cellWidth >= 22) {
    const size = noteFont(Math.min(15, (rowHeight - cellHeight) * 0.7));
    pen.text(
      look.note,
      { x, y: y + cellHeight / 2 + size * 0.75 },
      { size, color: look.outcome === 'unknown' ? palette.muted : palette.text },
    );
  }
  const inner = under ? undefined : look.note;
  if (font && inner && cellHeight >= 24) {
    const size = Math.max(font * 0.72, 8);
    pen.text(String(position), { x, y: y - size * 0.62 }, { size, color });
    pen.text(inner, { x, y: y + font * 0.44 }, { size: noteFont(font), color, bold: true });
  } else if (font) pen.text(String(position), { x, y }, { size: font, color });
  else {
    // Beside a row label, a cell says how far along the row it is.
    const text = inner ?? `+${position % columns}`;
    // Room for three characters, or short texts would show where long ones cannot.
    const size = Math.min(LABEL_FONT, (cellWidth - gap - 1) / textWidth(text.padEnd(3), 1));
    if (size >= LEAST_FONT && cellHeight > 16) pen.text(text, { x, y }, { size, color });
  }
}

/** Fills the cells from one position to another, a row at a time.
 * @param {Painter} painter @param {number} first @param {number} last @param {string} fill */
function paintRun({ pen, layout }, first, last, fill) {
  const { columns, cellWidth, rowHeight, tiny } = layout;
  for (let from = first; from <= last; from += columns - (from % columns)) {
    const count = Math.min(columns - (from % columns), last - from + 1);
    const { x, y } = centerOf(layout, from);
    // Rows overlap a little, or seams would show between them.
    pen.box(
      { x: x + ((count - 1) * cellWidth) / 2, y },
      count * cellWidth,
      rowHeight + 0.5,
      tiny ? 0 : 6,
      { fill },
    );
  }
}

/** @param {Painter} painter */
function paintRowLabels({ pen, layout, palette, say }) {
  const { labelsEnd, height, rowHeight, columns, firstRow, lastRow } = layout;
  if (layout.x < labelsEnd)
    pen.box({ x: labelsEnd / 2, y: height / 2 }, labelsEnd, height, 0, {
      fill: palette.background,
    });
  const every = [1, 2, 5].find((rows) => rows * rowHeight >= 18) ?? 10;
  for (let row = Math.ceil(firstRow / every) * every; row <= lastRow; row += every) {
    const at = { x: labelsEnd - 5, y: centerOf(layout, row * columns).y };
    pen.text(say.text(row * columns), at, { size: LABEL_FONT, color: palette.muted, align: 'end' });
  }
}

/** The first and last positions of the rows in view. @param {Layout} layout @returns {[number, number]} */
export const rangeOf = ({ columns, last, firstRow, lastRow }) => [
  firstRow * columns,
  Math.min(last, (lastRow + 1) * columns - 1),
];

/** @param {Layout} layout */
function positionsInView(layout) {
  const { columns, last, firstColumn, lastColumn } = layout;
  const [start, end] = rangeOf(layout);
  const positions = [];
  for (let row = start; row <= end; row += columns)
    for (let at = row + firstColumn; at <= Math.min(row + lastColumn, last); at++)
      positions.push(at);
  return positions;
}

/** All that the cells' picture depends on, for a screen to compare item by item.
 * @param {Omit<Painter, 'pen' | 'say'>} painter @param {Grid} grid @returns {unknown[]} */
export function factsOfCells({ layout, palette }, { band = [0, -1], table, look }) {
  const looks = table ? [table] : positionsInView(layout).flatMap((at) => Object.values(look(at)));
  return [...Object.values(layout), ...Object.values(palette), ...band, ...looks];
}

/** @param {Painter} painter @param {Grid} grid */
export function paintCells(painter, grid) {
  const { layout, palette } = painter;
  const [start, end] = rangeOf(layout);
  if (grid.band)
    paintRun(
      painter,
      Math.max(grid.band[0], start),
      Math.min(grid.band[1], end),
      bandColor(palette),
    );
  if (grid.table && layout.tiny) {
    // Tens of thousands of cells: fill the rows at once, then dot the losing positions.
    paintRun(painter, start, end, palette.winning);
    for (const position of grid.table.losingPositions(start, end))
      paintCell(painter, position, { outcome: 'losing' });
  } else for (const at of positionsInView(layout)) paintCell(painter, at, grid.look(at));
}

/** @param {Painter} painter @param {Grid} grid */
export function paintOverCells(painter, grid) {
  paintMarks(painter, grid, ...rangeOf(painter.layout));
  if (painter.layout.labelsEnd) paintRowLabels(painter);
}

/** @param {Painter} painter @param {Grid} grid */
export function paintGrid(painter, grid) {
  paintCells(painter, grid);
  paintOverCells(painter, grid);
}
