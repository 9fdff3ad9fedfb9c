// Every word of the figure and of the site, in English and in each translation.
import { ENGLISH } from '../../src/figure/speaker.js';
import { BUILT_IN } from '../../src/lang/all.js';
import { PAGE_WORDS } from '../../web/practice/words.js';
import { course } from '../../web/site/course-words.js';
import { page, share } from '../../web/site/page-words.js';
import { site } from '../../web/site/words.js';
import { TEACH_WORDS } from '../../web/teach/words.js';

export const TAGS = Object.keys(BUILT_IN);

/** From `section.name` to the entry's forms. */
const flat = (words) =>
  new Map(
    Object.entries(words).flatMap(([section, entries]) =>
      Object.entries(entries).map(([name, entry]) => [
        `${section}.${name}`,
        typeof entry === 'string' ? [entry] : Object.values(entry),
      ]),
    ),
  );

export const FIGURE = { en: flat(ENGLISH) };
export const SITE = {
  en: flat({ site, course, page, share, ...PAGE_WORDS, ...TEACH_WORDS }),
};
for (const tag of TAGS) {
  FIGURE[tag] = flat(BUILT_IN[tag]);
  SITE[tag] = flat((await import(`../../web/site/lang/${tag}.js`)).default);
}

/** The words of a text that are in Latin letters, leaving out a template's facts. */
export const latinWords = (text) =>
  text
    .replace(/\{[\w:]+\}/g, ' ')
    .toLowerCase()
    .match(/\p{sc=Latin}{2,}/gu) ?? [];

/** The words of some texts that no entry of a language has. @param {string} names Allowed too. */
export function foreignTo(tag, texts, names) {
  const entries = [...FIGURE[tag].values(), ...SITE[tag].values()];
  const known = new Set(latinWords(`${entries.join()} ${names}`));
  return [...new Set(latinWords(texts.join(' ')))].filter((word) => !known.has(word));
}

/** What a picture says. */
export const textOf = (svg) =>
  svg.replace(/<[^>]*>/g, ' ').replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));
