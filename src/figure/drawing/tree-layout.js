// Where a tree's nodes go. Subtrees are packed side by side as closely as their outlines allow.
// Those that the width cannot hold go underneath, as words go to the next line, on a rail that runs
// down the left of their elder siblings.

/** @import { Twig } from './tree.js' */

/**
 * @typedef {object} Spot
 * @property {Twig} node
 * @property {number} x
 * @property {number} row Even or odd as its depth is, so that rows can be banded by whose turn it is.
 * @property {number} [rail] How far left of its parent the branch to it runs down, if it wrapped.
 */

/**
 * @typedef {{ spots: Spot[], outline: [left: number, right: number][] }} Block Its outline has
 *   an entry for each row.
 */

const RAIL = 7;
/** @type {[number, number]} */
const EMPTY_ROW = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];

/** @param {Block} block */
const leftOf = ({ outline }) => Math.min(...outline.map(([left]) => left));
/** @param {Block} block */
const widthOf = (block) => Math.max(...block.outline.map(([, right]) => right)) - leftOf(block);

/** @param {Block} block @param {number} across @param {number} [down] @returns {Block} */
const moved = ({ spots, outline }, across, down = 0) => ({
  spots: spots.map((spot) => ({ ...spot, x: spot.x + across, row: spot.row + down })),
  outline: [
    ...Array(down).fill(EMPTY_ROW),
    ...outline.map(([left, right]) => [left + across, right + across]),
  ],
});

/** @param {Block} one @param {Block} other @returns {Block} */
const joined = (one, other) => ({
  spots: [...one.spots, ...other.spots],
  outline: Array.from({ length: Math.max(one.outline.length, other.outline.length) }, (_, row) => {
    const [a, b] = [one, other].map(({ outline }) => outline[row] ?? EMPTY_ROW);
    return [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
  }),
});

/** Fills lines with blocks, in their order. @param {Block[]} blocks @param {number} width */
function linesOf([first, ...rest], width) {
  const lines = [first];
  for (const block of rest) {
    const line = lines[lines.length - 1];
    const gaps = line.outline.map(([, right], row) => right - (block.outline[row] ?? EMPTY_ROW)[0]);
    const longer = joined(line, moved(block, Math.max(...gaps)));
    if (widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(block);
  }
  return lines;
}

/**
 * @param {Twig} root
 * @param {(node: Twig) => [left: number, right: number]} reachOf The room that it needs, from its middle.
 * @param {object} [options]
 * @param {boolean} [options.anyOrder] Siblings that wrap may change places.
 * @param {number} [options.most] The width to wrap at. Given one, a parent stands over its deepest child, so
 *   that a long line of play runs straight down. Without, it stands over the middle of its children.
 */
export function layoutTree(root, reachOf, { most = Number.POSITIVE_INFINITY, anyOrder } = {}) {
  /** Each node's narrowest block so far, and the width that it was asked to fit.
   * @type {Map<Twig, { block: Block, asked: number }>} */
  const known = new Map();

  /** @param {Twig} node @param {number} width @returns {Block} */
  function blockOf(node, width) {
    const earlier = known.get(node);
    if (earlier && Math.min(widthOf(earlier.block), earlier.asked) <= width) return earlier.block;
    const own = { spots: [{ node, x: 0, row: 0 }], outline: [reachOf(node)] };
    const block = node.children.length ? joined(own, below(node, width)) : own;
    known.set(node, { block, asked: width });
    return block;
  }

  /** Its descendants, round a parent at 0. @param {Twig} node @param {number} width */
  function below(node, width) {
    const blocks = node.children.map((child) => blockOf(child, width));
    const [only, ...overflow] = linesOf(blocks, width);
    if (overflow.length) return wrapped(node, width, blocks);
    const xs = only.spots.filter(({ row }) => row === 0).map(({ x }) => x);
    const depths = blocks.map(({ outline }) => outline.length);
    const deepest = xs.filter((_, at) => depths[at] === Math.max(...depths));
    const over = Number.isFinite(most) ? deepest : xs;
    // A wide parent at the edge of its children would widen the block.
    const [left, right] = reachOf(node);
    const start = leftOf(only);
    const middle = (over[0] + over[over.length - 1]) / 2;
    const x = Math.max(
      start + widthOf(only) - width - left,
      Math.min(middle, start + width - right),
    );
    return moved(only, -x, 1);
  }

  /** @param {Twig} node @param {number} width @param {Block[]} blocks Its children's, at that width. */
  function wrapped(node, width, blocks) {
    const [left] = reachOf(node);
    // The rail ends above the last child, which keeps the whole width. So a long line is best there.
    const depths = blocks.map(({ outline }) => outline.length);
    const last = anyOrder ? depths.lastIndexOf(Math.max(...depths)) : blocks.length - 1;
    const narrowed = node.children
      .filter((_, at) => at !== last)
      .map((child) => blockOf(child, width - RAIL));
    const lines = linesOf([...narrowed, blocks[last]], width - RAIL);
    /** @type {Block} */
    let all = { spots: [], outline: [EMPTY_ROW] };
    for (const [at, line] of lines.entries()) {
      const indent = at < lines.length - 1 ? RAIL : 0;
      const spots = line.spots.map((spot) =>
        at && !spot.row ? { ...spot, rail: -left - RAIL / 2 } : spot,
      );
      all = joined(
        all,
        moved({ ...line, spots }, left + indent - leftOf(line), all.outline.length | 1),
      );
    }
    // Nothing else may come between the rail and its branches.
    return {
      ...all,
      outline: all.outline.map(
        ([, right]) => /** @type {[number, number]} */ ([left, Math.max(right, left + RAIL)]),
      ),
    };
  }

  const block = blockOf(root, most);
  return {
    spots: moved(block, -leftOf(block)).spots,
    width: widthOf(block),
    rows: block.outline.length,
  };
}
