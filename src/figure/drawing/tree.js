// Draws a tree of positions: the proof, or the calls of a recursion. Every label has room set aside
// for it, and a tree that is too wide grows downward, so nothing is covered or off to the side.
import { mix, playerColor } from './palette.js';
import { textWidth } from './pen.js';
import { nodeWidth, paintNode } from './shapes.js';
import { layoutTree } from './tree-layout.js';

/** @import { Message } from '../../text/speaker.js' */
/** @import { Key } from './legend.js' */
/** @import { Point } from './pen.js' */
/** @import { Action, Drawing, Easel, Look, Outcome, Target } from './picture.js' */

/**
 * @typedef {object} Twig
 * @property {number} position
 * @property {Twig[]} children
 * @property {Look | 'saved' | 'later'} look A call that is never made, or one that is yet to be.
 * @property {number} [take] The move on the branch that leads to it.
 * @property {boolean} [slip] That branch throws a win away.
 * @property {boolean} [distant] That branch stands for many that are not drawn.
 * @property {boolean} [onLine]
 * @property {boolean} [selected]
 * @property {{ short: string, long?: Message, key?: Key }} [tag] Beside it, in whichever form there
 *   is room for. The key is its entry in the legend.
 * @property {Action} [action]
 *
 * @typedef {{ side: number, gap: number, wordy: boolean, worded?: Twig }} Style The gap is between
 *   neighbours. Where there is no room for "take" on every branch, only one is `worded`.
 */

const FONT = 12;
const NARROW = 480;
const [LEAST_SIDE, MOST_SIDE] = [24, 44];
const [LEAST_GAP, MOST_GAP] = [8, 110];
const MOST_ROW = 76;
// Between two rows: a selection's ring, the fork, and a label.
const BRANCH = 26;
const FORK = 7;
const [LABEL_INSET, TAG_INSET] = [4, 5];

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @param {Easel} easel @param {Twig} twig @param {Style} style */
function labelOf({ say }, twig, { worded = twig }) {
  const { take, slip } = twig;
  if (!take) return '';
  return `${twig === worded ? say('tree.edge', { take }) : take}${slip ? ' ✗' : ''}`;
}

/** @param {Easel} easel @param {Twig} twig @param {Style} style */
const tagOf = ({ say }, { tag }, { wordy }) =>
  wordy && tag?.long ? say.text(tag.long) : (tag?.short ?? '');

/** Whose turn each row is, in at most a fifth of the width. @param {Easel} easel */
function bandLabels({ room, say }) {
  return [0, 1].map((player) => {
    const whole =
      room.width < NARROW ? say.text({ player }) : say('tree.band', { mover: { player } });
    const letters = [...whole];
    while (letters.length > 1 && textWidth(letters.join(''), FONT) > room.width / 5) letters.pop();
    return letters.join('') === whole ? whole : `${letters.slice(0, -1).join('')}…`;
  });
}

/** The roomiest style that fits the width, or else the tightest, wrapped.
 * @param {Easel} easel @param {Twig} root @param {number} width @param {boolean} [anyOrder] */
function fitted(easel, root, width, anyOrder) {
  /** @param {Style} style @param {number} [most] */
  function laidOut(style, most) {
    // A label may hang over its neighbour, but not over the rail of a tree that wraps.
    const overhang = most ? 0 : style.side / 2;
    /** @param {Twig} twig @returns {[number, number]} */
    function reachOf(twig) {
      const [half, tag] = [nodeWidth(twig.position, style.side) / 2, tagOf(easel, twig, style)];
      const right = Math.max(
        half + (tag ? TAG_INSET + textWidth(tag, FONT) : 0),
        LABEL_INSET + textWidth(labelOf(easel, twig, style), FONT) - 2 - overhang,
      );
      return [-half - style.gap / 2, right + style.gap / 2];
    }
    const layout = layoutTree(root, reachOf, { most, anyOrder });
    return { ...layout, width: layout.width + overhang, style };
  }
  const tightest = { side: LEAST_SIDE, gap: LEAST_GAP, wordy: false, worded: root.children[0] };
  let best = laidOut(tightest);
  if (best.width > width) return laidOut(tightest, width);
  const side = clamp(easel.room.height / best.rows - BRANCH - 2, LEAST_SIDE, MOST_SIDE);
  const wishes = [
    { worded: undefined },
    { side: Math.min(side, 28) },
    { gap: 14 },
    { side },
    { wordy: true },
    ...[24, 40, 70, MOST_GAP].map((gap) => ({ gap })),
  ];
  for (const wish of wishes) {
    const tried = laidOut({ ...best.style, ...wish });
    if (tried.width <= width) best = tried;
  }
  return best;
}

/** @param {Easel} easel @param {Twig} twig @param {Point} center @param {Style} style @returns {Target[]} */
function paintTwig(easel, twig, { x, y }, style) {
  const { pen, palette } = easel;
  const { position, look, selected, action } = twig;
  const across = nodeWidth(position, style.side);
  if (typeof look === 'string') {
    pen.box({ x, y }, across, style.side, 4, {
      fill: palette.background,
      stroke: palette.muted,
      dashed: true,
    });
    pen.text(String(position), { x, y }, { size: FONT, color: palette.muted });
  } else paintNode(pen, { x, y }, style.side, position, { ...look, selected }, palette);

  const [text, at] = [tagOf(easel, twig, style), { x: x + across / 2 + TAG_INSET, y }];
  if (text) pen.text(text, at, { size: FONT, color: palette.muted, align: 'start' });
  return action ? [{ x, y, reach: across / 2 + 10, action }] : [];
}

/** The marks that a tree has, for its legend. @param {Twig} twig @returns {(Key | Outcome)[]} */
export function marksOf({ look, slip, tag, children }) {
  if (typeof look === 'string') return look === 'saved' ? [look] : [];
  return [look.outcome, slip && /** @type {const} */ ('slip'), tag?.key]
    .flatMap((key) => key || [])
    .concat(children.flatMap(marksOf));
}

/** @param {Twig} root @param {{ banded?: boolean }} [options] By who is to move. @returns {Drawing} */
export const treeDrawing =
  (root, { banded } = {}) =>
  (easel) => {
    const { pen, room, palette } = easel;
    const bands = banded ? bandLabels(easel) : [];
    const gutter = Math.max(0, ...bands.map((label) => textWidth(label, FONT) + 8));
    const layout = fitted(easel, root, room.width - gutter - 2, banded);
    const { style } = layout;
    const drawn = layout.spots.filter(({ node }) => node.look !== 'later');
    const rows = Math.max(...drawn.map(({ row }) => row)) + 1;
    const rowHeight = clamp(room.height / layout.rows, style.side + BRANCH, MOST_ROW);
    const width = Math.max(room.width, gutter + layout.width);
    const height = rows * rowHeight;
    const places = new Map(
      drawn.map(({ node, x, row, rail }) => [
        node,
        { x: (width + gutter - layout.width) / 2 + x, y: (row + 0.5) * rowHeight, row, rail },
      ]),
    );

    for (let row = 0; banded && row < rows; row++) {
      const [y, color] = [(row + 0.5) * rowHeight, playerColor(palette, row % 2)];
      const fill = mix(palette.muted, palette.background, 0.05);
      if (row % 2) pen.box({ x: width / 2, y }, width, rowHeight, 8, { fill });
      pen.text(bands[row % 2], { x: 6, y }, { size: FONT, color, align: 'start' });
    }

    const branches = [...places].flatMap(([parent, from]) =>
      parent.children.flatMap((twig) => {
        const to = places.get(twig);
        return to ? [{ twig, from, to }] : [];
      }),
    );
    // Siblings share a fork, so the line of play goes on top.
    branches.sort((a, b) => Number(a.twig.onLine ?? 0) - Number(b.twig.onLine ?? 0));
    const fork = style.side / 2 + FORK + (rowHeight - style.side - BRANCH) / 3;
    for (const { twig, from, to } of branches) {
      // A proof picks out its winning moves, and a recursion the calls that wait.
      const wins = typeof twig.look !== 'string' && twig.look.outcome === 'losing';
      const color = palette[(banded ? wins : twig.onLine) ? 'accent' : 'muted'];
      const [leaves, arrives] = [from.y + fork, to.y - rowHeight + fork];
      const lane = from.x - (to.rail ?? 0);
      const corners = [
        [from.x, leaves],
        [lane, leaves],
        [lane, arrives],
        [to.x, arrives],
      ];
      pen.path([from, ...corners.map(([x, y]) => ({ x, y })), to], {
        stroke: color,
        width: twig.onLine ? 3 : 1.2,
        dashed: twig.look === 'saved' || twig.distant,
      });
      const at = { x: to.x + LABEL_INSET, y: (arrives + to.y - style.side / 2 - 2) / 2 };
      const label = labelOf(easel, twig, style);
      if (label)
        pen.text(label, at, {
          size: FONT,
          color: twig.slip ? palette.losing : color,
          align: 'start',
        });
    }

    const targets = [...places].flatMap(([twig, center]) => paintTwig(easel, twig, center, style));
    const selected = [...places].find(([twig]) => twig.selected)?.[1];
    return { width, height, targets, focus: selected && { x: selected.x, y: selected.y } };
  };
