// What a script adds to a lesson, which can be read and answered without one.
import { LESSONS, markDone, pageOf } from './course.js';
import { setUpCoursePage } from './course-page.js';
import { languageInUrl } from './language.js';
import { followSections, holdAnchor } from './lesson-anchors.js';

/** @import { Lesson } from '../lessons/outline.js' */

/** The address to go to, if this file is not the one for the reader's language.
 * @param {Lesson} lesson @param {string} written */
function otherAddress(lesson, written) {
  const query = new URLSearchParams(location.search);
  // A translation that is opened with no language in its address keeps its own.
  if (!query.has('lang') && written !== 'en') {
    query.set('lang', written);
    return `${pageOf(lesson, written)}?${query}${location.hash}`;
  }
  const page = pageOf(lesson, languageInUrl());
  return page !== pageOf(lesson, written) && page + location.search + location.hash;
}

/** @param {Lesson} lesson */
function tickAtEnd(lesson) {
  const link = /** @type {HTMLElement} */ (document.querySelector('.next a'));
  link.addEventListener('click', () => markDone(lesson));
  new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) markDone(lesson);
  }).observe(link);
}

/** @param {Lesson} lesson @param {string} written */
function start(lesson, written) {
  setUpCoursePage();
  document.querySelector('.untranslated')?.toggleAttribute('hidden', written === languageInUrl());
  // Try again hides itself, so the focus needs somewhere to go.
  for (const form of document.forms)
    form.addEventListener('reset', () => form.querySelector('input')?.focus());
  holdAnchor();
  followSections();
  tickAtEnd(lesson);
}

const article = /** @type {HTMLElement} */ (document.querySelector('article'));
const [lesson] = LESSONS.filter(({ id }) => id === article.dataset.lesson);
const address = otherAddress(lesson, article.lang);
if (address) location.replace(address);
else start(lesson, article.lang);
