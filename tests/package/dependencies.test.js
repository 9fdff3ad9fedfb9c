// When the build installs npm packages, in made-up projects whose npm is a script.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { scratchFolder } from '../support/run.js';

const LOCKED = {
  '': {},
  'node_modules/a': { version: '2.0.0' },
  'node_modules/for-windows': { version: '1.0.0', optional: true },
};

/** Runs the installer where version `version` of the package `a` is installed, or nothing is. */
function installOver(version, { isLinked = false } = {}) {
  const folder = scratchFolder();
  const at = (path) => join(folder, path);
  if (version) {
    mkdirSync(at('node_modules'));
    const packages = { 'node_modules/a': { version } };
    writeFileSync(at('node_modules/.package-lock.json'), JSON.stringify({ packages }));
  }
  if (isLinked) {
    renameSync(at('node_modules'), at('shared'));
    symlinkSync(at('shared'), at('node_modules'));
  }
  writeFileSync(at('package-lock.json'), JSON.stringify({ packages: LOCKED }));
  writeFileSync(at('npm'), '#!/bin/sh\necho "npm $1"', { mode: 0o755 });
  const script = fromRoot('src/build/dependencies.js');
  return spawnSync(process.execPath, [script, folder], { env: { PATH: folder }, encoding: 'utf8' });
}

test('packages are installed only if they are missing or of another version', () => {
  assert.deepEqual(
    [null, '1.0.0', '2.0.0'].map((version) => installOver(version).stdout),
    ['npm ci\n', 'npm ci\n', ''],
  );
});

test('a linked node_modules is used, but never emptied', () => {
  assert.equal(installOver('2.0.0', { isLinked: true }).status, 0);
  const { status, stdout, stderr } = installOver('1.0.0', { isLinked: true });
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /node_modules is out of date, and is a link/);
});
