// Builds C and C++, with the command line's compiler or with the page's.
import { atMostOnce, firstError } from '../compiling.js';

/** @import { HarnessMessage } from '../../asking/inbox.js' */
/** @import { Mode, Submission } from '../language.js' */

/**
 * @typedef {'c' | 'c++'} Dialect
 *
 * @typedef {object} Unit What a compiler is given.
 * @property {Uint8Array} content To be saved as NATIVE_SOURCE.
 * @property {string} [wrapper] The file of the folder harness that includes it, and is compiled instead.
 * @property {string[]} defines
 * @property {string} [output] A name for the program. With none, only the syntax is checked.
 */

/** The name under which a compiler, and so each of its reports, knows the solution. */
export const NATIVE_SOURCE = 'solution.source';
const MAY_NOT_RETURN = new RegExp(`${NATIVE_SOURCE}:(\\d+):(\\d+): warning: .*Wreturn-type`, 'g');
// libstdc++ and libc++ each check a container's indexes when asked in their own words.
const HARDENING = ['-D_GLIBCXX_ASSERTIONS', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST'];

/** The judge stops at each of these, which would otherwise give whatever answer luck gives. */
export const ARITHMETIC_CHECKS = 'signed-integer-overflow,shift-exponent';

/** Above -O1, endless recursion and endless loops may be compiled away. @param {Dialect} dialect */
export const flagsFor = (dialect, standard = 'gnu++2b') => [
  ...['-O1', '-fno-optimize-sibling-calls', '-Wreturn-type'],
  ...(dialect === 'c'
    ? ['-Werror=implicit-function-declaration']
    : [`-std=${standard}`, ...HARDENING]),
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
 * @param {Submission & { bytes: Uint8Array }} solution
 * @param {(unit: Unit) => Promise<{ succeeded: boolean, said: string, program: Program }>} compile
 */
export function nativeBuilder({ bytes, outline, functionName, parameter }, compile) {
  const { names } = outline;
  const isVoid = names.some(({ text }, at) => text === 'void' && names[at + 1]?.text === 'main');
  const whole = isVoid ? 'void-main.c' : undefined;
  const defines = [
    `-DSTONE_GAME_SOURCE="${NATIVE_SOURCE}"`,
    `-DSTONE_GAME_FUNCTION=${functionName}`,
    `-DSTONE_GAME_TAKES_PILES=${parameter.type === 'list' ? 1 : 0}`,
  ];
  /** @param {Partial<Unit>} changes */
  const compileWith = (changes) => compile({ content: bytes, wrapper: whole, defines, ...changes });

  /** Why a build failed. Alone, the source shows whether the fault is its own.
   * @param {string} said @returns {Promise<HarnessMessage>} */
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

  return (/** @type {Mode} */ mode) => (mode === 'program' ? alone() : called());
}
