// Why a process ended before it had answered, from its exit and from what it wrote as it died.
import { NATIVE_SOURCE } from '../../languages/c/builder.js';

/** @import { HarnessMessage } from '../../asking/inbox.js' */

const OWN_FRAME = new RegExp(`${NATIVE_SOURCE}:(\\d+)`);
export const SANITIZER_BANNER = /^(AddressSanitizer|={60,}|==\d+==(ERROR|WARNING))/m;

const OUT_OF_STACK =
  /RecursionError|StackOverflow|stack[ -]overflow|call stack size|level too deep/i;
const OUT_OF_MEMORY =
  /MemoryError|bad_alloc|out.of.memory|invalid (size|table size)|allocation-size-too-big/i;
// The first two are the sanitizer's. Then come libstdc++'s assertion, and libc++'s.
const OUT_OF_BOUNDS =
  /(buffer|container)-(over|under)flow|^(ILL|TRAP)$|< (this->)?size\(\)' failed|out of bounds/m;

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

/** @param {number | null} code @param {string | null} signal @returns {HarnessMessage} */
function causeOfExit(code, signal) {
  if (code === null) return { kind: 'fault', text: `${signal}` };
  if (code < FIRST_WINDOWS_CRASH) return { kind: 'exit', text: `Exit code ${code}` };
  return (
    WINDOWS_CRASHES.get(code) ?? { kind: 'fault', text: `0x${code.toString(16).toUpperCase()}` }
  );
}

/**
 * @param {{ code: number | null, signal: string | null }} exit
 * @param {string} errors The end of standard error, before any report.
 * @param {string} [report] AddressSanitizer's.
 * @returns {HarnessMessage}
 */
export function causeOfEnd({ code, signal }, errors, report = '') {
  const [, found = ''] = report.match(/SUMMARY: AddressSanitizer: ([\w-]+)/) ?? [];
  const line = Number(report.match(OWN_FRAME)?.[1]);
  const said = `${found}\n${errors}`;
  if (OUT_OF_STACK.test(said)) return { kind: 'stack', line };
  if (OUT_OF_MEMORY.test(said)) return { kind: 'memory', line };
  const [, thrown] =
    errors.match(/(?:throwing an instance of|uncaught exception of type) (.*)/) ?? [];
  if (thrown) return { kind: 'exception', text: thrown, line };
  const hasCrashed = Boolean(found || signal);
  if (hasCrashed && OUT_OF_BOUNDS.test(said))
    return { kind: 'bounds', text: found.includes('-') ? found : '', line };
  if (found) return { kind: 'fault', text: found.replace(/^[A-Z]+$/, 'SIG$&'), line };
  return causeOfExit(code, signal);
}
