// Tells a misspelt attribute from one that is somebody else's.
import { NAMES } from './names.js';

/** @type {Record<string, string>} */
const SYNONYMS = { cols: 'columns', stones: 'n', language: 'lang', algo: 'algorithm' };
// From this length, a name with a slip and no plural ending is still no other word.
const LONG_NAME = 6;

/** Whether one letter added, dropped, changed or swapped makes `a` into `b`.
 * @param {string} a @param {string} b */
function isOneEditApart(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [restA, restB] = [a.slice(at + 1), b.slice(at + 1)];
  const swapped = a[at + 1] + a[at] + a.slice(at + 2);
  return (
    restA === restB || restA === b.slice(at) || restB === a.slice(at) || swapped === b.slice(at)
  );
}

/** The attribute that an unknown name was probably meant to be. @param {string} written */
export function nearMiss(written) {
  const lower = written.toLowerCase();
  if (NAMES.includes(lower) || !/^\p{L}{3,}$/u.test(lower.normalize())) return;
  if (Object.hasOwn(SYNONYMS, lower)) return SYNONYMS[lower];
  const plain = lower.normalize('NFD').replace(/\p{M}/gu, '');
  // Likeliest first: "move" is as near to "mode" as to "moves", but only lacks its ending.
  return (
    NAMES.find((name) => name.slice(0, -1) === plain) ??
    NAMES.find((name) => isOneEditApart(plain, name)) ??
    NAMES.find((name) => plain.length >= LONG_NAME && isOneEditApart(`${plain}s`, name))
  );
}
