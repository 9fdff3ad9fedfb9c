// The course, in order. The syllabus and every Next are made from this list.

/** A lesson is NAME.md in this folder, and an exercise is a folder of src/check/exercises.
 * @type {{ lesson: string, exercises?: string[] }[]} */
export const COURSE = [
  { lesson: 'tutorial', exercises: ['take-1-to-3'] },
  { lesson: 'recursion', exercises: ['squares', 'square-move'] },
  { lesson: 'pattern', exercises: ['divisors'] },
  { lesson: 'nim', exercises: ['nim', 'square-piles'] },
];

/** It is written like a lesson, but has no number. */
export const CLOSING_PAGE = 'further';
