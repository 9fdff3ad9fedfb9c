// Each pile as a row: its name, and its stones or, if they are too many, a bar.

import { digitOf, placesOf, widthInBinary } from '../../drawing/columns.js';
import { inkOn, mix, playerColor } from '../../drawing/palette.js';
import { paintDisc, paintHollow, paintStone, stoneColor } from '../../drawing/stone.js';
import { pileName } from '../line.js';

/** @import { Point } from '../../drawing/pen.js' */
/** @import { Easel, Size, Target } from '../../drawing/picture.js' */
/** @import { Move, Turn } from '../line.js' */

/**
 * @typedef {object} Board
 * @property {number[]} start
 * @property {number[]} piles
 * @property {Turn[]} turns
 * @property {Move | null} marked
 * @property {number} chosen The pile that a typed move takes from, or -1.
 * @property {boolean} inBinary The stones are grouped by their number's binary digits.
 *
 * @typedef {{ across: number, pitch: number, width: number, heights: number[] }} Layout
 */

export const MOST_DRAWN = 64;
const [LEAST_PITCH, MOST_PITCH] = [22, 36];
const [NAME_WIDTH, NAME_SIDE, ROW_GAP, BAR] = [32, 22, 10, 12];
const STONE = 0.7;
const WORTH_OF_FEWER_LINES = 1.45;

/** Places for the stones at the start, so that none moves. @param {Board} board @param {number} pile */
const slotsIn = ({ start, piles }, pile) =>
  [start[pile], piles[pile]].find((size) => size <= MOST_DRAWN) ?? 0;

/** Stones as large as fit, but never too small to press. @param {Board} board @param {Size} room
 * @returns {Layout} */
export function layoutHeaps(board, room) {
  const counts = board.piles.map((_, pile) => Math.max(1, slotsIn(board, pile)));
  const width = room.width - NAME_WIDTH;
  const layouts = (board.inBinary ? [32, 16, 8, 4] : [30, 20, 15, 10, 5]).map((most) => {
    const across = Math.min(most, Math.max(...counts));
    const lines = counts.map((count) => Math.ceil(count / across));
    const down = (room.height - counts.length * ROW_GAP) / lines.reduce((a, b) => a + b);
    const pitch = Math.min(width / across, Math.max(down, LEAST_PITCH), MOST_PITCH);
    const heights = lines.map((count) => Math.max(count * pitch, NAME_SIDE) + ROW_GAP);
    return { across, pitch, width, heights };
  });
  const pressable = layouts.filter(({ pitch }) => pitch >= LEAST_PITCH);
  return (pressable.length ? pressable : layouts).reduce((best, layout) =>
    layout.pitch > best.pitch * WORTH_OF_FEWER_LINES ? layout : best,
  );
}

/** @param {Easel} easel @param {number} size @param {Layout} layout @param {(stone: number) => Point} at */
function paintGroups({ pen, palette }, size, { across, pitch }, at) {
  const ink = { fill: mix(palette.line, palette.background, 0.4), stroke: palette.line };
  let first = 0;
  for (const place of placesOf({ count: widthInBinary(size) })) {
    if (!digitOf(size, place)) continue;
    const [from, to] = [at(first), at(first + 2 ** place - 1)];
    const center = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const width = (Math.min(2 ** place, across) - 0.12) * pitch;
    pen.box(center, width, to.y - from.y + 0.88 * pitch, 0.44 * pitch, ink);
    first += 2 ** place;
  }
}

/** @param {Easel} easel @param {Board} board @param {Layout} layout @param {number} pile
 * @param {number} y @returns {Target[]} */
function paintStones(easel, board, layout, pile, y) {
  const { palette } = easel;
  const { piles, turns, marked } = board;
  const { across, pitch } = layout;
  const [size, slots] = [piles[pile], slotsIn(board, pile)];
  const kept = size - (marked?.pile === pile ? marked.take : 0);
  /** @param {number} stone */
  const at = (stone) => ({
    x: NAME_WIDTH + ((stone % across) + 0.5) * pitch,
    y: y + (Math.floor(stone / across) - (Math.ceil(slots / across) - 1) / 2) * pitch,
  });
  if (board.inBinary) paintGroups(easel, size, layout, at);
  for (let stone = 0; stone < slots; stone++) {
    if (stone >= size) {
      paintHollow(easel, at(stone), pitch * STONE, turns, pile, stone);
    } else if (stone >= kept) {
      paintStone(easel, at(stone), pitch * STONE, palette.accent);
      paintDisc(easel, at(stone), pitch * 0.88, { stroke: palette.accent, 'stroke-width': 1.5 });
    } else paintStone(easel, at(stone), pitch * STONE, stoneColor(palette));
  }
  return Array.from({ length: size }, (_, stone) => ({
    ...at(stone),
    reach: pitch * 0.6,
    action: ['move', { pile, take: size - stone }],
  }));
}

/** To the scale of the largest pile. @param {Easel} easel @param {Board} board @param {Layout} layout
 * @param {number} pile @param {number} y @returns {Target[]} */
function paintBar({ pen, palette }, { start, piles, marked }, { width }, pile, y) {
  const kept = piles[pile] - (marked?.pile === pile ? marked.take : 0);
  const fills = [palette.line, palette.accent, stoneColor(palette)];
  [start[pile], piles[pile], kept].forEach((size, at) => {
    const length = size && Math.max(3, ((width - BAR) * size) / Math.max(...start));
    pen.box({ x: NAME_WIDTH + length / 2, y }, length, BAR, 3, { fill: fills[at] });
  });
  return Array.from({ length: Math.floor(width / BAR) }, (_, at) => ({
    x: NAME_WIDTH + at * BAR,
    y,
    reach: NAME_SIDE,
    action: ['choose', pile],
  }));
}

/** @param {Easel} easel @param {Board} board @param {Layout} layout
 * @param {number[]} levels The middle of each row. @returns {Target[]} */
export const paintHeaps = (easel, board, layout, levels) =>
  board.piles.flatMap((size, pile) => {
    const { pen, palette } = easel;
    const center = { x: NAME_SIDE / 2 + 2, y: levels[pile] };
    const isChosen = pile === board.chosen;
    const hand = playerColor(palette, board.turns.length % 2);
    if (isChosen) pen.box(center, NAME_SIDE, NAME_SIDE, 6, { fill: hand });
    const color = isChosen ? inkOn(hand) : palette.muted;
    pen.text(pileName(pile), center, { size: 14, color, bold: true });
    const paint = size > MOST_DRAWN ? paintBar : paintStones;
    return [
      { ...center, reach: NAME_SIDE, action: ['choose', pile] },
      ...paint(easel, board, layout, pile, center.y),
    ];
  });
