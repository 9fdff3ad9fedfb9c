// Follows the manual's recipes for a mode and for an exercise, in a copy of the source.
import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { copyFolder } from '../../src/build/copy.js';
import { fromRoot } from '../../src/build/paths.js';
import { examples } from '../support/manual.js';
import { run, scratchFolder } from '../support/run.js';

test('a mode takes two files and its place in two lists, and an exercise one of each', () => {
  const cwd = scratchFolder();
  for (const folder of ['src', 'web/element']) copyFolder(fromRoot(folder), join(cwd, folder));
  const typescript = createRequire(import.meta.url).resolve('typescript/package.json');
  symlinkSync(join(typescript, '../..'), join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'package.json'), readFileSync(fromRoot('package.json')));
  const checked = {
    extends: fromRoot('tsconfig.json'),
    include: ['web/element', 'src/check/exercises'],
    exclude: ['src/check/exercises/*/solutions'],
  };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify(checked));
  for (const code of examples('docs/architecture.md', 'javascript')) {
    const path = join(cwd, code.match(/^\/\/ (.*)/)[1]);
    mkdirSync(dirname(path));
    writeFileSync(path, code);
  }
  const list = join(cwd, 'src/figure/modes/index.js');
  const listed = readFileSync(list, 'utf8').replace(/(MODES = \{.*) \}/, '$1, gaps }');
  writeFileSync(list, `import { gaps } from './gaps/index.js';\n${listed}`);
  appendFileSync(
    join(cwd, 'web/element/modes/index.js'),
    "export * as gaps from './gaps/view.js';",
  );
  const exercises = join(cwd, 'src/check/exercises/index.js');
  const withCubes = readFileSync(exercises, 'utf8').replace('squarePiles]', 'squarePiles, cubes]');
  writeFileSync(exercises, `import { cubes } from './cubes/index.js';\n${withCubes}`);
  writeFileSync(
    join(cwd, 'mine.js'),
    `function winnerCubeGame(n) {
      const wins = [];
      for (let i = 0; i <= n; i++)
        for (let k = 1; k ** 3 <= i; k++) wins[i] ||= !wins[i - k ** 3];
      return Boolean(wins[n]);
    }`,
  );

  const node = (...args) => run(process.execPath, args, { cwd });
  const svg = node('src/cli/main.js', 'svg', '29', '--mode', 'gaps', '--losers', '4');
  assert.match(svg, /<title>Losing: 15, 17, 20, 22\.</);
  assert.match(node('src/cli/main.js', 'check', 'mine.js'), /^Right/);
  assert.equal(node('node_modules/typescript/bin/tsc'), '');
});
