// Turns the list of the course into its steps, with what the pages say of each.
import { EXERCISES } from '../../src/check/exercises/index.js';
import { LessonError, readLesson } from './files.js';

/**
 * @typedef {object} Lesson
 * @property {'lesson'} kind
 * @property {string} id
 * @property {number} [number] The closing page has none.
 * @property {Record<string, { title: string, topics: string }>} texts For each language that it is in.
 *
 * @typedef {{ kind: 'exercise', id: string, englishTitle: string, leetCode?: number }} Exercise
 * @typedef {Lesson | Exercise} Step
 */

/** @param {string} id @returns {Exercise} */
function exerciseStep(id) {
  if (!Object.hasOwn(EXERCISES, id)) {
    const known = Object.keys(EXERCISES).join(', ');
    throw new LessonError('course.js', `There is no exercise "${id}". The exercises are ${known}.`);
  }
  const { words, leetCode } = EXERCISES[id];
  return { kind: 'exercise', id, englishTitle: `${words?.title}`, leetCode };
}

/** @param {typeof import('./course.js').COURSE} course @param {string} closingPage @param {URL} [folder]
 * @returns {Step[]} */
export function outline(course, closingPage, folder) {
  /** @param {string} id @param {number} [number] @returns {Lesson} */
  const lessonStep = (id, number) => ({
    kind: 'lesson',
    id,
    number,
    texts: Object.fromEntries(
      readLesson(id, folder).map(({ lang, title, topics }) => [lang, { title, topics }]),
    ),
  });
  const steps = course
    .flatMap(({ lesson, exercises = [] }, at) => [
      lessonStep(lesson, at + 1),
      ...exercises.map(exerciseStep),
    ])
    .concat(lessonStep(closingPage));
  const names = steps.map(({ kind, id }) => `the ${kind} "${id}"`);
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated) throw new LessonError('course.js', `It lists ${repeated} twice.`);
  return steps;
}
