// How the build finds programs, on made-up machines whose package managers are scripts.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { run, scratchFolder } from '../support/run.js';

/** A machine with only some shell scripts, whose folder `bin` is the PATH. */
function machine(system, scripts = {}) {
  const root = scratchFolder();
  for (const [name, text] of Object.entries(scripts)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), `#!/bin/sh\n${text}`, { mode: 0o755 });
  }
  const env = { PATH: join(root, 'bin'), XDG_CACHE_HOME: root, ROOT: root };
  /** The tool's path within the machine, or the advice. */
  function ask(name, call = 'tool') {
    const script = `import { ${call} } from ${JSON.stringify(fromRoot('src/build/tools.js'))};
      try { console.log(${call}(${JSON.stringify(name)}, '${system}')); } catch (error) { console.log(error.message); }`;
    const answer = run(process.execPath, ['--input-type=module', '-e', script], { env });
    return answer.replace(root, '').trim();
  }
  return { root, ask };
}

test("the advice names the system's own package manager", () => {
  assert.match(machine('debian').ask('rsvg-convert'), /apt-get install .* librsvg2-bin$/);
  assert.match(machine('macos').ask('rsvg-convert'), /brew install librsvg$/);
  assert.match(machine('macos').ask('javac'), /brew install --cask temurin$/);
  for (const system of ['macos', 'other'])
    assert.match(machine(system).ask('cc'), /^cc is missing.* set CC to its path\. Install it,/);
});

test("a formula that is off the PATH is found under Homebrew's prefix, wherever that is", () => {
  const { ask } = machine('macos', {
    'bin/brew': 'echo "$ROOT/anywhere"',
    'anywhere/opt/llvm/bin/clang-tidy': '',
  });
  assert.equal(ask('clang-tidy'), '/anywhere/opt/llvm/bin/clang-tidy');
});

test('a snap is passed over, as a link or as a script', () => {
  const { root, ask } = machine('ubuntu', {
    snap: '',
    'bin/chromium-browser': 'exec /snap/bin/chromium "$@"',
    'bin/google-chrome': '',
  });
  symlinkSync(join(root, 'snap'), join(root, 'bin/chromium'));
  assert.equal(ask('chromium'), '/bin/google-chrome');
});

test('on Ubuntu, apt installs anything but a browser', () => {
  const { root, ask } = machine('ubuntu', {
    'bin/apt-get': 'echo "$@" >> "$ROOT/log"',
    'bin/sudo': '"$@"',
  });
  // A Mac's browsers are found by their full paths, even on a made-up machine.
  if (process.platform !== 'darwin') assert.match(ask('chromium'), /snap.* set CHROMIUM/);
  ask('rsvg-convert');
  assert.equal(
    readFileSync(join(root, 'log'), 'utf8'),
    'update -qq\ninstall -qq -y --no-install-recommends librsvg2-bin\n',
  );
});

test('one call of apt installs the missing tools, but not those that conda has', () => {
  const { root, ask } = machine('debian', {
    'bin/apt-get': 'echo "$@" >> "$ROOT/log"',
    'bin/sudo': '"$@"',
    'bin/cc': '',
  });
  ask(['cc', 'emcc', 'xvfb', 'rsvg-convert'], 'installTogether');
  assert.equal(
    readFileSync(join(root, 'log'), 'utf8'),
    'update -qq\ninstall -qq -y --no-install-recommends xvfb librsvg2-bin\n',
  );
});
