// The package as a user gets it.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { assertWhole } from '../support/installed.js';
import { examples } from '../support/manual.js';
import { run, scratchFolder } from '../support/run.js';

const scratch = scratchFolder();
const npm = (cwd, ...args) =>
  run('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'], { cwd });

npm(fromRoot(''), 'pack', '--ignore-scripts', '--pack-destination', scratch);
const { name, version } = createRequire(import.meta.url)('../../package.json');
const tarball = join(scratch, `${name}-${version}.tgz`);
const tsc = fromRoot('node_modules/.bin/tsc');
const toolsFolder = fromRoot('tests/node_modules/.bin');

const TYPED_USE = `import { addRules, analyze, solve, solvePiles, type Table, trace } from 'stone-game-iv';
import { addLanguage, type Wording } from 'stone-game-iv/lang';
import 'stone-game-iv/lang/zh';
import { renderSvg } from 'stone-game-iv/svg';
const table: Table = solve(10, { moves: new Set([1, 3]) });
const move: number | null = analyze(10).bestMove(table.limit);
export const results: [string, string] = [renderSvg({ n: move ?? 0 }), trace(7, { algorithm: 'memo' })[0].kind];
// @ts-expect-error
solve('7');
// @ts-expect-error
solve(7, { moves: (pile: number) => pile });
addRules('one', { moves: (pile) => (pile ? [1] : []) });
export const take: number | undefined = solvePiles([7], { moves: 'one' }).nextMove?.take;
const wording: Wording = { play: { undo: 'Zurück' }, counts: { stones: { one: 'Stein', other: 'Steine' } } };
addLanguage('de', wording);
// @ts-expect-error
addLanguage('de', { play: { undone: 'Zurück' } });
// @ts-expect-error
addLanguage('de', { plays: {} });`;

test('installed from its tarball, it answers by import, require and command, with types', () => {
  const cwd = scratchFolder();
  const files = {
    'package.json': '{}',
    'typed.mts': `import 'stone-game-iv/element';\n${TYPED_USE}
const figure = document.createElement('stone-game');
figure.n = '1e3';
figure.answers = new Set<string | number>(['L', 4]);
const [n, side]: [number, 'alice' | 'bob' | 'both'] = [figure.n, figure.side];
// @ts-expect-error
figure.mode = 'fly';`,
    'typed.cts': TYPED_USE,
    'opponent.mjs': examples('docs/library.md', 'js').find((code) => code.includes('playRound')),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  npm(cwd, 'install', tarball);
  assertWhole(cwd);
  // An author's copy of the English is checked against the same types.
  cpSync(join(cwd, 'node_modules', name, 'dist/lang/en.js'), join(cwd, 'words.js'));
  const flags = ['--strict', '--noEmit', '--module', 'node16', '--allowJs', 'words.js'];
  assert.equal(
    run(tsc, [...flags, '--checkJs', 'typed.mts', 'typed.cts', 'opponent.mjs'], { cwd }),
    '',
  );
});

test('publint and arethetypeswrong pass', () => {
  assert.match(
    run(join(toolsFolder, 'publint'), ['run', tarball, '--strict', '--level', 'warning']),
    /All good/,
  );
  assert.match(
    run(join(toolsFolder, 'attw'), [tarball, '--include-entrypoints', 'lang/zh']),
    /No problems found/,
  );
});
