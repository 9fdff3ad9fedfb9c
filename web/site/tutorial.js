// A lesson's language. Where its prose has no translation, the figures still have theirs.
import { languageInUrl, loadLanguage, pageSpeaker } from './language.js';

const TRANSLATED = ['zh'];

/** @param {string} tag */
const pageIn = (tag) =>
  `${document.documentElement.dataset.lesson}${TRANSLATED.includes(tag) ? `.${tag}` : ''}.html`;

const [lang, written] = [languageInUrl(), document.documentElement.lang.slice(0, 2)];
const [page, here] = [lang, written].map(pageIn);
// A translation that is opened with no language in its address keeps its own.
const query = new URLSearchParams(location.search);
if (!query.has('lang') && written !== lang) {
  query.set('lang', written);
  location.replace(`${here}?${query}${location.hash}`);
} else if (page !== here) location.replace(page + location.search);
else {
  for (const figure of document.querySelectorAll('stone-game')) figure.lang = lang;
  loadLanguage(lang, 'lang');
  pageSpeaker({});
}
