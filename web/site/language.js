// The language of one of the site's pages: the one in its address, with a menu to change it.
import { speakerFor } from '../../src/text/speaker.js';
import { site } from './words.js';

/** @import { Speaker, Words } from '../../src/text/speaker.js' */

/** Each in its own language. All but the first have an add-on. @type {Record<string, string>} */
export const LANGUAGE_NAMES = { en: 'English', zh: '简体中文', ko: '한국어', es: 'Español' };
const [ENGLISH] = Object.keys(LANGUAGE_NAMES);

/** Not a link within the page, nor one to another site. */
const SITE_PAGE = /^[\w.-]+\.html\b/;

/** The language in the address, if the site has it. */
export function languageInUrl() {
  const [tag] = (new URLSearchParams(location.search).get('lang') ?? '')
    .toLowerCase()
    .split(/[-_]/);
  return Object.hasOwn(LANGUAGE_NAMES, tag) ? tag : ENGLISH;
}

/** The address of another page of the site, in this page's language. @param {string} address */
export function linkTo(address) {
  const [url, lang] = [new URL(address, location.href), languageInUrl()];
  if (lang === ENGLISH) url.searchParams.delete('lang');
  else url.searchParams.set('lang', lang);
  return url.href;
}

/** The scripts that a language needs: none for English.
 * @param {string} lang @param {'lang' | 'lang/site'} folder The figure's words, or the pages'. */
const addOnsOf = (lang, folder) => (lang === ENGLISH ? [] : [`${folder}/${lang}.js`]);

/** The scripts that a figure in this page's language needs. */
export const figureScripts = () => ['stone-game.js', ...addOnsOf(languageInUrl(), 'lang')];

/** @param {string} lang @param {'lang' | 'lang/site'} folder */
export const loadLanguage = (lang, folder) =>
  Promise.all(
    addOnsOf(lang, folder).map(
      (src) =>
        new Promise((resolve) => {
          document.head.append(
            Object.assign(document.createElement('script'), {
              src,
              onload: resolve,
              onerror: resolve,
            }),
          );
        }),
    ),
  );

/** @param {string} lang @param {Speaker} say */
function addMenu(lang, say) {
  const menu = document.createElement('select');
  for (const [tag, name] of Object.entries(LANGUAGE_NAMES))
    menu.append(Object.assign(new Option(name, tag, tag === lang, tag === lang), { lang: tag }));
  menu.setAttribute('aria-label', say('site.language'));
  menu.addEventListener('change', () => {
    const chosen = menu.value;
    // Back may bring this page out of the cache, menu and all.
    menu.value = lang;
    const url = new URL(location.href);
    url.searchParams.set('lang', chosen);
    location.assign(url);
  });
  document.querySelector('header nav')?.append(menu);
}

/**
 * Puts a page in the language of its address: the text of elements with `data-say`, the labels of
 * those with `data-label`, and the links to other pages. Resolves to its speaker.
 * @param {Words} english The page's own words.
 */
export async function pageSpeaker(english) {
  const lang = languageInUrl();
  await loadLanguage(lang, 'lang/site');
  const say = speakerFor({ site, ...english }, { lang });
  document.documentElement.lang = say.lang;
  for (const node of document.querySelectorAll('[data-say]')) {
    const facts = JSON.parse(node.getAttribute('data-facts') ?? '{}');
    node.textContent = say(`${node.getAttribute('data-say')}`, facts);
    // It may stand in a lesson whose text is in another language.
    node.setAttribute('lang', say.lang);
  }
  for (const node of document.querySelectorAll('[data-label]'))
    node.setAttribute('aria-label', say(`${node.getAttribute('data-label')}`));
  for (const link of document.links)
    if (SITE_PAGE.test(`${link.getAttribute('href')}`)) link.href = linkTo(link.href);
  addMenu(lang, say);
  return say;
}
