// The library as a C programmer gets it: installed with make, found with pkg-config, and linked.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { tool } from '../../src/build/tools.js';
import { examples } from '../support/manual.js';
import { plainOutcomes, range } from '../support/plain.js';
import { run, scratchFolder } from '../support/run.js';

const COMPILERS = {
  GCC: [tool('cc'), tool('c++')],
  Clang: [tool('clang'), `${tool('clang')}++`],
};
const STRICT = ['-Wall', '-Wextra', '-Wpedantic', '-Werror'];
const DECLARED = readFileSync(fromRoot('src/core/stone_game.h'), 'utf8')
  .replace(/\/\/.*/g, '')
  .match(/\bsg_\w+(?=\()/g);
const [README_PROGRAM] = examples('README.md', 'c').filter((code) => code.includes('sg_solve'));

const scratch = scratchFolder();
// Whatever ran Node would fail.
writeFileSync(join(scratch, 'node'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
const make = (...args) =>
  run('make', ['-C', fromRoot(''), ...args], {
    env: { ...process.env, MAKEFLAGS: '', PATH: scratch + delimiter + process.env.PATH },
  });

/** Installs it, and gives a function that builds a program against it. */
function installWith(name, cc) {
  const prefix = join(scratch, name);
  const settings = [`CC=${cc}`, `BUILD=${prefix}-build`];
  make('install', `PREFIX=${prefix}`, ...settings);
  const env = { ...process.env, PKG_CONFIG_PATH: join(prefix, 'lib/pkgconfig') };
  const config = (...flags) =>
    run(tool('pkg-config'), [...flags, 'stonegame'], { env })
      .trim()
      .split(/\s+/);
  let count = 0;
  function build(compiler, source, flags, isStatic) {
    const [path, program] = [join(prefix, 'main.c'), join(prefix, `program-${count++}`)];
    writeFileSync(path, source);
    const libraries = isStatic
      ? ['-static', ...config('--cflags', '--libs', '--static')]
      : [`-Wl,-rpath,${prefix}/lib`, ...config('--cflags', '--libs')];
    run(compiler, [...STRICT, ...flags, path, ...libraries, '-o', program]);
    return program;
  }
  return { prefix, settings, config, build };
}

const installs = Object.entries(COMPILERS).map(([name, [cc, cxx]]) => {
  const install = installWith(name, cc);

  test(`${name}: the README's program works as C and as C++, static and shared`, () => {
    for (const [compiler, ...flags] of [
      [cc, '-std=c11'],
      [cxx, '-x', 'c++', '-std=c++11'],
    ])
      for (const isStatic of [true, false])
        assert.equal(run(install.build(compiler, README_PROGRAM, flags, isStatic)), '0 9 2781\n');
  });

  test(`${name}: both libraries export the header's names, and no others`, () => {
    for (const args of [['libstonegame.a'], ['--dynamic', 'libstonegame.so']]) {
      const cwd = join(install.prefix, 'lib');
      const listed = run('nm', ['--extern-only', '--defined-only', ...args], { cwd });
      assert.deepEqual(listed.match(/(?<= [A-Z] )\w+/g).sort(), DECLARED.toSorted());
    }
  });
  return install;
});
const [{ build, config, settings }] = installs;

test('DESTDIR stages the files, which name only PREFIX, and uninstall removes them', () => {
  const staged = join(scratch, 'a stage');
  mkdirSync(staged);
  const places = [`DESTDIR=${staged}`, 'PREFIX=/opt/stone', ...settings];
  make('install', ...places);
  const read = (folder) => readdirSync(join(staged, 'opt/stone', folder)).sort();
  assert.deepEqual(read('include'), ['stone_game.h']);
  const described = readFileSync(join(staged, 'opt/stone/lib/pkgconfig/stonegame.pc'), 'utf8');
  assert.ok(described.startsWith('prefix=/opt/stone\n') && !described.includes(staged));
  assert.ok(!existsSync('/opt/stone'));
  make('uninstall', ...places);
  assert.deepEqual([read('include'), read('lib'), read('lib/pkgconfig')], [[], ['pkgconfig'], []]);
  const { version } = JSON.parse(readFileSync(fromRoot('package.json')));
  assert.deepEqual(config('--modversion'), [version]);
});

test('the example prints a b-file with progress, and names bad input', () => {
  const losing = build(tool('cc'), readFileSync(fromRoot('examples/losing.c')), ['-std=c11']);
  const ran = (...args) => spawnSync(losing, args, { encoding: 'utf8' });
  const wins = plainOutcomes(5000);
  const lines = range(0, 5000)
    .filter((n) => !wins[n])
    .map((n, index) => `${index} ${n}\n`);
  const { stdout, stderr } = ran('5000');
  assert.equal(stdout, lines.join(''));
  assert.match(stderr, /100%\n$/);
  assert.ok(examples('docs/c-library.md', 'console')[0].endsWith(ran('12').stdout));
  for (const args of [[], [''], ['-1'], ['1e9'], ['1', '2']]) {
    assert.equal(ran(...args).status, 2);
    assert.match(ran(...args).stderr, /^Usage/);
  }
  assert.match(ran('99999999999999999999999').stderr, /limit is larger/);
});

test('the manual’s programs print what their comments say', () => {
  const programs = examples('docs/c-library.md', 'c');
  assert.ok(programs.length > 1);
  for (const source of programs) {
    const said = [...source.matchAll(/\/\/ Prints: (.*)/g)].map(([, line]) => `${line}\n`);
    assert.equal(run(build(tool('cc'), source, ['-std=c11'])), said.join(''));
  }
});
