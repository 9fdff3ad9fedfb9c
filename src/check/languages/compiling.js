// What the compiled languages share: building once, and reading a compiler's complaints.

/** @import { HarnessMessage } from '../asking/inbox.js' */

export const SECONDS_TO_COMPILE = 120;

/** @template Result @param {() => Result} work */
export function atMostOnce(work) {
  /** @type {Result | undefined} */
  let result;
  return () => (result ??= work());
}

/** The first error, at the first of the learner's lines that is named with it.
 * @param {string} said @param {string} name The learner's file, with no folder.
 * @returns {HarnessMessage} */
export function firstError(said, name) {
  const lines = said.split(/\r?\n/);
  const at = lines.findIndex((line) => /\berror: |undefined (reference|symbol)/i.test(line));
  if (at < 0) return { kind: 'syntax', text: said.trim() || 'The compiler did not finish.' };
  /** @param {string} line */
  const ownLineIn = (line) => line.split(`${name}:`)[1]?.match(/^\d+/);
  const place = [lines[at], ...lines.slice(0, at).reverse(), ...lines.slice(at)].find(ownLineIn);
  const [, file] = lines[at].match(/([^\\/:]+:\d+)(:\d+)?: (fatal )?error: /) ?? [];
  // javac names what it cannot find a few lines down.
  const symbol = lines[at + 3]?.match(/^\s+symbol:\s+(.*)/)?.[1];
  const parts = [
    !ownLineIn(lines[at]) && file && `in ${file}`,
    lines[at].replace(/^.*?(\berror: |(?=undefined reference))/, ''),
    symbol,
  ];
  return {
    kind: 'syntax',
    text: parts.filter(Boolean).join(': '),
    line: Number(place && ownLineIn(place)),
  };
}
