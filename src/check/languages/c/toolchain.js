// Finds out what the user's C or C++ compiler can do, and chooses its flags.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findTool } from '../../hosts/command/tools.js';
import { atMostOnce, SECONDS_TO_COMPILE } from '../compiling.js';
import { ARITHMETIC_CHECKS, flagsFor } from './builder.js';

/** @import { Workspace } from '../../hosts/command/workspace.js' */
/** @import { Dialect } from './builder.js' */

const install = {
  linux: 'sudo apt install build-essential',
  darwin: 'xcode-select --install',
  win32: 'winget install BrechtSanders.WinLibs.POSIX.UCRT',
};
const COMPILERS = {
  c: { what: 'a C compiler', variable: 'CC', names: ['cc', 'gcc', 'clang'], install },
  'c++': { what: 'a C++ compiler', variable: 'CXX', names: ['c++', 'g++', 'clang++'], install },
};
const [PROBE, LIMITS] = ['probe.c', 'limits.c'].map((name) =>
  fileURLToPath(new URL(name, import.meta.url)),
);

const SECONDS_TO_TRY = 10;
// `bounds` sees an index that leaves a member array but stays inside its object.
const SANITIZED = [
  `-fsanitize=address,bounds,${ARITHMETIC_CHECKS}`,
  '-fno-sanitize-recover=all',
  '-g1',
];
// This much needs no library.
const UNSANITIZED = ['-fsanitize=bounds', '-fsanitize-undefined-trap-on-error'];
// Without these, Clang merges and moves the checks, and one that fails has no line.
const UNMERGED = [
  '-fno-sanitize=local-bounds',
  ...['-mllvm', '-enable-tail-merge=false', '-mllvm', '-disable-licm-promotion'],
];
/** @type {Record<string, string[] | undefined>} A large stack, as limits.c gives on Linux. */
const PLATFORM = {
  darwin: ['-Wl,-stack_size,0x10000000'],
  win32: ['-Wl,--stack,268435456', '-static'],
};

/** @param {Dialect} dialect @param {Workspace} workspace */
export async function toolchainFor(dialect, workspace) {
  // The macros that a compiler defines say which it is, so that no flag has to be tried.
  const listMacros = ['-x', dialect, '-E', '-dM', PROBE];
  const { path, said: macros } = await findTool(COMPILERS[dialect], listMacros, workspace);
  const [clang, gcc] = ['__clang_major__', '__GNUC__'].map((name) =>
    Number(macros.match(`#define ${name} (\\d+)`)?.[1]),
  );
  const isOld = clang ? clang < 13 : gcc < 11;
  const common = [
    ...flagsFor(dialect, isOld ? 'gnu++2a' : 'gnu++2b'),
    ...(clang || isOld ? [] : ['-fdiagnostics-column-unit=byte']),
  ];
  /** @param {string[]} args */
  const run = (...args) => workspace.run([path, ...args], SECONDS_TO_COMPILE);

  /** @param {boolean} isSanitized */
  async function linkFlags(isSanitized) {
    const limits = join(workspace.folder, `limits-${isSanitized}.o`);
    const define = `-DSTONE_GAME_SANITIZED=${Number(isSanitized)}`;
    const { succeeded, said } = await run(define, '-x', 'c', '-c', LIMITS, '-o', limits);
    if (!succeeded) throw new RangeError(`${path} cannot compile a plain program:\n${said}`);
    return [
      ...(isSanitized ? SANITIZED : UNSANITIZED),
      ...(clang ? UNMERGED : []),
      ...(PLATFORM[process.platform] ?? []),
      limits,
    ];
  }
  /** @param {string[]} flags @param {string} main */
  const compile = (flags, main) => run(...common, ...flags, '-x', dialect, main, '-lm');

  return {
    compile,
    linkFlags,
    /** A compiler may know the flags and lack their libraries, and a kernel may refuse those. */
    canSanitize: atMostOnce(async () => {
      const trial = join(workspace.folder, 'probe.exe');
      const { succeeded } = await compile([...(await linkFlags(true)), '-o', trial], PROBE);
      return succeeded && (await workspace.run([trial], SECONDS_TO_TRY)).succeeded;
    }),
  };
}
