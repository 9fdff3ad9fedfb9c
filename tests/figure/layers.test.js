// Who may import whom. Types count too.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';

const scriptsIn = (folder) =>
  readdirSync(fromRoot(folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : scriptsIn(path);
    return /\.(js|d\.ts)$/.test(path) ? path : [];
  });
const files = ['src', 'web'].flatMap(scriptsIn);

const importsOf = (path, pattern = /(?:from |import\(|^import )'(\.[^']+)'/gm) =>
  [...readFileSync(fromRoot(path), 'utf8').matchAll(pattern)]
    .map(([, target]) => posix.join(posix.dirname(path), target))
    .filter((target) => files.includes(target));
const edges = files.flatMap((from) => importsOf(from).map((to) => [from, to]));

const SHARED = ['src/lib', 'src/text', 'src/game'];
/** What each part of the project may import, besides its own files. */
const MAY_IMPORT = {
  'src/lib': [],
  'src/text': ['src/lib'],
  'src/game': SHARED,
  'src/check': SHARED,
  // `renderSvg` speaks every language, and the translations take their type from the figure.
  'src/figure': [...SHARED, 'src/lang'],
  'src/lang': [...SHARED, 'src/figure'],
  'src/cli': [...SHARED, 'src/figure', 'src/check'],
  'src/build': [...SHARED, 'src/figure', 'src/check', 'src/lang', 'web/lessons', 'web/site'],
  'web/element': [...SHARED, 'src/figure'],
  'web/script.js': [...SHARED, 'web/element'],
  'web/lessons': ['src/check', 'web/site'],
  'web/site': [...SHARED, 'src/figure', 'web/element', 'web/lessons'],
  'web/practice': [...SHARED, 'src/figure', 'src/check', 'web/element', 'web/site'],
  'web/teach': [...SHARED, 'src/figure', 'src/check', 'web/element', 'web/site', 'web/practice'],
};
/** A language keeps its own step of the build in its folder. */
const partOf = (path) =>
  path.endsWith('/page/build.js') ? 'src/build' : path.split('/', 2).join('/');

test('between the parts of src and web, only the listed imports exist', () => {
  assert.deepEqual([...new Set(files.map(partOf))].sort(), Object.keys(MAY_IMPORT).sort());
  const between = edges.filter(([from, to]) => partOf(from) !== partOf(to));
  assert.ok(between.filter(([from]) => from.startsWith('web/')).length > 50);
  assert.deepEqual(
    between.filter(([from, to]) => !MAY_IMPORT[partOf(from)].includes(partOf(to))),
    [],
  );
});

/** Lowest first. */
const LAYERS = `names events words drawing attributes work modes settings state sheet speaker
  svg-file render-svg`.split(/\s+/);
const layerOf = (path) => LAYERS.indexOf(path.match(/^src\/figure\/([\w-]+)/)?.[1]);

test('inside the figure, imports run one way', () => {
  const inside = edges.filter((ends) => ends.every((path) => partOf(path) === 'src/figure'));
  assert.ok(inside.length > 100);
  assert.deepEqual(
    inside.filter(([from, to]) => layerOf(to) < 0 || layerOf(to) > layerOf(from)),
    [],
  );
});

const modeIn = (path) => path.match(/^(?:src\/figure|web\/element)\/modes\/(\w+)\//)?.[1];
const isListOfModes = (path) => /^(src\/figure|web\/element)\/modes\/index\.js$/.test(path);

test('a mode is imported only by itself and by the lists of modes, which it does not import', () => {
  // A page may be about one mode, as Teach is about the quiz.
  const belowPages = edges.filter(([from]) => partOf(from) !== 'web/teach');
  assert.deepEqual(
    belowPages.filter(([from, to]) =>
      isListOfModes(to)
        ? modeIn(from)
        : modeIn(to) && modeIn(to) !== modeIn(from) && !isListOfModes(from),
    ),
    [],
  );
});

test('no file imports itself by way of others', () => {
  const loads = new Map(
    files.map((path) => [path, importsOf(path, /^import [^;]*'(\.[^']+)';/gm)]),
  );
  const done = new Set();
  function visit(path, trail) {
    assert.ok(!trail.includes(path), [...trail, path].join(' → '));
    if (!done.has(path)) for (const next of loads.get(path)) visit(next, [...trail, path]);
    done.add(path);
  }
  for (const path of files) visit(path, []);
});

test('in src, the figure is imported only to draw a picture, to type its words, or to build it', () => {
  const outsiders = edges
    .filter(([from, to]) => partOf(to) === 'src/figure' && /^src\/(?!figure\/|build\/)/.test(from))
    .map(([from]) => from);
  assert.deepEqual([...new Set(outsiders)].sort(), [
    'src/cli/commands/svg.js',
    'src/lang/index.js',
  ]);
});
