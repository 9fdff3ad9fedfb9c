// Colours a lesson's code, as Practice's editor would.
import { parser as cpp } from '@lezer/cpp';
import { highlightCode } from '@lezer/highlight';
import { parser as java } from '@lezer/java';
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import { HIGHLIGHTER } from '../../../web/site/highlighter.js';
import { markup } from './markup.js';

const PARSERS = new Map(Object.entries({ python, javascript, c: cpp, cpp, java }));

/** Code in any other language stays plain. @param {string} code @param {string} language */
export function highlighted(code, language) {
  const parser = PARSERS.get(language);
  if (!parser) return markup`${code}`;
  /** @type {unknown[]} */
  const pieces = [];
  highlightCode(
    code,
    parser.parse(code),
    HIGHLIGHTER,
    (text, classes) =>
      pieces.push(classes ? markup`<span class="${classes}">${text}</span>` : text),
    () => pieces.push('\n'),
  );
  return markup`${pieces}`;
}
