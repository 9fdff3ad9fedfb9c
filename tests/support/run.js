// Other programs, and scratch folders for them.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../../src/build/paths.js';
import { tool } from '../../src/build/tools.js';

export const run = (program, args, options) =>
  execFileSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe', ...options });

/** The work tree's files under some paths, or all of them, whether or not they are committed yet. */
export const projectFiles = (...paths) =>
  run('git', ['ls-files', '-zco', '--exclude-standard', '--', ...paths], { cwd: fromRoot('') })
    .split('\0')
    .filter((file) => file && existsSync(fromRoot(file)))
    .sort();

const scratchFolders = [];
process.on('exit', () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** Removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'stone-game-'));
  scratchFolders.push(folder);
  return folder;
}

/** Returns the path of the program. */
export function compileNative(sources, flags) {
  const program = join(scratchFolder(), 'program');
  run(tool('cc'), ['-std=c11', ...flags, ...sources, '-o', program, '-lm']);
  return program;
}

/** The same, together with all of the core. */
export function compileWithLibrary(source, flags) {
  const core = fromRoot('src/core');
  const sources = readdirSync(core).flatMap((name) =>
    name.endsWith('.c') ? join(core, name) : [],
  );
  return compileNative([fromRoot(source), ...sources], [...flags, '-pthread', `-I${core}`]);
}

/** Runs a function in a fresh Node, with the library as its argument, and returns its result. */
export function inFreshNode(work, { flags = [], args = [] } = {}) {
  const script = `const library = await import(${JSON.stringify(fromRoot('src/lib/index.js'))});
    console.log(JSON.stringify(await (${work})(library, ...${JSON.stringify(args)})));`;
  // Through a shell, since a process counts the memory of the one that forked it in its own peak.
  const command = [process.execPath, ...flags, '--input-type=module', '-e', script];
  return JSON.parse(run('sh', ['-c', '"$@"; exit', 'sh', ...command]));
}

/** The losing positions to n, from the plain native sieve. */
export function nativeSieve() {
  const program = compileNative(
    [fromRoot('tests/bench/blocked_sieve.c')],
    ['-O2', '-march=native'],
  );
  return (n) =>
    Uint32Array.from(
      new BigUint64Array(new Uint8Array(run(program, [String(n)], { encoding: 'buffer' })).buffer),
      Number,
    );
}
