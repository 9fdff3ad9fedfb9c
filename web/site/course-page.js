// What learn.html and the lessons share: the reader's language, and her ticks.
import { addressOf, followProgress, isDone, STEPS, titleOf, writtenIn } from './course.js';
import { COURSE_WORDS } from './course-words.js';
import { languageInUrl, loadLanguage, pageSpeaker } from './language.js';

/** Each element that is about a step, with that step. @param {string} attribute Holds the step's index. */
export const marked = (attribute) =>
  [...document.querySelectorAll(`[${attribute}]`)].map((node) => ({
    node: /** @type {HTMLElement} */ (node),
    step: STEPS[Number(node.getAttribute(attribute))],
  }));

/** @param {HTMLElementTagNameMap['stone-game']} figure @param {string} lang */
async function setUpFigure(figure, lang) {
  figure.lang = lang;
  await customElements.whenDefined('stone-game');
  await figure.updateComplete;
  // Until now, course.css has kept room for it.
  figure.classList.add('drawn');
}

/** Resolves to the page's speaker. */
export async function setUpCoursePage() {
  const lang = languageInUrl();
  for (const figure of document.querySelectorAll('stone-game')) setUpFigure(figure, lang);
  loadLanguage(lang, 'lang');
  followProgress(() => {
    for (const { node, step } of marked('data-tick')) node.hidden = !isDone(step);
  });
  const say = await pageSpeaker(COURSE_WORDS);
  for (const { node, step } of marked('data-link'))
    node.setAttribute('href', addressOf(step, lang));
  for (const { node, step } of marked('data-title')) {
    node.textContent = titleOf(step, say);
    node.lang = step.kind === 'lesson' ? writtenIn(step, say.lang) : say.lang;
  }
  return say;
}
