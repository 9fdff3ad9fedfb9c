// C and C++, built by the user's own compiler, with every index checked.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NATIVE_SOURCE, nativeBuilder } from '../../../check/native.js';
import { message } from '../../../text/speaker.js';
import { toolchainFor } from './toolchain.js';

/** @import { Dialect } from '../../../check/native.js' */
/** @import { Language } from './index.js' */

const HARNESS = fileURLToPath(new URL('../../../check/harness/native', import.meta.url));
const SUPPLIED = ['-include', join(HARNESS, 'prelude.h'), '-idirafter', HARNESS];

/** @param {Dialect} dialect @returns {Language['prepare']} */
export const native = (dialect) => async (solution) => {
  const { workspace, folder } = solution;
  const { compile, linkFlags, isSanitized } = await toolchainFor(dialect, workspace);
  const { build, notes } = nativeBuilder(solution, async (unit) => {
    const { content, wrapper, defines, hasPrelude, output } = unit;
    const path = workspace.save(NATIVE_SOURCE, content);
    const program = [join(workspace.folder, `${output}.exe`)];
    const flags = [
      ...['-iquote', workspace.folder, '-iquote', folder, ...defines],
      ...(hasPrelude ? SUPPLIED : []),
      ...(output ? [...linkFlags, '-o', ...program] : ['-fsyntax-only']),
    ];
    return { program, ...(await compile(flags, wrapper ? join(HARNESS, wrapper) : path)) };
  });
  return {
    build,
    notes: async () => [...(await notes()), ...(isSanitized ? [] : [message('note.unguarded')])],
  };
};
