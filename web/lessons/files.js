// Reads a lesson's Markdown files.
import { existsSync, readFileSync } from 'node:fs';
import { Lexer } from 'marked';
import { LANGUAGE_NAMES } from '../site/language.js';

/** @import { Token } from 'marked' */

/** A mistake of the lesson's author. Its message is all that she needs, so it has no stack. */
export class LessonError extends Error {
  /** @param {string} file @param {string} problem */
  constructor(file, problem) {
    super(`web/lessons/${file}: ${problem}`);
    this.stack = this.message;
  }
}

/** Chinese has no spaces, so the end of a line must not become one. @param {string} text */
export const joinChineseLines = (text) =>
  text.replace(/(?<=[\p{scx=Han}\uff00-\uffef])\n(?=[\p{scx=Han}\uff00-\uffef])/gu, '');

/** @param {Token} token @returns {string} */
export function plainText(token) {
  if ('tokens' in token && token.tokens) return token.tokens.map(plainText).join('');
  if (token.type === 'html' || !('text' in token)) return '';
  return joinChineseLines(token.text).replaceAll('\n', ' ');
}

/** @param {string} file @param {string} markdown */
function lessonText(file, markdown) {
  const [title, opening, ...rest] = Lexer.lex(markdown).filter(({ type }) => type !== 'space');
  if (title?.type !== 'heading' || title.depth !== 1 || opening?.type !== 'paragraph')
    throw new LessonError(file, 'Begin with a line "# Title", and then an opening paragraph.');
  const headings = rest.filter((token) => token.type === 'heading' && token.depth === 2);
  const topics = headings.map(plainText).join('\u00a0· ');
  return { file, markdown, title: plainText(title), description: plainText(opening), topics };
}

/** The lesson in English, and then in each language that it is translated into.
 * @param {string} name @param {URL} [folder] */
export function readLesson(name, folder = new URL('.', import.meta.url)) {
  if (!existsSync(new URL(`${name}.md`, folder)))
    throw new LessonError('course.js', `It lists "${name}", but there is no file ${name}.md.`);
  return Object.keys(LANGUAGE_NAMES).flatMap((lang) => {
    const file = lang === 'en' ? `${name}.md` : `${name}.${lang}.md`;
    const path = new URL(file, folder);
    if (!existsSync(path)) return [];
    // Unlike Buffer's own decoding, this drops the byte order mark that some editors write.
    return { lang, ...lessonText(file, new TextDecoder().decode(readFileSync(path))) };
  });
}
