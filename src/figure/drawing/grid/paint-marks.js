// What is drawn over the cells: a ring on the selected pile, and rings and badges on marked ones.
import { paintPill, pillWidth } from '../shapes.js';
import { centerOf, MARGIN } from './layout.js';

/** @import { Ink } from '../pen.js' */
/** @import { Grid, Look, Mark } from '../picture.js' */
/** @import { Painter } from './paint.js' */

const BADGE_FONT = 9;
// A lower cell has no room for a badge clear of its number, or of a number and a note.
const LEAST_BADGED = { plain: 22, noted: 32 };

/** It has the shape of its cell, and lies in the gap around it.
 * @param {Painter} painter @param {number} position @param {Look} look @param {Ink & { width: number }} ink */
function paintRing({ pen, layout, palette }, position, { outcome }, ink) {
  const { cellWidth, cellHeight, gap, tiny, lineScale } = layout;
  const grown = tiny ? 4 : Math.min(0, 7 * lineScale - gap);
  const [width, height] = [cellWidth + grown, cellHeight + grown];
  const radius = Math.min(width, height) * (outcome === 'losing' ? 0.5 : 0.18);
  /** @param {Ink} ink */
  const ring = (ink) => pen.box(centerOf(layout, position), width, height, radius, ink);
  // A rim of the background sets a ring off from a cell of any colour.
  if (ink.width >= 2) ring({ stroke: palette.background, width: (ink.width + 2) * lineScale });
  ring({ ...ink, width: ink.width * lineScale });
}

/** It sits on the cell's top edge and is never wider than the cell, so it covers no number.
 * @param {Painter} painter @param {number} position @param {Look} look @param {Mark} mark */
function paintBadge({ pen, layout, palette }, position, { note }, { label, good }) {
  const { cellWidth, cellHeight, rowHeight } = layout;
  const least = LEAST_BADGED[note || rowHeight > cellHeight ? 'noted' : 'plain'];
  if (!label || Math.min(cellWidth, cellHeight) < least) return;
  const size = Math.max(BADGE_FONT, cellWidth * 0.19);
  const spare = cellWidth - pillWidth(label, size);
  if (spare < 0) return;
  const { x, y } = centerOf(layout, position);
  const half = (size + 5) / 2;
  // Notes take the lane above, so there it comes down as far as the cell's own number allows.
  const sunk = rowHeight > cellHeight ? Math.min(half, cellHeight * 0.3 - half) : half - MARGIN;
  const center = { x: x + spare / 2, y: y - cellHeight / 2 + Math.max(0, sunk) };
  paintPill(pen, center, label, size, good ? palette.accent : palette.muted);
}

/** @param {Painter} painter @param {Grid} grid @param {number} first @param {number} last In view. */
export function paintMarks(painter, { look, marksIn, selected }, first, last) {
  const { layout, palette } = painter;
  const marks = marksIn(first, last);
  const plain = { stroke: palette.muted, width: layout.tiny ? 1 : 1.5, dashed: !layout.tiny };
  const accent = { stroke: palette.accent, width: 3 };
  for (const [at, { good, ringless }] of marks)
    if (!ringless) paintRing(painter, at, look(at), good ? accent : plain);
  if (selected >= first && selected <= last)
    paintRing(painter, selected, look(selected), { stroke: palette.text, width: 2.5 });
  for (const [at, mark] of marks) paintBadge(painter, at, look(at), mark);
}
