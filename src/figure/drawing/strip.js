// Draws one row of cells: the piles of a game, or an algorithm's cache.
import { textWidth } from './pen.js';
import { nodeWidth, paintNode } from './shapes.js';

/** @import { Message } from '../../text/speaker.js' */
/** @import { Drawing, Look } from './picture.js' */

/**
 * @typedef {object} Strip
 * @property {number} last
 * @property {(count: number) => number[]} choose The positions to show if only so many fit.
 * @property {(position: number) => Look} look
 * @property {number} selected
 * @property {Message} [label]
 */

const LEAST_SIDE = 17;
const GAP = 3;

/** @param {Strip} strip @returns {Drawing} */
export const stripDrawing =
  ({ last, choose, look, selected, label }) =>
  ({ pen, room, palette, say }) => {
    const name = label ? say.text(label) : '';
    const gutter = name ? textWidth(name, 12) + GAP : 0;
    const width = room.width - gutter - 2 * GAP;
    const count = Math.max(1, Math.floor(width / (nodeWidth(last, LEAST_SIDE) + GAP)));
    const positions =
      last < count ? [...Array(last + 1).keys()] : choose(count).sort((a, b) => a - b);
    const pitch = Math.min(width / positions.length, nodeWidth(last, 36) + GAP);
    let side = Math.min(36, room.height - 20);
    while (side > LEAST_SIDE && nodeWidth(last, side) > pitch - GAP) side--;
    const y = room.height - side / 2 - 16;
    const left = gutter + GAP + (name ? 0 : (width - pitch * positions.length) / 2);
    /** @param {number} position */
    const xOf = (position) => left + (positions.indexOf(position) + 0.5) * pitch;

    if (name)
      pen.text(name, { x: 0, y }, { size: 12, color: palette.muted, align: 'start', bold: true });
    for (const position of positions) {
      const [x, seen] = [xOf(position), look(position)];
      paintNode(
        pen,
        { x, y },
        side,
        position,
        { ...seen, selected: position === selected },
        palette,
      );
      if (seen.note)
        pen.text(seen.note, { x, y: room.height - 6 }, { size: 10, color: palette.text });
    }
    const targets = positions.map((position) => ({
      x: xOf(position),
      y,
      reach: pitch / 2,
      action: /** @type {[string, number]} */ (['pick', position]),
    }));
    return { ...room, targets };
  };
