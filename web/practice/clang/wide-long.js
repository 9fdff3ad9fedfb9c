// A long has 64 bits on the judge, and only 32 in WebAssembly. So each becomes a long long, as do
// its constants, functions and formats. Every line keeps its number.
import { withoutProse } from '../../../src/check/causes.js';

const SPECIFIER = String.raw`(?:(?:const|volatile|static|signed|unsigned|int)\s+)*`;
/** @type {[RegExp, (found: string) => string][]} */
const IN_CODE = [
  [
    new RegExp(
      String.raw`(?<!\b(?:long|double)[ \t]+${SPECIFIER})\blong\b(?![ \t]+${SPECIFIER}(?:long|double)\b)`,
      'g',
    ),
    () => 'long long',
  ],
  [
    /(?<![\w.])(0x[\da-f]+|0b[01]+|\d+)u?lu?\b/gi,
    (number) => number.replace(/l/i, (suffix) => suffix + suffix),
  ],
  [/\bU?LONG_M(AX|IN)\b/g, (name) => name.replace('L', 'LL')],
  [
    /\b(ato|stou?|strtou?|__builtin_(popcount|clz|ctz|ffs|parity))l(?=\s*\()/g,
    (name) => `${name}l`,
  ],
  [/\bl(abs|round|rint)(?=\s*\()/g, (name) => `l${name}`],
];
const FORMAT = /%%|(%[-+ #*.\d]*l)(?=[diouxX])/g;

/** @param {string} source */
export function withWideLong(source) {
  const code = withoutProse({ source });
  if (/#\s*define\s+long\b/.test(code)) return source;
  let text = source.replace(FORMAT, (all, start, at) =>
    start && code[at] === ' ' ? `${start}l` : all,
  );
  for (const [pattern, widen] of IN_CODE)
    for (const { 0: found, index } of [
      ...withoutProse({ source: text }).matchAll(pattern),
    ].reverse())
      text = text.slice(0, index) + widen(found) + text.slice(index + found.length);
  return text;
}
