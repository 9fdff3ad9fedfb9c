// Draws the piles. A stone that is gone leaves a hollow, in the colour of who took it.
import { inkOn, mix, playerColor } from '../../drawing/palette.js';
import { textWidth } from '../../drawing/pen.js';
import { paintHollow, paintStone, stoneColor } from '../../drawing/stone.js';
import { pileName } from '../line.js';
import { layoutTrays, MOST_DRAWN } from './trays.js';

/** @import { Drawing, Easel, Target } from '../../drawing/picture.js' */
/** @import { Move, Turn } from '../line.js' */
/** @import { Layout, Tray } from './trays.js' */

/**
 * @typedef {object} Board
 * @property {number[]} start
 * @property {number[]} piles
 * @property {Turn[]} turns
 * @property {Move | null} preview The stones that the mover's hand is on.
 * @property {number} chosen The pile that the next move takes from.
 */

const STONE = 0.82;
const HEAP_ROWS = 6;
const ROW_IN_HEAP = 0.75;
const TRAY_GAP = 5;
const TARGET_SPACING = 24;

/** @param {Board} board @param {number} pile */
const takingFrom = ({ preview }, pile) => (preview?.pile === pile ? preview.take : 0);

/** @param {Easel} easel @param {Board} board @param {Layout} layout @param {number} pile */
function paintStones(easel, board, { pitch, trays }, pile) {
  const { piles, turns } = board;
  const [size, side] = [piles[pile], pitch * STONE];
  const hand = playerColor(easel.palette, turns.length % 2);
  trays[pile].slots.forEach((at, stone) => {
    const isHeld = stone >= size - takingFrom(board, pile);
    if (stone >= size) paintHollow(easel, at, side, turns, pile, stone);
    else paintStone(easel, at, side, isHeld ? hand : stoneColor(easel.palette));
  });
}

/** Too many to count: a heap, its number unless the heading has that, and a bar of how much is left.
 * @param {Easel} easel @param {Board} board @param {Layout} layout @param {number} pile */
function paintHeap(easel, board, { pitch, heading, trays }, pile) {
  const { pen, palette, say } = easel;
  const { x, y, ...tray } = trays[pile];
  const [start, size] = [board.start[pile], board.piles[pile]];
  const [width, height] = [
    Math.min(tray.width * 0.8, 480),
    (tray.height - heading - 2 * TRAY_GAP) * 0.9,
  ];
  const count = say.text(size);
  const font = heading ? 0 : Math.min(height * 0.2, tray.width / textWidth(count, 1.1), 40);
  const bar = Math.min(height * 0.06, 10);
  const [rise, foot] = [pitch * ROW_IN_HEAP, 1.5 * font + 2 * bar];
  const rows = Math.floor(Math.min((height - foot) / rise, width / pitch, HEAP_ROWS));
  const base = y + (heading + rows * rise - foot) / 2;
  if (board.turns.at(-1)?.pile === pile)
    paintHollow(easel, { x, y: base - (rows - 0.5) * rise }, pitch / 2, board.turns, pile, size);
  for (let row = 0; row < rows; row++)
    for (let stone = 0; stone <= row; stone++) {
      const at = { x: x + (stone - row / 2) * pitch * 0.86, y: base - (rows - row - 0.5) * rise };
      paintStone(easel, at, pitch * STONE, stoneColor(palette));
    }
  if (font)
    pen.text(count, { x, y: base + font * 0.9 }, { size: font, color: palette.text, bold: true });
  const fills = [palette.line, playerColor(palette, board.turns.length % 2), stoneColor(palette)];
  [start, size, size - takingFrom(board, pile)].forEach((stones, at) => {
    const length = (width * stones) / start;
    pen.box({ x: x - (width - length) / 2, y: base + foot - bar / 2 }, length, bar, 2, {
      fill: fills[at],
    });
  });
}

/** The chosen pile is lit in the mover's colour.
 * @param {Easel} easel @param {Board} board @param {Layout} layout @param {number} pile */
function paintTray({ pen, palette, say }, { piles, turns, chosen }, { heading, trays }, pile) {
  const { x, y, ...tray } = trays[pile];
  const [width, height] = [tray.width - TRAY_GAP, tray.height - TRAY_GAP];
  const hand = playerColor(palette, turns.length % 2);
  const lit = { fill: mix(hand, palette.background, 0.07), stroke: hand, width: 2 };
  const radius = heading / 3;
  pen.box({ x, y }, width, height, radius, pile === chosen ? lit : { stroke: palette.line });
  const title = { x, y: y - (height - heading) / 2 };
  if (pile === chosen) pen.box(title, width, heading, radius, { fill: hand });
  const text = `${pileName(pile)}: ${say.text(piles[pile])}`;
  const size = Math.min(heading * 0.62, width / textWidth(text, 1.1));
  pen.text(text, title, { size, color: pile === chosen ? inkOn(hand) : palette.text, bold: true });
}

/** A click goes to the nearest target, so trays of unequal size are each tiled with them.
 * @param {Tray} tray @param {number} pile @returns {Target[]} */
function targetsOver({ x, y, width, height }, pile) {
  /** @param {number} length */
  const spread = (length) => {
    const count = Math.ceil(length / TARGET_SPACING);
    return Array.from({ length: count }, (_, at) => ((at + 0.5) / count - 0.5) * length);
  };
  return spread(width).flatMap((dx) =>
    spread(height).map((dy) => ({
      x: x + dx,
      y: y + dy,
      reach: TARGET_SPACING,
      action: ['choose', pile],
    })),
  );
}

/** Among several piles a press only ever chooses one. In a lone pile it takes the stones from there on.
 * @param {Board} board @param {Layout} layout @returns {Target[]} */
function targetsOf({ piles }, { pitch, trays }) {
  if (piles.length > 1) return trays.flatMap(targetsOver);
  const stones = trays[0].slots.slice(0, piles[0] > MOST_DRAWN ? 0 : piles[0]);
  return stones.map((at, stone) => ({ ...at, reach: pitch / 2, action: ['pick', stone] }));
}

/** @param {Board} board @returns {Drawing} */
export const stonesDrawing = (board) => (easel) => {
  const layout = layoutTrays(board.start, easel.room);
  board.piles.forEach((size, pile) => {
    if (board.piles.length > 1) paintTray(easel, board, layout, pile);
    (size > MOST_DRAWN ? paintHeap : paintStones)(easel, board, layout, pile);
  });
  return { width: easel.room.width, height: layout.height, targets: targetsOf(board, layout) };
};
