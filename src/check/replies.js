// A harness replies on standard output, so that its replies keep their order among what the code
// prints: MARK, then "KIND LINE TEXT" and a newline.

/** @import { Kind, Told } from './inbox.js' */

const MARK = '\x1estone-game ';

/** Splits a stream into what was printed and what was told, wherever its chunks end.
 * @param {(text: string) => void} print @param {(told: Told) => void} tell */
export function splitter(print, tell) {
  let rest = '';
  return (/** @type {string} */ chunk) => {
    rest += chunk;
    for (let at = rest.indexOf(MARK); at >= 0; at = rest.indexOf(MARK)) {
      const end = rest.indexOf('\n', at);
      if (end < 0) break;
      const [kind, line, ...words] = rest
        .slice(at + MARK.length, end)
        .trimEnd()
        .split(' ');
      print(rest.slice(0, at));
      tell({ kind: /** @type {Kind} */ (kind), line: Number(line), text: words.join(' ') });
      rest = rest.slice(end + 1);
    }
    const start = rest.lastIndexOf(MARK[0]);
    const held = start >= 0 && rest.length - start < 2 ** 16 ? start : rest.length;
    print(rest.slice(0, held));
    rest = rest.slice(held);
  };
}
