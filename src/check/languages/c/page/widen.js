// A long and a size_t have 64 bits on the judge, and only 32 in WebAssembly. This rewrites them, with
// their constants, functions and formats, token by token. Every line keeps its number.

/** @import { Parser } from '@lezer/common' */

/** @typedef {{ type: string, from: number, text: string }} Token */

const SPECIFIERS = ['long', 'double', 'int', 'signed', 'unsigned', 'const', 'volatile', 'static'];
const ENDS_IN_L = /^(ato|stou?|strtou?|__builtin_(popcount|clz|ctz|ffs|parity))l$/;
const STARTS_WITH_L = /^l(abs|round|rint)$/;
const RENAMED = new Map([
  ['size_t', 'uint64_t'],
  ['SIZE_MAX', 'UINT64_MAX'],
  ['LONG_MIN', 'LLONG_MIN'],
  ['LONG_MAX', 'LLONG_MAX'],
  ['ULONG_MAX', 'ULLONG_MAX'],
]);

/** @param {string} source @param {Parser} parser @returns {Token[]} */
function tokensOf(source, parser, start = 0) {
  /** @type {Token[]} */
  const tokens = [];
  parser.parse(source).iterate({
    enter({ name: type, from, to, node }) {
      if (from === to || type.endsWith('Comment')) return false;
      if (node.firstChild && type !== 'String') return;
      const text = source.slice(from, to);
      // The parser leaves the body of a macro in one piece.
      if (type === 'PreprocArg') tokens.push(...tokensOf(text, parser, start + from));
      else tokens.push({ type, from: start + from, text });
      return false;
    },
  });
  return tokens;
}

/** The other words of the type in which a token stands.
 * @param {string} source @param {Token[]} tokens @param {number} at */
const specifiersBeside = (source, tokens, at) =>
  [-1, 1].flatMap((step) => {
    const words = [];
    for (let next = at + step; SPECIFIERS.includes(tokens[next]?.text); next += step) {
      // A macro ends with its line.
      const [from, to] = [tokens[at].from, tokens[next].from].sort((a, b) => a - b);
      if (source.slice(from, to).includes('\n')) break;
      words.push(tokens[next].text);
    }
    return words;
  });

/** @param {string} source @param {Token[]} tokens @param {number} at */
function widened(source, tokens, at) {
  const { type, text } = tokens[at];
  if (type === 'String')
    return text.replace(/%%|(%[-+ #*.\d]*)[lz](?=[diouxX])/g, (all, start) =>
      start ? `${start}ll` : all,
    );
  if (type === 'Number')
    return text.replace(/^(0x[\da-f']+|0b[01']+|[\d']+)(u?)l(u?)$/i, '$1$2LL$3');
  if (text === 'long') {
    const others = specifiersBeside(source, tokens, at);
    if (others.includes('long') || others.includes('double')) return text;
    // In long(n), the type must be one word.
    return !others.length && tokens[at + 1]?.text === '(' ? 'int64_t' : 'long long';
  }
  if (ENDS_IN_L.test(text)) return `${text}l`;
  return STARTS_WITH_L.test(text) ? `l${text}` : (RENAMED.get(text) ?? text);
}

/** @param {string} source @param {Parser} parser */
export function widen(source, parser) {
  const tokens = tokensOf(source, parser);
  const macros = tokens.filter((_, at) => tokens[at - 1]?.text === '#define');
  // The code has given such a word a meaning of its own.
  const isOwn = (/** @type {string} */ word) => macros.some(({ text }) => text === word);
  return tokens.reduceRight(
    (result, { from, text }, at) =>
      isOwn(text)
        ? result
        : result.slice(0, from) + widened(source, tokens, at) + result.slice(from + text.length),
    source,
  );
}
