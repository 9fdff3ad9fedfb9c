// The README's commands, as pasted.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { assertWhole } from '../support/installed.js';
import { installCommands } from '../support/manual.js';
import { run } from '../support/run.js';
import { workspace } from './workspace.js';

const commands = installCommands();

for (const [npm, installer] of [
  ['npm-10', 'npm'],
  ['npm-12', 'npm'],
  ['npm-12', 'pnpm'],
  ['npm-10', 'bun'],
])
  test(`built by ${npm} and installed by ${installer}, the package is whole`, () => {
    const { cwd, paste } = workspace(npm);
    assert.equal(`npm-${Number.parseInt(paste('npm --version'), 10)}`, npm);
    paste(commands.replace('npm install', `${installer} install`));
    assertWhole(cwd);
  });

test('the build leaves a clone of at most 80 MB, and the compilers add nothing to the package', (t) => {
  const { clone, paste } = workspace('npm-12');
  paste(commands.slice(0, commands.indexOf('npm install')));
  assert.ok(existsSync(join(clone, 'dist/stone-game.js')));
  // The clone under test has one commit, so the project's own history is added.
  const history = run('git', ['count-objects', '-v'], { cwd: fromRoot('') });
  const kibibytes = [paste(`du -sk "${clone}"`), ...history.match(/(?<=^size(-pack)?: )\d+/gm)];
  const megabytes =
    kibibytes.reduce((sum, text) => sum + Number.parseInt(text, 10) * 1024, 0) / 1e6;
  t.diagnostic(`${megabytes.toFixed(1)} MB`);
  assert.ok(megabytes <= 80);

  const python = join(clone, 'dist/site/python/pyodide.asm.wasm');
  const packed = () => paste(`npm pack --silent --ignore-scripts "${clone}" >&2; cksum *.tgz`);
  assert.equal(existsSync(python), false);
  const withoutCompilers = packed();
  paste(`make -C "${clone}" site`);
  assert.equal(existsSync(python), true);
  assert.equal(existsSync(join(clone, 'dist/site/clang/worker.js')), true);
  assert.equal(packed(), withoutCompilers);
});
