// Who may import whom. Types count too.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';

const files = readdirSync(fromRoot('src'), { recursive: true })
  .filter((path) => path.endsWith('.js'))
  .map((path) => path.replaceAll('\\', '/'));

const importsOf = (path, pattern = /(?:from |import\()'(\.[^']+)'/g) =>
  [...readFileSync(fromRoot(`src/${path}`), 'utf8').matchAll(pattern)].map(([, target]) =>
    posix.join(posix.dirname(path), target),
  );
const edges = files.flatMap((from) => importsOf(from).map((to) => [from, to]));

/** Lowest first. */
const LAYERS = `names events words drawing attributes work modes settings state sheet speaker
  svg-file render-svg`.split(/\s+/);
const layerOf = (path) => LAYERS.indexOf(path.match(/^figure\/([\w-]+)/)?.[1]);
const modeIn = (path) => path.match(/^figure\/modes\/(\w+)\//)?.[1];

test('inside the figure, imports run one way', () => {
  const inside = edges.filter((ends) => ends.every((path) => path.startsWith('figure/')));
  assert.ok(inside.length > 100);
  assert.deepEqual(
    inside.filter(([from, to]) => layerOf(to) < 0 || layerOf(to) > layerOf(from)),
    [],
  );
});

test('a mode is imported only by itself and by the list of modes, which it does not import', () => {
  const LIST = 'figure/modes/index.js';
  assert.deepEqual(
    edges.filter(([from, to]) =>
      to === LIST ? modeIn(from) : modeIn(to) && modeIn(to) !== modeIn(from) && from !== LIST,
    ),
    [],
  );
});

test('no file of src imports itself by way of others', () => {
  const loads = new Map(
    files.map((path) => [path, importsOf(path, /^import [^;]*'(\.[^']+)';/gm)]),
  );
  const done = new Set();
  function visit(path, trail) {
    assert.ok(!trail.includes(path), [...trail, path].join(' → '));
    if (!done.has(path)) for (const next of loads.get(path) ?? []) visit(next, [...trail, path]);
    done.add(path);
  }
  for (const path of files) visit(path, []);
});

test('the figure is imported only to draw a picture, to type its words, or to build it', () => {
  const outsiders = edges
    .filter(([from, to]) => to.startsWith('figure/') && !/^(figure|build)\//.test(from))
    .map(([from]) => from);
  assert.deepEqual([...new Set(outsiders)].sort(), ['cli/commands/svg.js', 'lang/index.js']);
});
