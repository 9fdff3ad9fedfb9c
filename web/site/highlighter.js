import { tagHighlighter, tags } from '@lezer/highlight';

/** Gives code its classes, which site.css colours for light and dark. */
export const HIGHLIGHTER = tagHighlighter([
  { tag: tags.keyword, class: 'keyword' },
  { tag: [tags.literal, tags.bool, tags.null], class: 'literal' },
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'call' },
]);
