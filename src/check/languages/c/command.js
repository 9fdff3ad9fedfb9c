// C and C++ on the command line, built by the user's own compiler, with every index checked.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { message } from '../../../text/speaker.js';
import { executableOf } from '../../hosts/command/process.js';
import { NATIVE_SOURCE, nativeBuilder } from './builder.js';
import { NATIVE_ENDINGS } from './endings.js';
import { toolchainFor } from './toolchain.js';

/** @import { Kind } from '../../asking/inbox.js' */
/** @import { CommandAdapter } from '../../hosts/command/index.js' */
/** @import { Dialect } from './builder.js' */

export { parser } from '@lezer/cpp';

const HARNESS = fileURLToPath(new URL('harness', import.meta.url));
const SUPPLIED = ['-include', join(HARNESS, 'prelude.h'), '-idirafter', HARNESS];

/** After these replies the sanitizers are known to work. @type {Kind[]} */
const SIGNS_OF_LIFE = ['true', 'false', 'number', 'value', 'bounds', 'overflow', 'unreturned'];

/** @param {Dialect} dialect @returns {CommandAdapter['prepare']} */
export const prepareAs = (dialect) => async (solution, workspace) => {
  const toolchain = await toolchainFor(dialect, workspace);
  /** @param {boolean} isSanitized */
  async function executable(isSanitized) {
    const linkFlags = await toolchain.linkFlags(isSanitized);
    const build = nativeBuilder(solution, async ({ content, wrapper, defines, output }) => {
      const path = workspace.save(NATIVE_SOURCE, content);
      const program = [join(workspace.folder, `${output}-${isSanitized}.exe`)];
      const flags = [
        ...['-iquote', workspace.folder, '-iquote', solution.folder, ...defines, ...SUPPLIED],
        ...(output ? [...linkFlags, '-o', ...program] : ['-fsyntax-only']),
      ];
      const main = wrapper ? join(HARNESS, wrapper) : path;
      return { program, ...(await toolchain.compile(flags, main)) };
    });
    return executableOf(workspace, build, NATIVE_ENDINGS);
  }
  return {
    ...(await executable(true)),
    async adapt({ kind }) {
      if (SIGNS_OF_LIFE.includes(kind) || (await toolchain.canSanitize())) return;
      return { ...(await executable(false)), notes: async () => [message('c.unguarded')] };
    },
  };
};

export const prepare = prepareAs('c');
