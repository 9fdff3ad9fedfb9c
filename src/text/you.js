// English for a player whom an author names "You". Templates are written of a third person, and are
// put into the second here, so that none of them needs two forms.

/** @import { Span } from './speaker.js' */

/** @type {Record<string, string>} */
const IRREGULAR = { is: 'are', was: 'were', has: 'have', does: 'do' };
/** @param {string} verb */
const agreeing = (verb) =>
  IRREGULAR[verb] ?? verb.replace(/ies$/, 'ys').replace(/(?<=[cs]h|ss|o)es$|s$/, '');

/** @param {string | undefined} name */
export const isYou = (name) => name?.toLowerCase() === 'you';

/** @param {string} template @param {string} fact The name of the one that stands for "you".
 *   One named `subject` is shown apart, and the template starts with its verb. */
export function addressing(template, fact) {
  if (fact === 'subject') return template.replace(/^[a-z]+s\b/, agreeing);
  const you = `\\{${fact}(?::pronoun)?\\}`;
  // After a preposition it is no subject, as in "one reply by you is enough".
  const subject = `(?<!\\b(?:by|for|from|of|to|with) )${you}`;
  const verb = new RegExp(`(?<=${subject}(?:[ *]+|[^.{]*, and ))[a-z]+s\\b`, 'g');
  return template
    .replace(verb, agreeing)
    .replace(new RegExp(`\\b([Dd]o)es(?= ${you})`, 'g'), '$1')
    .replace(new RegExp(`(${you})’s`, 'g'), '$1r')
    .replace(new RegExp(`(${you}) \\(you\\)`, 'g'), '$1');
}

/** Unlike a name, "you" has a capital only where a sentence starts. @param {Span[]} spans */
export function withSmallYou(spans) {
  let before = '';
  return spans.map((span) => {
    const isInside = span.player !== undefined && isYou(span.text) && /[^.?!\s]\s*$/.test(before);
    before += span.text;
    return isInside ? { ...span, text: 'you' } : span;
  });
}
