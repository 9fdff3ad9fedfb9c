// A picture says what is true, names its marks, and covers nothing that must be read.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as culori from 'culori';
import fc from 'fast-check';
import { layoutGrid } from '../../src/figure/drawing/grid/layout.js';
import { paintGrid } from '../../src/figure/drawing/grid/paint.js';
import { legendOf } from '../../src/figure/drawing/legend.js';
import { PALETTES, VALUE_KEYS, valueColor } from '../../src/figure/drawing/palette.js';
import { ShapePen, textWidth } from '../../src/figure/drawing/pen.js';
import { bandColor } from '../../src/figure/drawing/shapes.js';
import { modeOf } from '../../src/figure/modes/index.js';
import { renderSvg } from '../../src/figure/render-svg.js';
import { captionOf } from '../../src/figure/sheet.js';
import { figureSpeaker } from '../../src/figure/speaker.js';
import { settle } from '../../src/figure/state/settle.js';
import { AT_REST, initialState } from '../../src/figure/state/state.js';
import { computing } from '../../src/figure/work/compute.js';
import { runAtOnce } from '../../src/lib/slices.js';
import { forAll, plainLosing } from '../support/plain.js';

const [palette, say] = [PALETTES.light, figureSpeaker()];
const optionsOf = (query) => Object.fromEntries(new URLSearchParams(query));

function sceneOf(query) {
  const state = settle({ ...initialState(), attributes: optionsOf(query) });
  return settle({ ...state, store: runAtOnce(computing(state.pending)) }).scene;
}

/** A picture at some width, with a grid scrolled to its end. */
function drawn(query, width = 700) {
  const scene = sceneOf(query);
  const picture = modeOf(scene.settings).picture(scene, AT_REST);
  const [pen, room] = [new ShapePen(), { width, height: 260 }];
  if (picture.drawing)
    return { ...picture.drawing({ pen, room, palette, say }), picture, shapes: pen.shapes };
  const window = { ...room, last: picture.grid.last, noted: picture.grid.noted, columns: 10 };
  const { rows, rowsInView } = layoutGrid(window);
  const layout = layoutGrid({ ...window, topRow: rows - rowsInView });
  paintGrid({ pen, layout, palette, say }, picture.grid);
  return { ...room, picture, shapes: pen.shapes };
}

/** The rectangle of a box, or of the digits of a text. */
function boundsOf({ tag, attributes, content }) {
  if (tag === 'rect') return attributes;
  const size = attributes['font-size'];
  const [width, height] = [textWidth(content, size) - 2, size * 0.7];
  const before = { start: 0, middle: width / 2, end: width }[attributes['text-anchor']];
  return { x: attributes.x - before, y: attributes.y - height, width, height, content };
}
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.5 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.5;

/** The texts that another text, or a later filled box, lies over. */
const covered = (shapes) =>
  shapes.flatMap((shape, at) =>
    shape.tag === 'text' &&
    shapes
      .slice(at + 1)
      .filter(
        ({ tag, attributes }) => tag === 'text' || (tag === 'rect' && attributes.fill !== 'none'),
      )
      .some((later) => overlap(boundsOf(shape), boundsOf(later)))
      ? [shape.content]
      : [],
  );

/** The texts that an upright or level branch runs through. */
function struck(shapes) {
  const strokes = shapes
    .filter(({ tag }) => tag === 'polyline')
    .flatMap(({ attributes }) => {
      const points = attributes.points.split(' ').map((point) => point.split(',').map(Number));
      // Its first and last strokes end under nodes.
      return points.slice(2, -1).map(([x, y], at) => {
        const [fromX, fromY] = points[at + 1];
        const [width, height] = [Math.abs(x - fromX) + 1, Math.abs(y - fromY) + 1];
        return { x: Math.min(x, fromX) - 0.5, y: Math.min(y, fromY) - 0.5, width, height };
      });
    });
  return shapes.filter(
    (shape) => shape.tag === 'text' && strokes.some((stroke) => overlap(stroke, boundsOf(shape))),
  );
}

function assertLegibleTree(query, width) {
  const tree = drawn(query, width);
  assert.ok(tree.width <= width + 0.01, `${query} takes ${tree.width} of ${width}`);
  assert.deepEqual([...covered(tree.shapes), ...struck(tree.shapes)], [], `${query} at ${width}`);
  return tree;
}
const textsOf = ({ shapes }) =>
  shapes.filter(({ tag }) => tag === 'text').map(({ content }) => content);

test('a call tree of up to 30 stones fits a phone, with a move on every branch and nothing covered', () => {
  for (const algorithm of ['memo', 'recursion', 'brute-force'])
    for (let n = 1; n <= (algorithm === 'brute-force' ? 16 : 30); n++) {
      const query = `mode=steps&algorithm=${algorithm}&n=${n}`;
      const step = sceneOf(query).steps.length - 1;
      for (const width of [270, 350]) {
        const tree = assertLegibleTree(`${query}&step=${step}`, width);
        assert.equal(
          tree.shapes.filter(
            ({ attributes, content }) =>
              attributes['text-anchor'] === 'start' && /^(take )?\d+$/i.test(content),
          ).length,
          tree.shapes.filter(({ tag }) => tag === 'polyline').length,
        );
      }
    }
});

test('a proof fits the width along any line, keeps its start, and bands each pile by its turn', () => {
  const piles = fc.oneof(fc.integer({ min: 0, max: 30 }), fc.integer({ min: 31, max: 3000 }));
  const choices = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 40, size: 'max' });
  forAll(80, piles, choices, fc.constantFrom(270, 350, 800), (n, roots, width) => {
    const takes = [];
    let left = n;
    for (const root of roots)
      if (root ** 2 <= left) {
        takes.push(root ** 2);
        left -= root ** 2;
      }
    const tree = assertLegibleTree(
      `mode=tree&n=${n}${takes.length ? `&played=${takes}` : ''}`,
      width,
    );
    const bands = tree.shapes.filter(({ content }) => /^(Alice|Bob)/.test(content));
    const nodes = tree.targets.filter(({ action }) => action[0] === 'follow');
    assert.deepEqual(nodes[0].action, ['follow', []]);
    for (const { y, action } of nodes) {
      const band = bands.find(({ attributes }) => Math.abs(attributes.y - y) < 6);
      assert.ok(band.content.startsWith(action[1].length % 2 ? 'Bob' : 'Alice'));
    }
  });
});

test('a long line of the largest piles never runs off the side, where its bands have no labels', () => {
  for (const takes of [[1], [3], [4], [1, 4, 3, 3, 1]])
    for (const width of [270, 350])
      assertLegibleTree(`mode=tree&n=1e15&moves=1,3,4&played=${Array(30).fill(takes)}`, width);
});

test('Tree marks just the moves that throw a win away, and its caption follows the line', () => {
  const losing = plainLosing(30);
  for (let n = 1; n <= 30; n++)
    for (const take of [1, 4, 9, 16, 25].filter((move) => move <= n)) {
      const query = `mode=tree&n=${n}&played=${take}`;
      const bobWins = !losing.includes(n - take);
      const marked = textsOf(drawn(query)).filter((text) => text.includes('✗'));
      assert.deepEqual(marked, bobWins && !losing.includes(n) ? [`take ${take} ✗`] : []);
      const scene = sceneOf(query);
      assert.match(say.text(captionOf(scene)), bobWins ? /Bob wins/ : /Bob loses/);
    }
});

test('badges leave the numbers of a grid, and each other, legible', () => {
  for (const query of [
    'n=29',
    'n=999',
    'n=1e6',
    'n=69&color=nim-value',
    'mode=quiz&n=0&answers=L,1,L,L,4,L',
    'mode=steps&algorithm=sieve&n=29&step=12',
  ])
    for (const width of [270, 350, 700]) {
      const { shapes, height } = drawn(query, width);
      const inView = shapes.filter(({ attributes: { y } }) => y > -8 && y < height);
      assert.deepEqual(covered(inView), [], `${query} at ${width}`);
    }
  assert.ok(textsOf(drawn('mode=quiz&n=0&answers=L,1,L,L,4,L', 270)).includes('✓'));
});

/** What sort of mark a shape is, if it is one. */
function markOf({ tag, attributes: { fill, stroke, 'stroke-dasharray': dashed }, content }) {
  if (tag === 'text') return content.match(/[↺×⋮✓✗?]|^\+(?=\d+( more| earlier)?$)/)?.[0];
  if (tag === 'polyline') return fill === 'none' ? undefined : `arrow ${fill}`;
  if (fill === bandColor(palette)) return 'band';
  if (tag === 'rect' && (dashed || (fill === 'none' && stroke !== palette.background)))
    return `ring ${stroke} ${Boolean(dashed)}`;
}

test('the legend has a sample of every mark that is drawn', () => {
  const seen = new Set();
  for (const query of [
    ...['n=29', 'n=7', 'n=29&played=9', 'n=29&moves=1,3,4', 'n=29&color=remoteness'],
    ...['n=29&played=4', `n=99&played=${Array(40).fill(1)}`].map((rest) => `mode=tree&${rest}`),
    ...[
      'memo&n=12&step=36',
      'recursion&n=12&step=50',
      'memo&n=300&moves=1&step=500',
      'brute-force&n=20&step=900',
    ].map((rest) => `mode=steps&algorithm=${rest}`),
    ...[3, 4, 5, 6].flatMap((step) =>
      ['bottom-up', 'sieve'].map((name) => `mode=steps&n=11&algorithm=${name}&step=${step}`),
    ),
    'mode=quiz&n=0&answers=L,1,L,L,4,L',
  ]) {
    const { picture, shapes } = drawn(query);
    const [samples, strip] = [new ShapePen(), new ShapePen()];
    picture.strip?.({ pen: strip, room: { width: 700, height: 60 }, palette, say });
    const legend = [...picture.legend, ...(picture.printedKeys ?? [])];
    for (const { name, paint, label } of legendOf({ legend }).keys) {
      paint(samples, { x: 0, y: 0 }, palette);
      // A file leaves out the ring of a winning move where it has none.
      if (name !== 'good') assert.ok(renderSvg(optionsOf(query)).includes(`>${say.text(label)}<`));
    }
    // The ring round the pile in hand, and a quiz's ticks and crosses, explain themselves.
    const obvious = [`ring ${palette.text} false`, ...(query.includes('quiz') ? ['✓', '✗'] : [])];
    const named = [...samples.shapes.map(markOf), ...obvious];
    // The loops label a move upward as +4, which is no count.
    const marks = [...shapes, ...strip.shapes]
      .map(markOf)
      .filter((mark) => mark && !(picture.grid && mark === '+'));
    assert.deepEqual(
      marks.filter((mark) => !named.includes(mark)),
      [],
      query,
    );
    for (const mark of marks) seen.add(mark);
  }
  assert.equal(seen.size, 9, [...seen].join());
});

test('values differ at a glance, with any one kind of cone missing, and from either background', () => {
  const eyes = [
    (color) => color,
    culori.filterDeficiencyProt(1),
    culori.filterDeficiencyDeuter(1),
    culori.filterDeficiencyTrit(1),
  ];
  const distance = (a, b) =>
    Math.min(...eyes.map((see) => culori.differenceCiede2000()(see(a), see(b))));
  const least = (colors) =>
    Math.min(...colors.flatMap((a, at) => colors.slice(at + 1).map((b) => distance(a, b))));
  const colors = VALUE_KEYS.flatMap((key) => key.colors);
  assert.ok(least(colors.slice(0, 4)) > 30 && least(colors.slice(0, 8)) > 15 && least(colors) > 11);
  for (const { background } of Object.values(PALETTES))
    assert.ok(least([background, ...colors.slice(0, 8)]) > 12, background);
});

test("a value's colour is in one key, whose label includes the value", () => {
  for (let value = 0; value < 3000; value++) {
    const [key, ...others] = VALUE_KEYS.filter(({ colors }) => colors.includes(valueColor(value)));
    const [least, most = key.label.endsWith('+') ? value : least] = key.label
      .match(/\d+/g)
      .map(Number);
    assert.ok(!others.length && least <= value && value <= most, `${value}`);
  }
  assert.ok(
    textsOf(drawn('n=10000&moves=1,3,4&color=remoteness', 350)).some((text) =>
      /^\d{4}$/.test(text),
    ),
  );
});

test('a download after some moves says who took what, and not who starts', () => {
  for (const mode of ['explore', 'tree']) {
    const svg = renderSvg({ mode, n: 29, played: [9, 4] });
    assert.match(svg, />From 29 stones: Alice took 9, Bob took 4\.</);
    assert.match(svg, /16 stones: Alice wins by taking 16\.<\/title>/);
    assert.doesNotMatch(svg, /starts/);
    assert.match(renderSvg({ mode, n: 29 }), /starts/);
  }
});

test('Explore rings the pile and where one move lands, and draws nothing else over its cells', () => {
  const scene = sceneOf('n=29');
  const marks = (hover) => modeOf(scene.settings).picture(scene, { hover }).grid.marksIn(0, 39);
  assert.deepEqual([marks(null), marks(4)], [[[20, { good: true }]], [[25, { good: true }]]]);
  const { shapes } = drawn('n=29');
  assert.deepEqual(shapes.map(markOf).filter(Boolean), [
    `ring ${palette.accent} false`,
    `ring ${palette.text} false`,
  ]);
  assert.ok(textsOf({ shapes }).every((text) => /^\d+$/.test(text)));
});
