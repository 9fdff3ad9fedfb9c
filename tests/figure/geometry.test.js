import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  centerOf,
  heightFor,
  layoutGrid,
  positionAt,
} from '../../src/figure/drawing/grid/layout.js';
import { MAX_SCROLL, rescale } from '../../src/figure/drawing/grid/scroll-scale.js';
import {
  inkOn,
  luminance,
  PALETTES,
  VALUE_KEYS,
  valueColor,
} from '../../src/figure/drawing/palette.js';
import { surveying } from '../../src/figure/modes/explore/overview.js';
import { solve } from '../../src/lib/index.js';
import { runAtOnce } from '../../src/lib/slices.js';
import { forAll } from '../support/plain.js';

const between = (min, max) => fc.integer({ min, max });

test('the centre of a cell is a click on that cell, at any size, width and zoom', () => {
  forAll(
    2000,
    fc.oneof(between(0, 2 ** 30), between(0, 1e15)),
    between(1, 2000),
    between(200, 3800),
    fc.constantFrom(0.3, 1, 4),
    (last, columns, width, zoom) => {
      const view = { last, columns, width, zoom, height: 500 };
      const { rows, rowsInView } = layoutGrid(view);
      const layout = layoutGrid({ ...view, topRow: rows - rowsInView });
      const { x, y } = centerOf(layout, last);
      assert.equal(positionAt(layout, x, y), last);
      assert.equal(positionAt(layout, x + layout.cellWidth, y), null);
      assert.ok(y < 500 && layout.lastRow - layout.firstRow <= 250);
    },
  );
});

test('at rest a grid draws whole rows only, and at its own height their cells are square', () => {
  forAll(500, between(500, 1e6), between(300, 1200), between(200, 600), (last, width, room) => {
    const window = { last, columns: 10, width };
    const height = Math.ceil(heightFor({ ...window, height: room }));
    const layout = layoutGrid({ ...window, height, topRow: 3 });
    const { firstRow, lastRow, rowsInView, cellHeight, pitch } = layout;
    assert.deepEqual([firstRow, lastRow], [3, 2 + rowsInView]);
    assert.ok(Math.abs(cellHeight - pitch) < 1);
    for (const y of [2, height - 2]) assert.equal(positionAt(layout, width / 4, y), null);
  });
});

test('rows are labelled where numbers do not fit in the cells', () => {
  const view = { last: 1e9, columns: 10, width: 320, height: 300 };
  const [first, far] = [layoutGrid(view), layoutGrid({ ...view, topRow: 5e7 })];
  assert.ok(first.font && !first.labelsEnd && !far.font && far.labelsEnd);
  assert.equal(far.rowHeight, first.rowHeight);
});

test('the scroll scale keeps both ends, and goes there and back', () => {
  assert.deepEqual(
    [0, 50, MAX_SCROLL - 50, MAX_SCROLL].map((offset) => rescale(offset, MAX_SCROLL, 6e9)),
    [0, 50, 6e9 - 50, 6e9],
  );
  forAll(500, between(0, MAX_SCROLL), (offset) =>
    assert.ok(Math.abs(rescale(rescale(offset, MAX_SCROLL, 6e9), 6e9, MAX_SCROLL) - offset) < 0.01),
  );
});

test('the overview keeps a lone losing position, and a click on it finds it', () => {
  const overview = runAtOnce(surveying(solve(1e7), 1e7));
  for (const lone of [11_356, 522_121, 3_687_288]) {
    const { x, y } = overview.pointOf(lone);
    assert.ok(
      overview.strengths[
        Math.floor(y * overview.height) * overview.width + (lone % overview.width)
      ] >= 0.4,
    );
    assert.equal(overview.positionAt(x, y), lone);
  }
});

test('text on every colour meets WCAG AA', () => {
  const contrast = (a, b) =>
    (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);
  const scale = VALUE_KEYS.flatMap(({ colors }) => colors);
  for (const palette of Object.values(PALETTES)) {
    for (const fill of [...scale, ...Object.values(palette)])
      assert.ok(contrast(fill, inkOn(fill)) >= 4.5, fill);
    for (const name of ['text', 'muted', 'accent', 'first', 'second'])
      assert.ok(contrast(palette[name], palette.background) >= 4.5, name);
    assert.ok(contrast(palette.winning, palette.losing) >= 3);
  }
});

test('few columns give whole cells of a sensible size', () => {
  for (const columns of [1, 4]) {
    const { cellWidth, rowHeight, rowsInView } = layoutGrid({
      last: 39,
      columns,
      width: 700,
      height: 250,
    });
    assert.ok(cellWidth >= 36 && cellWidth <= 64 && rowsInView >= 4);
    assert.equal(rowsInView * rowHeight, 250 - 16);
  }
});

test('the overview lines a period up, and large values still differ in colour', () => {
  const widthFor = (moves) => runAtOnce(surveying(solve(1e5, { moves }), 1e5)).width;
  assert.deepEqual(
    [widthFor('squares'), widthFor([1, 3, 4]) % 7, widthFor('powers-of-two') % 3],
    [130, 0, 0],
  );
  assert.equal(new Set([5000, 5001, 5002].map(valueColor)).size, 3);
});
