// C and C++, built as the judge builds them: with its includes, and with every index checked.
import { join } from 'node:path';
import { withoutProse } from '../../../check/causes.js';
import { message } from '../../../text/speaker.js';
import { NATIVE_SOURCE } from '../endings.js';
import { atMostOnce, firstError, harness, noteOnSupplied } from './building.js';
import { toolchainFor } from './toolchain.js';

/** @import { Told } from '../../../check/inbox.js' */
/** @import { Language } from './index.js' */

const MAY_NOT_RETURN = new RegExp(`${NATIVE_SOURCE}:(\\d+):(\\d+): warning: .*Wreturn-type`, 'g');

/**
 * A function that comes to its end returns whatever lies in a register. So each closing brace that
 * the compiler warns of is made to tell, if it is ever reached.
 * @param {Buffer} bytes @param {string} warnings
 */
function withEndsWatched(bytes, warnings) {
  // Latin-1 has one character a byte, so all else stays as it is. A line keeps its own ending.
  const lines = bytes.toString('latin1').split(/(?<=\n|\r(?!\n))/);
  for (const [, line, column] of [...warnings.matchAll(MAY_NOT_RETURN)].reverse()) {
    const [text, at] = [lines[Number(line) - 1] ?? '', Number(column) - 1];
    if (text[at] === '}')
      lines[Number(line) - 1] =
        `${text.slice(0, at)}stone_game_unreturned(${line});${text.slice(at)}`;
  }
  return Buffer.from(lines.join(''), 'latin1');
}

/** @param {'c' | 'c++'} language @returns {Language['prepare']} */
export const native =
  (language) =>
  async ({ bytes, source, folder, functionName, workspace }) => {
    const { compile, linkFlags, isSanitized } = await toolchainFor(language, workspace);
    const path = join(workspace.folder, NATIVE_SOURCE);
    const includes = ['-iquote', workspace.folder, '-iquote', folder];
    const supplied = ['-include', harness('prelude.h'), '-idirafter', harness('include')];
    const names = [
      `-DSTONE_GAME_SOURCE="${NATIVE_SOURCE}"`,
      `-DSTONE_GAME_FUNCTION=${functionName}`,
    ];

    /** @param {Buffer} content @param {string} main @param {string[]} flags */
    function compileWith(content, main, flags) {
      workspace.save(NATIVE_SOURCE, content);
      return compile([...includes, ...names, ...flags], main);
    }

    /** Why a build failed. Alone, the source shows whether the fault is its own.
     * @param {string} said @param {string} main @returns {Promise<Told>} */
    async function failure(said, main) {
      const alone = await compileWith(bytes, main, [...supplied, '-fsyntax-only']);
      if (!alone.succeeded) return firstError(alone.said, path);
      const [, unlinked = 'main'] =
        said.match(/undefined (?:reference to .|symbol: |symbols.*\s+"_?)([\w:]+)/i) ?? [];
      const isMissing = ['main', 'WinMain', functionName].includes(unlinked.replace(/.*::/, ''));
      return isMissing ? { kind: 'missing' } : firstError(said, path);
    }

    const hasVoidMain = /\bvoid\s+main\s*\(/.test(withoutProse({ source }));
    const whole = hasVoidMain ? harness('void-main.c') : path;

    /** @param {string} main @param {string} name */
    const builder = (main, name) =>
      atMostOnce(async () => {
        /** @param {Buffer} content @param {string} program */
        async function link(content, program) {
          const command = [join(workspace.folder, program)];
          const flags = [...supplied, ...linkFlags, '-o', ...command];
          return { command, ...(await compileWith(content, main, flags)) };
        }
        const unwatched = await link(bytes, `${name}.exe`);
        if (!unwatched.succeeded) return failure(unwatched.said, whole);
        const content = withEndsWatched(bytes, unwatched.said);
        if (content.equals(bytes)) return unwatched.command;
        const watched = await link(content, `${name}-watched.exe`);
        return (watched.succeeded ? watched : unwatched).command;
      });
    const [called, alone] = [builder(harness('caller.c'), 'called'), builder(whole, 'alone')];

    return {
      build: (mode) => (mode === 'program' ? alone() : called()),
      notes: async () => [
        ...noteOnSupplied(await compileWith(bytes, whole, ['-fsyntax-only']), path),
        ...(isSanitized ? [] : [message('note.unguarded')]),
      ],
    };
  };
