// Why a process ended before it had answered, from its exit and from what it wrote as it died.

/** @import { HarnessMessage } from '../../asking/inbox.js' */

/**
 * @typedef {{ code: number | null, signal: string | null }} Exit
 *
 * @typedef {object} Endings How a language's processes tell of their end.
 * @property {RegExp} [startOfReport] From here on, standard error is not the learner's output.
 * @property {(exit: Exit, errors: string, report: string) => HarnessMessage} causeOf `errors` is the
 *   end of standard error, before any report.
 */

// A program after `--` may be in any language.
const OUT_OF_STACK =
  /RecursionError|StackOverflow|stack[ -]overflow|call stack size|level too deep/i;
const OUT_OF_MEMORY = /MemoryError|bad_alloc|out.of.memory|invalid (size|table size)/i;

/** Windows has no signals: a crash is an exit with one of these codes.
 * @type {Map<number, HarnessMessage>} */
const WINDOWS_CRASHES = new Map([
  [0xc0000005, { kind: 'fault', text: 'Access violation' }],
  [0xc0000017, { kind: 'memory' }],
  [0xc000001d, { kind: 'fault', text: 'Illegal instruction' }],
  [0xc0000094, { kind: 'fault', text: 'Division by zero' }],
  [0xc00000fd, { kind: 'stack' }],
  [0xc0000374, { kind: 'fault', text: 'Heap corruption' }],
]);
const FIRST_WINDOWS_CRASH = 0xc0000000;

/** @param {Exit} exit @param {string} errors @returns {HarnessMessage} */
export function causeOfEnd({ code, signal }, errors) {
  if (OUT_OF_STACK.test(errors)) return { kind: 'stack' };
  if (OUT_OF_MEMORY.test(errors)) return { kind: 'memory' };
  if (code === null) return { kind: 'fault', text: `${signal}` };
  if (code < FIRST_WINDOWS_CRASH) return { kind: 'exit', text: `Exit code ${code}` };
  return (
    WINDOWS_CRASHES.get(code) ?? { kind: 'fault', text: `0x${code.toString(16).toUpperCase()}` }
  );
}

/** @type {Endings} */
export const USUAL_ENDINGS = { causeOf: causeOfEnd };
