// Tells the failures that are limits of Clang in a browser from those that are the code's own.
import { message } from '../../../../text/speaker.js';

/** @import { HarnessMessage } from '../../../asking/inbox.js' */
/** @import { Submission } from '../../language.js' */

/** What the compiler or the linker says of each limit, by the name of its words. */
const COMPLAINTS = {
  gnuLibrary: /'(ext|bits|tr[12])\/.*not found|__gnu_(pbds|cxx)/,
  processor: /intrin\.h|x86|__builtin_(ia32|cpu)_|__rdtsc|\basm\b|invalid instruction/,
  threads: /\bp?threads?\.h|\bomp\.h|\b(pthread|thrd|omp)_|'(j?thread|async|future|mutex)'/,
  system: /(set|long)jmp|WASI lacks|'(sys\/\w+|windows)\.h' file not found|[gs]etrlimit|rlimit'/i,
};
/** What they say of variables that do not fit. */
const TOO_LARGE = /memory too small|LLVM ERROR: out of memory/;

/** @param {string} limit The name of its words. @param {Partial<HarnessMessage>} [failure]
 * @returns {HarnessMessage} */
export const beyondThePage = (limit, { text, line } = {}) => ({
  kind: 'unsupported',
  advice: message(`c.${limit}`),
  text,
  line,
});

/** @param {Submission} code @param {HarnessMessage} failure @returns {HarnessMessage} */
export function whyUnbuilt({ language, outline }, failure) {
  const { text = '' } = failure;
  if (TOO_LARGE.test(text)) return { kind: 'memory' };
  // A function whose closing brace is missing draws the same complaint from the next one.
  if (language.id === 'c' && /function definition is not allowed/.test(text) && !outline.openBraces)
    return beyondThePage('nested', failure);
  const [limit] = Object.entries(COMPLAINTS).find(([, words]) => words.test(text)) ?? [];
  return limit ? beyondThePage(limit, failure) : failure;
}

/** @param {Submission} code @param {number[]} [lines] Of all the calls in progress, if known. */
function mayCatch({ source, outline }, lines) {
  /** @param {number} position */
  const lineAt = (position) => source.slice(0, position).split('\n').length;
  return outline.names.some(({ text, node }) => {
    if (text !== 'try') return false;
    // There is no block where the word is in a macro.
    const block = node.parent?.name === 'TryStatement' && node.nextSibling;
    return (
      !block || !lines || lines.some((at) => lineAt(node.from) <= at && at <= lineAt(block.to))
    );
  });
}

/** The limit that a failure in a run has met, if any.
 * @param {Submission} code @param {HarnessMessage} failure @param {number[]} [lines] */
export function limitMetBy(code, failure, lines) {
  if (failure.kind !== 'exception') return;
  if (/system_error/.test(`${failure.text}`)) return beyondThePage('threads', failure);
  if (mayCatch(code, lines)) return beyondThePage('caught', failure);
}
