// What is drawn over the cells: the selection, and its moves as rings, badges and arrows.
import { playerColor } from '../palette.js';
import { paintPill, pillWidth } from '../shapes.js';
import { centerOf, MARGIN } from './layout.js';

/** @import { Ink } from '../pen.js' */
/** @import { Arrow, Grid, Look, Mark } from '../picture.js' */
/** @import { Painter } from './paint.js' */

/** @param {Painter} painter @param {number} position @param {Ink & { width: number }} ink */
function paintRing({ pen, layout, palette }, position, ink) {
  const { cellWidth, cellHeight, gap, tiny, lineScale } = layout;
  const grown = tiny ? 4 : -gap / 3;
  /** @param {Ink} ink */
  const ring = (ink) =>
    pen.box(
      centerOf(layout, position),
      cellWidth + grown,
      cellHeight + grown,
      cellWidth * 0.16,
      ink,
    );
  // A rim of the background sets a ring off from a cell of any colour.
  if (ink.width > 2) ring({ stroke: palette.background, width: (ink.width + 3) * lineScale });
  ring({ ...ink, width: ink.width * lineScale });
}

/** @typedef {{ x: number, y: number, text: string, size: number, color: string }} Badge */

const BADGE_FONT = 9;
// A lower cell has no room for a badge clear of its number, or of a number and a note.
const LEAST_BADGED = { plain: 22, noted: 32 };

/** Each is kept whole at either side of the view, and left out if it would cover an earlier one.
 * @param {Painter} painter @param {Badge[]} badges */
function paintBadges({ pen, layout }, badges) {
  /** @type {{ x: number, y: number, half: number }[]} */
  const painted = [];
  for (const { text, size, color, y, ...wanted } of badges) {
    const half = pillWidth(text, size) / 2;
    const x = Math.max(layout.labelsEnd + half, Math.min(wanted.x, layout.width - half));
    if (
      painted.some(
        (other) => Math.abs(other.y - y) < size + 5 && Math.abs(other.x - x) < other.half + half,
      )
    )
      continue;
    painted.push({ x, y, half });
    paintPill(pen, { x, y }, text, size, color);
  }
}

/** It sits on the cell's top edge, in the lane between two rows of numbers.
 * @param {Painter} painter @param {number} position @param {Mark} mark @param {Look} look
 * @returns {Badge[]} */
function badgeOf({ layout, palette }, position, { label, good }, { note }) {
  const { cellWidth, cellHeight, rowHeight } = layout;
  const size = Math.max(BADGE_FONT, cellWidth * 0.19);
  const width = pillWidth(label, size);
  const { x, y } = centerOf(layout, position);
  const crowded =
    Math.min(cellWidth, cellHeight) <
      LEAST_BADGED[note || rowHeight > cellHeight ? 'noted' : 'plain'] ||
    (width > cellWidth + 10 && !good);
  if (!label || crowded || x < 0 || x > layout.width || y < 0 || y > layout.height) return [];
  const half = (size + 5) / 2;
  // Notes take the lane above, so there it comes down as far as the cell's own number allows.
  const sunk = rowHeight > cellHeight ? Math.min(half, cellHeight * 0.3 - half) : half - MARGIN;
  return [
    {
      x: x + Math.max(0, cellWidth - width) / 2,
      y: y - cellHeight / 2 + Math.max(0, sunk),
      text: label,
      size,
      color: good ? palette.accent : palette.muted,
    },
  ];
}

/** Runs along the gaps between cells, so that it hides no number.
 * @param {Painter} painter @param {Arrow} arrow @returns {Badge[]} For an end that is out of view. */
function paintArrow(painter, { from, to, good, player }) {
  const { pen, layout, palette, say } = painter;
  const { cellWidth, cellHeight, rowHeight, height, lineScale } = layout;
  const [start, end] = [centerOf(layout, from), centerOf(layout, to)];
  /** An end may be billions of pixels away. @param {number} y */
  const near = (y) => Math.max(-2 * rowHeight, Math.min(y, height + 2 * rowHeight));
  const [startsInView, endsInView] = [start, end].map(({ y }) => y > 0 && y < height);
  if (!startsInView && !endsInView) return [];
  const fromBelow = end.y <= start.y ? 1 : -1;
  const laneX = start.x + (end.x > start.x ? cellWidth : -cellWidth) / 2;
  // The second player's lane lies beside the first's, so that a reply does not hide a move.
  const laneY = near(end.y) + fromBelow * (cellHeight / 2 + (player ? 2 : 0));
  const head = Math.max(4, Math.min(cellHeight * 0.3 - 3, 15 * lineScale));
  const color =
    player === undefined ? palette[good ? 'accent' : 'muted'] : playerColor(palette, player);

  // Within a row or two there is no need for a side lane: leave straight from the cell's edge.
  const direct = Math.abs(end.y - start.y) < 1.5 * cellHeight - (rowHeight - cellHeight);
  const origin = direct
    ? { x: start.x, y: laneY + Math.sign(start.y - laneY) * head * 0.55 }
    : { x: laneX + (Math.sign(start.x - laneX) * layout.gap) / 2, y: near(start.y) };
  const turn = direct
    ? [{ x: start.x, y: laneY }]
    : [origin.y, laneY].map((y) => ({ x: laneX, y }));
  // An outline in the background's colour sets the head off from a losing cell.
  const solid = { fill: color, stroke: palette.background, width: 1.5 };
  const base = { x: end.x, y: laneY + fromBelow };
  const tip = { x: end.x, y: laneY - fromBelow * head };
  pen.path(
    [base, { ...base, x: end.x - head * 0.7 }, tip, { ...base, x: end.x + head * 0.7 }, base],
    solid,
  );
  pen.path([origin, ...turn, { x: end.x, y: laneY }], { stroke: color, width: 2.5 * lineScale });
  const dot = Math.min(head * 0.55, 6 * lineScale);
  pen.box(origin, dot, dot, dot / 2, { fill: color });
  if (endsInView) return [];
  const [sign, way, edge] = to < from ? ['−', '↑', MARGIN] : ['+', '↓', height - MARGIN];
  const text = `${way} ${say.text(to)} (${sign}${say.text(Math.abs(from - to))})`;
  return [{ x: laneX, y: edge, text, size: BADGE_FONT + 1, color }];
}

/** @param {Painter} painter @param {Grid} grid @param {number} first @param {number} last In view. */
export function paintMoves(painter, { look, marksIn, selected, arrows }, first, last) {
  const { layout, palette } = painter;
  const marks = marksIn(first, last);
  const plain = { stroke: palette.muted, width: layout.tiny ? 1 : 1.5, dashed: !layout.tiny };
  for (const [position, { good, ringless }] of marks)
    if (!ringless)
      paintRing(painter, position, good ? { stroke: palette.accent, width: 2.5 } : plain);
  if (selected >= first && selected <= last)
    paintRing(painter, selected, { stroke: palette.text, width: 3 });
  const farEnds = arrows.flatMap((arrow) => paintArrow(painter, arrow));
  const goodFirst = [...marks].sort(([, a], [, b]) => Number(b.good ?? 0) - Number(a.good ?? 0));
  paintBadges(painter, [
    ...farEnds,
    ...goodFirst.flatMap(([position, mark]) => badgeOf(painter, position, mark, look(position))),
  ]);
}
