// The steps of the course, as the pages link to them, and how far the reader has come.
import { STEPS } from '../lessons/steps.js';
import { lasting } from './storage.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Lesson } from '../lessons/outline.js' */
/** @typedef {import('../lessons/outline.js').Step} Step */

export { STEPS };
export const LESSONS = STEPS.filter((step) => step.kind === 'lesson');
export const EXERCISE_STEPS = STEPS.filter((step) => step.kind === 'exercise');

/** A lesson and an exercise may have the same id. @param {Step['kind']} kind @param {string} id */
export const stepOf = (kind, id) => STEPS.find((step) => step.kind === kind && step.id === id);

/** Only the closing page has none. @param {Step} step @returns {Step | undefined} */
export const stepAfter = (step) => STEPS[STEPS.indexOf(step) + 1];

/** The lesson that teaches what an exercise needs. @param {Step} step */
export const lessonBefore = (step) =>
  LESSONS.findLast((lesson) => STEPS.indexOf(lesson) < STEPS.indexOf(step));

/** The language in which a reader gets a lesson's text. @param {Lesson} lesson @param {string} lang */
export const writtenIn = (lesson, lang) => (Object.hasOwn(lesson.texts, lang) ? lang : 'en');

/** @param {Lesson} lesson @param {string} lang */
export function pageOf(lesson, lang) {
  const written = writtenIn(lesson, lang);
  return written === 'en' ? `${lesson.id}.html` : `${lesson.id}.${written}.html`;
}

/** @param {Step} step @param {string} lang The reader's. */
export function addressOf(step, lang) {
  const query = new URLSearchParams({
    ...(step.kind === 'exercise' && { exercise: step.id }),
    ...(lang !== 'en' && { lang }),
  }).toString();
  return (step.kind === 'lesson' ? pageOf(step, lang) : 'practice.html') + (query && `?${query}`);
}

/** @param {Step} step @param {Speaker} say */
export const titleOf = (step, say) =>
  step.kind === 'lesson' ? step.texts[writtenIn(step, say.lang)].title : say(`${step.id}.title`);

/** What a step's tick is stored under, before its id. */
export const TICK_PREFIX = { lesson: 'read:', exercise: 'passed:' };

/** @param {Step} step */
export const isDone = ({ kind, id }) => Boolean(lasting.get(TICK_PREFIX[kind] + id));

/** @param {Step} step */
export const markDone = ({ kind, id }) => lasting.set(TICK_PREFIX[kind] + id, 'yes');

/** Calls back now, and whenever another page may have changed the ticks. @param {() => void} show */
export function followProgress(show) {
  show();
  // A page in the back/forward cache hears nothing of storage until it is shown again.
  for (const type of ['storage', 'pageshow']) addEventListener(type, show);
}
