// Draws the piles. A stone that is gone leaves its outline, in the colour of who took it.
import { mix, playerColor } from '../../drawing/palette.js';
import { textWidth } from '../../drawing/pen.js';
import { pileName } from '../line.js';

/** @import { Point } from '../../drawing/pen.js' */
/** @import { Drawing, Easel, Size, Target } from '../../drawing/picture.js' */
/** @import { Move, Turn } from '../line.js' */

/**
 * @typedef {object} Board
 * @property {number[]} start
 * @property {number[]} piles
 * @property {Turn[]} turns
 * @property {Move | null} preview The stones that the mover's hand is on.
 * @property {number} chosen The pile that the next move takes from.
 *
 * @typedef {{ start: number, size: number, taking: number, mover: number, takerOf(stone: number): number }} Pile
 */

const MOST_DRAWN = 100;
const LARGEST_STONE = 72;
const HEAP_ROWS = 6;
const LABEL_HEIGHT = 22;

/** @param {Easel} easel @param {Point} center @param {number} side @param {string} color */
function paintStone({ pen }, { x, y }, side, color) {
  pen.box({ x, y }, side, side, side / 2, { fill: color });
  const shine = side * 0.3;
  pen.box({ x: x - side * 0.16, y: y - side * 0.18 }, shine, shine, shine / 2, {
    fill: mix('#ffffff', color, 0.3),
  });
}

/** @param {Easel['palette']} palette */
const stoneColor = ({ muted, background }) => mix(muted, background, 0.85);

/** In groups of five, so that they can be counted at a glance.
 * @param {Easel} easel @param {Point} center @param {Size} room @param {Pile} pile */
function paintStones(easel, center, room, { start, size, taking, mover, takerOf }) {
  const { pen, palette } = easel;
  const slots = Math.min(start, MOST_DRAWN);
  /** @param {number} column */
  const offsetOf = (column) => column + 0.4 * Math.floor(column / 5);
  const [{ columns, rows, pitch }] = [10, 5, 20, 15, 25]
    .map((most) => {
      const [columns, rows] = [Math.min(most, slots), Math.ceil(slots / most)];
      const pitch = Math.min(
        room.width / (offsetOf(columns - 1) + 1),
        room.height / rows,
        LARGEST_STONE,
      );
      // Rows of ten or five are easier to count, and so are worth smaller stones.
      return { columns, rows, pitch, merit: pitch * (most > 10 ? 0.8 : 1) };
    })
    .sort((a, b) => b.merit - a.merit);
  /** @type {Target[]} */
  const targets = [];
  for (let stone = 0; stone < slots; stone++) {
    const at = {
      x: center.x + (offsetOf(stone % columns) - offsetOf(columns - 1) / 2) * pitch,
      y: center.y + (Math.floor(stone / columns) - (rows - 1) / 2) * pitch,
    };
    const side = pitch * 0.84;
    // A click takes the stones from there to the end.
    targets.push({ ...at, reach: pitch / 2, action: ['pick', stone] });
    if (stone >= size)
      pen.box(at, side * 0.8, side * 0.8, side * 0.4, {
        stroke: playerColor(palette, takerOf(stone)),
        dashed: pitch > 20,
      });
    else
      paintStone(
        easel,
        at,
        side,
        stone >= size - taking ? playerColor(palette, mover) : stoneColor(palette),
      );
  }
  return targets;
}

/** Too many to count: a heap, its number, and a bar of how much is left.
 * @param {Easel} easel @param {Point} center @param {Size} room @param {Pile} pile */
function paintHeap(easel, { x, y }, room, { start, size, taking, mover }) {
  const { pen, palette, say } = easel;
  const count = say.text(size);
  const font = Math.min(room.height * 0.2, room.width / textWidth(count, 1.1), 40);
  const pitch = Math.min((room.height * 0.55) / HEAP_ROWS, room.width / HEAP_ROWS, 40);
  const base = y + (HEAP_ROWS * pitch * 0.87 - 2.2 * font) / 2;
  for (let row = 0; row < HEAP_ROWS; row++)
    for (let stone = 0; stone <= row; stone++) {
      const at = {
        x: x + (stone - row / 2) * pitch,
        y: base - (HEAP_ROWS - row - 0.5) * pitch * 0.87,
      };
      paintStone(easel, at, pitch * 0.96, stoneColor(palette));
    }
  pen.text(count, { x, y: base + font * 0.9 }, { size: font, color: palette.text, bold: true });
  const width = Math.min(room.width, 480);
  const fills = [palette.line, playerColor(palette, mover), stoneColor(palette)];
  [start, size, size - taking].forEach((stones, at) => {
    const length = (width * stones) / start;
    pen.box({ x: x - (width - length) / 2, y: base + font * 1.9 }, length, font * 0.3, 2, {
      fill: fills[at],
    });
  });
  return [];
}

/** @param {Board} board @returns {Drawing} */
export const stonesDrawing =
  ({ start, piles, turns, preview, chosen }) =>
  (easel) => {
    const { pen, room, palette, say } = easel;
    const several = piles.length > 1;
    const rows = Math.max(1, Math.round(Math.sqrt((piles.length * room.height) / room.width)));
    const across = Math.ceil(piles.length / rows);
    const [width, height] = [room.width / across, room.height / Math.ceil(piles.length / across)];
    const mover = turns.length % 2;
    const targets = piles.flatMap((size, pile) => {
      const [x, y] = [((pile % across) + 0.5) * width, (Math.floor(pile / across) + 0.5) * height];
      const label = several ? Math.min(LABEL_HEIGHT, height / 3) : 0;
      if (several) {
        const ink =
          pile === chosen
            ? { stroke: playerColor(palette, mover), width: 2 }
            : { stroke: palette.line };
        pen.box({ x, y }, width - 6, height - 6, 8, ink);
        const text = `${pileName(pile)}: ${say.text(size)}`;
        const font = Math.min(label * 0.65, (width - 10) / textWidth(text, 1));
        pen.text(
          text,
          { x, y: y - height / 2 + 4 + label / 2 },
          { size: font, color: palette.text, bold: true },
        );
      }
      const paint = size > MOST_DRAWN ? paintHeap : paintStones;
      const stones = paint(
        easel,
        { x, y: y + label / 2 },
        { width: Math.max(width - 16, 4), height: Math.max(height - label - 12, 4) },
        {
          start: start[pile],
          size,
          mover,
          taking: preview?.pile === pile ? preview.take : 0,
          takerOf: (stone) =>
            turns.findIndex((turn) => turn.pile === pile && turn.left <= stone) % 2,
        },
      );
      /** @type {Target} */
      const whole = { x, y, reach: Math.max(width, height), action: ['choose', pile] };
      return several ? whole : stones;
    });
    return { ...room, targets };
  };
