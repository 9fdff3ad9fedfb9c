// C and C++ on the command line, built by the user's own compiler, with every index checked.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { message } from '../../../text/speaker.js';
import { executableOf } from '../../hosts/command/process.js';
import { NATIVE_SOURCE, nativeBuilder } from './builder.js';
import { toolchainFor } from './toolchain.js';

/** @import { CommandAdapter } from '../../hosts/command/index.js' */
/** @import { Dialect } from './builder.js' */

export { parser } from '@lezer/cpp';

const HARNESS = fileURLToPath(new URL('harness', import.meta.url));
const SUPPLIED = ['-include', join(HARNESS, 'prelude.h'), '-idirafter', HARNESS];

/** @param {Dialect} dialect @returns {CommandAdapter['prepare']} */
export const prepareAs = (dialect) => async (solution, workspace) => {
  const { compile, linkFlags, isSanitized } = await toolchainFor(dialect, workspace);
  const build = nativeBuilder(solution, async ({ content, wrapper, defines, output }) => {
    const path = workspace.save(NATIVE_SOURCE, content);
    const program = [join(workspace.folder, `${output}.exe`)];
    const flags = [
      ...['-iquote', workspace.folder, '-iquote', solution.folder, ...defines, ...SUPPLIED],
      ...(output ? [...linkFlags, '-o', ...program] : ['-fsyntax-only']),
    ];
    return { program, ...(await compile(flags, wrapper ? join(HARNESS, wrapper) : path)) };
  });
  return {
    ...executableOf(workspace, build),
    notes: async () => (isSanitized ? [] : [message('c.unguarded')]),
  };
};

export const prepare = prepareAs('c');
