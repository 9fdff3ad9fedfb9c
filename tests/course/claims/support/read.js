// Takes a lesson's Markdown apart into the pieces that can be checked.
import { readFileSync } from 'node:fs';
import { marked } from 'marked';
import { fromRoot } from '../../../../src/build/paths.js';

const FIGURE = /<stone-game([^>]*)>(.*?)<\/stone-game>/g;

const attributesOf = (tag) =>
  Object.fromEntries(
    [...tag.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].map(([, name, value]) => [name, value ?? '']),
  );

/** The words of a paragraph as a reader sees them, on one line. */
const plain = (markdown) =>
  markdown
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/`([^`]*)`|\*/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();

function collect(tokens, section) {
  for (const token of tokens) {
    if (token.type === 'code') section.listings.push({ language: token.lang, source: token.text });
    else if (token.type === 'blockquote') collect(token.tokens, section);
    else if (token.type === 'list') collectList(token.items, section);
    else if (token.type !== 'space') {
      for (const [, tag, fallback] of token.raw.matchAll(FIGURE))
        section.figures.push({ attributes: attributesOf(tag), fallback });
      section.paragraphs.push(plain(token.raw.replace(FIGURE, '')));
    }
  }
}

function collectList(items, section) {
  const answers = [];
  for (const { task, checked, text } of items) {
    const blocks = marked.lexer(text);
    if (task) answers.push({ label: plain(blocks.shift().raw), isRight: checked });
    collect(blocks, section);
  }
  if (answers.length > 0) section.predictions.push(answers);
}

/** The opening of a lesson, and then each of its `##` sections. */
export function readSections(file) {
  const groups = [[]];
  for (const token of marked.lexer(readFileSync(fromRoot(`web/lessons/${file}`), 'utf8'))) {
    if (token.type === 'heading' && token.depth === 2) groups.push([]);
    groups.at(-1).push(token);
  }
  return groups.map((tokens) => {
    const section = { paragraphs: [], figures: [], predictions: [], listings: [] };
    collect(tokens, section);
    return section;
  });
}
