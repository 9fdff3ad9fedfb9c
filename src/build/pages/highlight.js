// Colours a lesson's code, as Practice's editor would.
import { parser as cpp } from '@lezer/cpp';
import { highlightCode } from '@lezer/highlight';
import { parser as java } from '@lezer/java';
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import { HIGHLIGHTER } from '../../../web/site/highlighter.js';
import { markup } from './markup.js';

const PARSERS = new Map(Object.entries({ python, javascript, c: cpp, cpp, java }));

/** Each line's pieces. Code in any other language stays plain.
 * @param {string} code @param {string} language */
function linesOf(code, language) {
  const parser = PARSERS.get(language);
  if (!parser) return code.split('\n');
  /** @type {unknown[][]} */
  const lines = [[]];
  highlightCode(
    code,
    parser.parse(code),
    HIGHLIGHTER,
    (text, classes) =>
      lines.at(-1)?.push(classes ? markup`<span class="${classes}">${text}</span>` : text),
    () => lines.push([]),
  );
  return lines;
}

/** Each line is an element, so that on a phone a wrapped line can go on further in.
 * @param {string} code @param {string} language */
export function codeBlock(code, language) {
  const lines = linesOf(code, language).map((line) => markup`<span>${line}\n</span>`);
  return markup`<pre><code>${lines}</code></pre>\n`.text;
}
