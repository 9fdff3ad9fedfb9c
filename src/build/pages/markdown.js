// Turns a lesson's Markdown into HTML, and lists its sections.
import { Marked, Renderer } from 'marked';
import { joinChineseLines, LessonError, plainText } from '../../../web/lessons/files.js';
import { codeBlock } from './highlight.js';
import { Markup } from './markup.js';
import { isTaskList, prediction } from './prediction.js';

/** @typedef {{ body: Markup, sections: { id: string, title: string }[] }} Rendered */

/** In bold, these words take the look that the figure gives to a pile. */
const CHIPS = new Map(
  Object.entries({ wins: 'wins', loses: 'loses', 必胜: 'wins', 必败: 'loses' }),
);

/** A figure that is left open would hide the rest of the lesson. @param {string} block @param {string} file */
function isFigure(block, file) {
  if (!block.startsWith('<stone-game')) return false;
  if (block.trimEnd().endsWith('</stone-game>')) return true;
  throw new LessonError(
    file,
    `End this figure with </stone-game>, and then a blank line: ${block}`,
  );
}

/** @param {string} title @param {string[]} taken */
function anchorFor(title, taken) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['section'];
  let id = words.join('-');
  for (let copy = 2; taken.includes(id); copy++) id = [...words, copy].join('-');
  return id;
}

/**
 * @param {{ file: string, markdown: string }} text
 * @param {import('../../text/speaker.js').Speaker} say
 * @param {Rendered['sections']} [englishSections] A translation takes their anchors in order, so
 *   that a link to a section holds in every language.
 * @returns {Rendered}
 */
export function renderMarkdown({ file, markdown }, say, englishSections = []) {
  /** @type {Rendered['sections']} */
  const sections = [];
  let predictions = 0;
  // A method that returns false leaves its token to marked.
  /** @type {import('marked').RendererObject} */
  const renderer = {
    heading(token) {
      if (token.depth !== 2) return false;
      const title = plainText(token);
      const taken = sections.map(({ id }) => id);
      const id = englishSections[sections.length]?.id ?? anchorFor(title, taken);
      sections.push({ id, title });
      return `<h2 id="${id}"><a href="#${id}">${this.parser.parseInline(token.tokens)}</a></h2>\n`;
    },
    paragraph({ text, tokens }) {
      return isFigure(text, file) && `${this.parser.parseInline(tokens)}\n`;
    },
    // To Markdown, a tag that is alone on its line begins a block of HTML.
    html: ({ text, block }) => block && isFigure(text, file) && text,
    blockquote({ tokens }) {
      if (!tokens.some(isTaskList)) return false;
      const id = `prediction_${++predictions}`;
      return prediction(tokens, { parser: this.parser, say, file, id });
    },
    strong: ({ text }) => CHIPS.has(text) && `<b class="${CHIPS.get(text)}">${text}</b>`,
    code: ({ text, lang = '' }) => codeBlock(text, lang),
    // A table may scroll sideways, which a keyboard can do only to what has the focus.
    table(token) {
      return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>\n`;
    },
  };
  const marked = new Marked({
    renderer,
    walkTokens(token) {
      if (token.type === 'text') token.text = joinChineseLines(token.text);
    },
  });
  return { body: new Markup(marked.parse(markdown, { async: false })), sections };
}
