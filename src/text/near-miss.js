// Tells a misspelt name from one that is somebody else's.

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

/** The one of `names` that an unknown name was probably meant to be.
 * @param {string} written @param {string[]} names @param {Record<string, string>} [synonyms] */
export function nameMeant(written, names, synonyms = {}) {
  const lower = written.toLowerCase();
  if (names.includes(lower) || !/^\p{L}{3,}$/u.test(lower.normalize())) return;
  if (Object.hasOwn(synonyms, lower)) return synonyms[lower];
  const plain = lower.normalize('NFD').replace(/\p{M}/gu, '');
  // Likeliest first: "move" is as near to "mode" as to "moves", but only lacks its ending.
  return (
    names.find((name) => name.slice(0, -1) === plain) ??
    names.find((name) => isOneEditApart(plain, name)) ??
    names.find((name) => plain.length >= LONG_NAME && isOneEditApart(`${plain}s`, name))
  );
}
