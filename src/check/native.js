// C and C++, built as the judge builds them, by the command line's compiler or by the page's.
import { withoutProse } from './causes.js';
import { atMostOnce, firstError, noteOnSupplied } from './compiling.js';

/** @import { Told } from './inbox.js' */
/** @import { RunMode } from './judge.js' */

/**
 * @typedef {'c' | 'c++'} Dialect
 *
 * @typedef {object} Unit What a compiler is given.
 * @property {Uint8Array} content To be saved as NATIVE_SOURCE.
 * @property {string} [wrapper] The file of harness/native that includes it, and is compiled instead.
 * @property {string[]} defines
 * @property {boolean} hasPrelude
 * @property {string} [output] A name for the program. With none, only the syntax is checked.
 */

/** The name under which a compiler, and so each of its reports, knows the solution. */
export const NATIVE_SOURCE = 'solution.source';
const MAY_NOT_RETURN = new RegExp(`${NATIVE_SOURCE}:(\\d+):(\\d+): warning: .*Wreturn-type`, 'g');
const INCLUDES_ALL = /^\s*#\s*include\s*<bits\/stdc\+\+\.h>/m;
// libstdc++ and libc++ each check a container's indexes when asked in their own words.
const HARDENING = ['-D_GLIBCXX_ASSERTIONS', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST'];

/** Above -O1, endless recursion and endless loops may be compiled away. @param {Dialect} dialect */
export const flagsFor = (dialect) => [
  ...['-O1', '-fno-optimize-sibling-calls', '-Wreturn-type'],
  ...(dialect === 'c' ? ['-Werror=implicit-function-declaration'] : ['-std=gnu++2b', ...HARDENING]),
];

/**
 * A function that comes to its end returns whatever lies in a register. So each closing brace that
 * the compiler warns of is made to tell, if it is ever reached.
 * @param {Uint8Array} bytes @param {string} warnings
 */
function withEndsWatched(bytes, warnings) {
  // With one character a byte, all else stays as it is. A line keeps its own ending.
  const characters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  const lines = characters.join('').split(/(?<=\n|\r(?!\n))/);
  for (const [, line, column] of [...warnings.matchAll(MAY_NOT_RETURN)].reverse()) {
    const [text, at] = [lines[Number(line) - 1] ?? '', Number(column) - 1];
    if (text[at] === '}')
      lines[Number(line) - 1] =
        `${text.slice(0, at)}stone_game_unreturned(${line});${text.slice(at)}`;
  }
  return Uint8Array.from(lines.join(''), (character) => character.charCodeAt(0));
}

/**
 * Builds each form of a solution at most once.
 * @template Program
 * @param {{ bytes: Uint8Array, source: string, functionName: string, takesPiles: boolean }} solution
 * @param {(unit: Unit) => Promise<{ succeeded: boolean, said: string, program: Program }>} compile
 */
export function nativeBuilder({ bytes, source, functionName, takesPiles }, compile) {
  const whole = /\bvoid\s+main\s*\(/.test(withoutProse({ source })) ? 'void-main.c' : undefined;
  const defines = [
    `-DSTONE_GAME_SOURCE="${NATIVE_SOURCE}"`,
    `-DSTONE_GAME_FUNCTION=${functionName}`,
    `-DSTONE_GAME_TAKES_PILES=${takesPiles ? 1 : 0}`,
  ];
  /** @param {Partial<Unit>} changes */
  const compileWith = (changes) =>
    compile({ content: bytes, wrapper: whole, defines, hasPrelude: true, ...changes });

  /** Why a build failed. Alone, the source shows whether the fault is its own.
   * @param {string} said @returns {Promise<Told>} */
  async function failure(said) {
    const alone = await compileWith({});
    if (!alone.succeeded) return firstError(alone.said, NATIVE_SOURCE);
    const [, unlinked = 'main'] =
      said.match(/undefined (?:reference to .|symbol: |symbols.*\s+"_?)([\w:]+)/i) ?? [];
    const isMissing = ['main', 'WinMain', functionName].includes(unlinked.replace(/.*::/, ''));
    return isMissing ? { kind: 'missing' } : firstError(said, NATIVE_SOURCE);
  }

  /** @param {string | undefined} wrapper @param {string} output */
  const builder = (wrapper, output) =>
    atMostOnce(async () => {
      const unwatched = await compileWith({ wrapper, output });
      if (!unwatched.succeeded) return failure(unwatched.said);
      const content = withEndsWatched(bytes, unwatched.said);
      if (content.length === bytes.length) return unwatched.program;
      const watched = await compileWith({ content, wrapper, output: `${output}-watched` });
      return (watched.succeeded ? watched : unwatched).program;
    });
  const [called, alone] = [builder('caller.c', 'called'), builder(whole, 'alone')];

  return {
    /** @param {RunMode} mode */
    build: (mode) => (mode === 'program' ? alone() : called()),
    notes: atMostOnce(async () =>
      INCLUDES_ALL.test(source)
        ? []
        : noteOnSupplied(await compileWith({ hasPrelude: false }), NATIVE_SOURCE),
    ),
  };
}
