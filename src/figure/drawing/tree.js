// Draws a tree of positions: the proof, or the calls of a recursion. Each leaf has a column of its
// own, and a parent stands over the middle of its children.
import { mix, playerColor } from './palette.js';
import { textWidth } from './pen.js';
import { nodeWidth, paintNode, paintPill, pillWidth } from './shapes.js';

/** @import { Message } from '../../text/speaker.js' */
/** @import { Action } from './picture.js' */
/** @import { Drawing, Easel, Look, Target } from './picture.js' */

/**
 * @typedef {object} Twig
 * @property {number} position
 * @property {Twig[]} children
 * @property {Look | 'saved' | 'later'} look A call that is never made, or one that is yet to be.
 * @property {string} [label] On the branch that leads to it.
 * @property {boolean} [onLine]
 * @property {boolean} [selected]
 * @property {{ short: string, long?: Message, action?: Action }} [tag] Beside it, in whichever form
 *   there is room for.
 * @property {Action} [action]
 *
 * @typedef {{ twig: Twig, column: number, depth: number, parent?: Spot }} Spot
 */

const TAG_FONT = 12;
const LABEL_FONT = 11;
const NARROW = 480;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @param {Twig} root */
function arrange(root) {
  /** @type {Spot[]} */
  const spots = [];
  let leaves = 0;
  /** @param {Twig} twig @param {number} depth @param {Spot} [parent] @returns {number} */
  function place(twig, depth, parent) {
    const spot = { twig, depth, parent, column: leaves };
    spots.push(spot);
    const below = twig.children.map((child) => place(child, depth + 1, spot));
    spot.column = below.length ? (below[0] + below[below.length - 1]) / 2 : leaves++;
    return spot.column;
  }
  place(root, 0);
  return { spots, leaves, levels: Math.max(...spots.map(({ depth }) => depth)) + 1 };
}

/** @param {Easel} easel @param {number} firstMover */
function bandLabels({ room, say }, firstMover) {
  return [firstMover, 1 - firstMover].map((player) =>
    room.width < NARROW ? say.text({ player }) : say('tree.band', { mover: { player } }),
  );
}

/**
 * @param {Twig} root
 * @param {number} [firstMover] Given, the rows are banded by who is to move.
 * @returns {Drawing}
 */
export const treeDrawing = (root, firstMover) => (easel) => {
  const { pen, room, palette, say } = easel;
  const { spots, leaves, levels } = arrange(root);
  const bands = firstMover === undefined ? [] : bandLabels(easel, firstMover);
  /** @param {number} depth */
  const colorAt = (depth) => playerColor(palette, ((firstMover ?? 0) + depth) % 2);

  const gutter = Math.max(0, ...bands.map((label) => textWidth(label, TAG_FONT) + 12));
  // A labelled branch needs room for its label.
  const rowHeight = clamp(room.height / levels, bands.length ? 54 : 30, 110);
  const fitting = (room.width - gutter) / leaves;
  const side = clamp(Math.min(rowHeight - (bands.length ? 26 : 10), fitting - 10), 22, 52);
  const pitch = clamp(fitting, nodeWidth(root.position, side) + (bands.length ? 16 : 8), 190);
  const width = Math.max(room.width, gutter + leaves * pitch);
  const height = Math.max(room.height, levels * rowHeight);
  const top = (height - levels * rowHeight) / 2;
  /** @param {Spot} spot */
  const centerOf = ({ column, depth }) => ({
    x: (width + gutter - leaves * pitch) / 2 + (column + 0.5) * pitch,
    y: top + (depth + 0.5) * rowHeight,
  });

  for (let depth = 0; bands.length && depth < levels; depth++) {
    const [y, color] = [top + (depth + 0.5) * rowHeight, colorAt(depth)];
    pen.box({ x: width / 2, y }, width, rowHeight - 4, 8, {
      fill: mix(color, palette.background, 0.09),
    });
    pen.text(bands[depth % 2], { x: 10, y }, { size: TAG_FONT, color, align: 'start', bold: true });
  }
  const drawn = spots.filter(({ twig }) => twig.look !== 'later');
  for (const spot of drawn) {
    if (!spot.parent) continue;
    const { look, onLine } = spot.twig;
    const [from, to] = [centerOf(spot.parent), centerOf(spot)];
    const stroke = bands.length
      ? colorAt(spot.parent.depth)
      : onLine
        ? palette.accent
        : palette.muted;
    const bend = (from.y + to.y) / 2;
    pen.curve(from, to, [bend, bend - rowHeight / 4], {
      stroke,
      width: onLine ? 4 : 1.3,
      dashed: look === 'saved',
    });
  }
  /** @type {Target[]} */
  const targets = [];
  for (const spot of drawn) {
    const { position, look, label, selected, tag } = spot.twig;
    const { x, y } = centerOf(spot);
    const across = nodeWidth(position, side);
    if (spot.twig.action) targets.push({ x, y, reach: across / 2 + 10, action: spot.twig.action });
    if (typeof look === 'string') {
      const ink = { fill: palette.background, stroke: palette.muted, dashed: true };
      pen.box({ x, y }, across * 0.8, side * 0.8, 4, ink);
      pen.text(String(position), { x, y }, { size: LABEL_FONT, color: palette.muted });
    } else paintNode(pen, { x, y }, side, position, { ...look, selected }, palette);
    if (label && spot.parent) {
      const at = { x, y: y - Math.max(side / 2 + 12, rowHeight * 0.42) };
      paintPill(pen, at, label, LABEL_FONT, colorAt(spot.parent.depth), palette.background);
    }
    if (!tag) continue;
    const long = tag.long && say.text(tag.long);
    const start = x + across / 2 + 7;
    const { action } = tag;
    const color = action ? palette.accent : palette.muted;
    const length = long ? textWidth(long, TAG_FONT) : 0;
    if (long && length < Math.min(pitch - across - 8, width - start)) {
      pen.text(long, { x: start, y }, { size: TAG_FONT, color, align: 'start' });
      if (action) targets.push({ x: start + length / 2, y, reach: length / 2, action });
    } else if (tag.short) {
      const corner = {
        x: Math.min(start - 7, width - pillWidth(tag.short, 10) / 2),
        y: y + side / 2 - 2,
      };
      paintPill(pen, corner, tag.short, 10, color);
      if (action) targets.push({ ...corner, reach: 10, action });
    }
  }

  const selected = spots.find(({ twig }) => twig.selected);

  return { width, height, targets, focus: selected && centerOf(selected) };
};
