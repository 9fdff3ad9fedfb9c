import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflateSync } from 'node:zlib';
import { tool } from '../../src/build/tools.js';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { renderSvg } from '../../src/figure/render-svg.js';
import { plainLosing } from '../support/plain.js';
import { run } from '../support/run.js';

/** What librsvg draws at one point, from a PNG of that pixel alone, which no row filter changes. */
function pixelOf(svg, x, y) {
  const crop = ['--page-width=1', '--page-height=1', `--left=${-x}`, `--top=${-y}`];
  const png = run(tool('rsvg-convert'), crop, { input: Buffer.from(svg), encoding: 'buffer' });
  return `#${inflateSync(png.subarray(png.indexOf('IDAT') + 4)).toString('hex', 1, 4)}`;
}

test('the picture has a title, a description and a circle for each losing position', () => {
  const svg = renderSvg({ n: 29, limit: 99, theme: 'light' });
  assert.match(svg, /<title>29 stones: Alice wins by taking 9\.<\/title>\n<desc>Alice and Bob/);
  const circles = svg.matchAll(
    new RegExp(`fill="${PALETTES.light.losing}"/>\\n<text[^>]*>(\\d+)<`, 'g'),
  );
  assert.deepEqual(
    [...circles].map(([, n]) => Number(n)),
    plainLosing(99),
  );
  assert.doesNotMatch(svg, /foreignObject|var\(|style|NaN|undefined|[^\n -~]/);
});

test('rsvg-convert draws losing cells round and winning cells square, in either theme', () => {
  for (const [theme, { losing, winning, background }] of Object.entries(PALETTES)) {
    const svg = renderSvg({ n: 0, theme });
    const top = Number(/<svg y="([\d.]+)"/.exec(svg)[1]) + 8;
    const at = (column, x, y) => pixelOf(svg, 8 + 48 * column + x, Math.round(top + y));
    assert.deepEqual(
      [at(2, 24, 9), at(2, 7, 7), at(3, 24, 9), at(3, 7, 7)],
      [losing, background, winning, winning],
    );
  }
});

test('every mode and colouring can be drawn, from values or from attribute text', () => {
  const cases = [
    [{ n: '7', mode: 'steps', algorithm: 'sieve', step: 1 }, /<title>1 wins, because/],
    [{ mode: 'play', piles: [4, 7, 29] }, /Alice \(you\) to move/],
    [{ mode: 'play', n: 29, played: [4, 1], hints: true }, /Alice took 4[\s\S]*24 stones left/],
    [{ mode: 'tree', n: 12 }, /Bob to move[\s\S]*no move/],
    [{ mode: 'steps', n: 12, algorithm: 'memo', step: 36 }, />&#8634;<[\s\S]*that is not needed/],
    [{ mode: 'steps', costs: true }, /Bottom-up DP/],
    [{ n: 1e12, moves: [1, 3, 4], from: 1e12 - 30, zoom: 0.9 }, /999,999,999,990/],
    [{ mode: 'quiz', n: 8 }, /Does she win\?/],
    [
      { color: 'nim-value', moves: new Set([1, 3, 4]) },
      /removing 1, 3 or 4 stones[\s\S]*Nim value:/,
    ],
    [{ n: 19_999, columns: 650, limit: null }, /0 to 19,999/],
    [{ n: 0, misere: true }, /Alice wins: she has no move/],
    [{ n: '1e4', limit: 19_999, columns: 650, misere: 'false' }, /cannot move loses/],
  ];
  for (const [options, expected] of cases) {
    const svg = renderSvg(options);
    assert.match(svg, expected);
    assert.equal(pixelOf(svg, 1, 1), PALETTES.light.background);
  }
});

test('bad options and ranges too large to draw are refused', () => {
  assert.throws(() => renderSvg({ n: 1e9 }), {
    name: 'RangeError',
    message: /too many to draw.*20,000/,
  });
  assert.throws(() => renderSvg({ n: 7.5 }), RangeError);
  assert.throws(() => renderSvg({ n: 1.234 }), /not a whole number/);
  assert.throws(() => renderSvg({ moves: [1.234] }), /not a whole number/);
  assert.throws(() => renderSvg({ n: 7n }), TypeError);
  assert.throws(() => renderSvg({ moves: [1, null] }), TypeError);
  assert.throws(() => renderSvg({ n: [7] }), TypeError);
  assert.throws(() => renderSvg({ colour: 'outcome' }), /Unknown option "colour".*color/);
});

test('a picture names its rules and explains its marks, in text that is drawn', () => {
  const drawn = renderSvg({ moves: [2, 3], misere: true, n: 9 })
    .match(/(?<=<text[^>]*>)[^<]*/g)
    .join(' ');
  assert.match(drawn, /removing 2 or 3 stones\. Whoever cannot move wins/);
  for (const key of ['this pile', 'after a winning move', 'one period'])
    assert.ok(drawn.includes(key), key);
});

test('the ring of a winning move is named only where it is drawn', () => {
  assert.deepEqual(
    [{ n: 29 }, { n: 7 }, { n: 1e6, from: 999_950 }].map((options) =>
      renderSvg(options).includes('after a winning move'),
    ),
    [true, false, false],
  );
});

test('the legend of a short grid has only the values that are in it', () => {
  const svg = renderSvg({ n: 5, limit: 9, color: 'nim-value', hide: 'strip' });
  assert.doesNotMatch(svg, />8&#8211;15<|>64\+<|colours go round/);
  assert.match(renderSvg({ n: 70, moves: 'any', color: 'nim-value' }), />64\+</);
});

test('an unanswered quiz is a worksheet, the same whoever wins', () => {
  const [normal, misere] = [false, true].map((misere) =>
    renderSvg({ mode: 'quiz', positions: '7 8 25', misere, hide: 'rules' }),
  );
  assert.equal(misere.replace('cannot move wins', 'cannot move loses'), normal);
  assert.match(normal, /7 stones: .*\n.*8 stones: .*\n.*25 stones: /);
});

test('names stay text', () => {
  const svg = renderSvg({ mode: 'tree', players: ['<b>**{n}', '"&amp;'] });
  assert.match(svg, /&#60;b&#62;\*\*&#123;n&#125; wins/);
  assert.equal(pixelOf(svg, 1, 1), PALETTES.light.background);
});

test('theme auto carries the dark colours for a dark page', () => {
  const [, name] = /<rect class="(.*?)" width/.exec(renderSvg());
  assert.match(
    renderSvg(),
    new RegExp(`prefers-color-scheme:dark.*${name}&#123;fill:${PALETTES.dark.background}`),
  );
});
