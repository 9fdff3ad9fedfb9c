// What is in dist/, and the one generated file in the source.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { sourceHash } from '../../src/build/emscripten.js';
import { fromRoot } from '../../src/build/paths.js';
import { NAMES } from '../../src/figure/settings/names.js';

const read = (path, encoding) => readFileSync(fromRoot(path), encoding);

test('the committed wasm was built from the present C (if not, run make wasm)', () => {
  // `make test` sets the committed file aside, and puts a fresh build in its place.
  const path = ['committed-wasm-binary.js', 'src/lib/wasm-binary.js'].find((path) =>
    existsSync(fromRoot(path)),
  );
  assert.ok(read(path, 'utf8').includes(sourceHash()));
});

test('the bare module has no imports, and answers with no set-up', () => {
  const module = new WebAssembly.Module(read('dist/stone-game.wasm'));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  const { winnerSquareGame } = new WebAssembly.Instance(module).exports;
  assert.deepEqual(
    [0, 1, 2, 4, 7, 17, 3_687_288].map((n) => winnerSquareGame(n)),
    [0, 1, 0, 1, 0, 0, 0],
  );
  assert.deepEqual(
    [-1, 7.5, Number.NaN, 2 ** 32 + 1].map((n) => winnerSquareGame(n)),
    [-1, -1, -1, -1],
  );
});

test('the script is ASCII, and at most 110 kB gzipped', () => {
  const script = read('dist/stone-game.js');
  assert.ok(script.every((byte) => byte < 128));
  assert.ok(gzipSync(script).length <= 110_000, `${gzipSync(script).length} bytes`);
});

test('a bundle of winnerSquareGame holds only library code, and imports nothing from Node', async () => {
  const { metafile } = await build({
    stdin: {
      contents: "export { winnerSquareGame } from 'stone-game-iv'",
      resolveDir: fromRoot(''),
    },
    absWorkingDir: fromRoot(''),
    bundle: true,
    format: 'esm',
    platform: 'neutral',
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  assert.ok(inputs.includes('src/lib/winner.js'));
  assert.deepEqual(
    inputs.filter((path) => !path.startsWith('src/lib/')),
    ['<stdin>'],
  );
});

test('the manifest has all of the public names, and so has the manual', () => {
  const [element] = JSON.parse(read('dist/custom-elements.json')).modules[0].declarations;
  const names = (list) => list.map(({ name }) => name.replace(/^-*stone-game-/, ''));
  assert.deepEqual(names(element.attributes), NAMES);
  const manual = read('docs/embedding.md', 'utf8');
  /** The names in the first column of the manual's table that has a heading. */
  const documented = (heading) => {
    const table = manual.split('\n\n').find((block) => block.startsWith(`| ${heading} |`));
    const cells = table.match(/^\| `.*? \|/gm).join('');
    return [...cells.matchAll(/`([\w-]+)/g)].map(([, name]) => name).sort();
  };
  const members = element.members.filter(({ name }) => !NAMES.includes(name));
  const lists = {
    Attribute: element.attributes,
    Member: members,
    Event: element.events,
    'CSS property': element.cssProperties,
    Part: element.cssParts,
  };
  for (const [heading, list] of Object.entries(lists))
    assert.deepEqual(documented(heading), list.map(({ name }) => name).sort(), heading);
  for (const { name, description } of [...element.members, ...element.events])
    assert.ok(description, name);
});
