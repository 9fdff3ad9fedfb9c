// Finds out what the user's C or C++ compiler can do, and chooses its flags.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findTool } from '../../hosts/command/tools.js';
import { SECONDS_TO_COMPILE } from '../compiling.js';
import { flagsFor } from './builder.js';

/** @import { Workspace } from '../../hosts/command/workspace.js' */

const install = {
  linux: 'sudo apt install build-essential',
  darwin: 'xcode-select --install',
  win32: 'winget install BrechtSanders.WinLibs.POSIX.UCRT',
};
const COMPILERS = {
  c: { what: 'a C compiler', variable: 'CC', names: ['cc', 'gcc', 'clang'], install },
  'c++': { what: 'a C++ compiler', variable: 'CXX', names: ['c++', 'g++', 'clang++'], install },
};
/** @param {string} name */
const harness = (name) => fileURLToPath(new URL(name, import.meta.url));

const SECONDS_TO_TRY = 10;
const SANITIZER = ['-fsanitize=address', '-g', '-DSTONE_GAME_SANITIZED'];
// These need no library. They see an index that leaves a member array but stays inside its object.
const BOUNDS = ['-fsanitize=bounds', '-fsanitize-undefined-trap-on-error'];
// Without these, Clang merges and moves the checks, and one that fails has no line.
const UNMERGED = [
  ['-fno-sanitize=local-bounds'],
  ['-fno-sanitize-merge'],
  ['-mllvm', '-enable-tail-merge=false', '-mllvm', '-disable-licm-promotion'],
];
/** @type {Record<string, string[] | undefined>} A large stack, as limits.c gives on Linux. */
const PLATFORM = {
  darwin: ['-Wl,-stack_size,0x10000000'],
  win32: ['-Wl,--stack,268435456', '-static'],
};

/** @param {'c' | 'c++'} language @param {Workspace} workspace */
export async function toolchainFor(language, workspace) {
  const probe = harness('probe.c');
  const { path: compiler } = await findTool(
    COMPILERS[language],
    ['-x', language, '-E', probe],
    workspace,
  );
  /** @param {string[]} args */
  const run = (...args) => workspace.run([compiler, ...args], SECONDS_TO_COMPILE);
  /** @param {string[]} flags */
  const takes = async (...flags) => (await run(...flags, '-x', language, '-E', probe)).succeeded;
  /** @param {string[]} flags */
  const ifTaken = async (...flags) => ((await takes(...flags)) ? flags : []);

  const [limits, trial] = ['limits.o', 'probe.exe'].map((name) => join(workspace.folder, name));
  /** @param {string[]} flags */
  const buildLimits = (flags) => run(...flags, '-x', 'c', '-c', harness('limits.c'), '-o', limits);
  // A compiler may know the flag and lack the library, and a kernel may refuse the library.
  const isSanitized =
    (await buildLimits(SANITIZER)).succeeded &&
    (await run(...SANITIZER, limits, '-x', language, probe, '-o', trial)).succeeded &&
    (await workspace.run([trial], SECONDS_TO_TRY)).succeeded;
  if (!isSanitized) {
    const { succeeded, said } = await buildLimits([]);
    if (!succeeded) throw new RangeError(`${compiler} cannot compile a plain program:\n${said}`);
  }

  const isOld = language === 'c++' && !(await takes('-std=gnu++2b'));
  const common = [
    ...flagsFor(language),
    ...(isOld ? ['-std=gnu++2a'] : []),
    ...(await ifTaken('-fdiagnostics-column-unit=byte')),
  ];
  return {
    isSanitized,
    /** @param {string[]} flags @param {string} main */
    compile: (flags, main) => run(...common, ...flags, '-x', language, main, '-lm'),
    linkFlags: [
      ...(isSanitized ? SANITIZER : []),
      ...(await ifTaken(...BOUNDS)),
      ...(await Promise.all(UNMERGED.map((flags) => ifTaken(...flags)))).flat(),
      ...(PLATFORM[process.platform] ?? []),
      limits,
    ],
  };
}
