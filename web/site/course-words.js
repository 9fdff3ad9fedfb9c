// The words of learn.html, and those around a lesson's text.
import { EXERCISE_STEPS } from './course.js';

export const course = {
  heading: 'Learn to solve games with dynamic programming',
  promise:
    'Play a game, find out why you won, and turn that into code. You only need to know loops and functions.',
  start: 'Start the course',
  continue: 'Continue: {title}',
  finished: 'You have finished the course. Well done!',
  again: 'Read it again',
  syllabus: 'All lessons',
  place: 'Lesson {number} of {total}',
  end: 'The end of the course',
  exercise: 'Exercise',
  done: 'Done',
  contents: 'In this lesson',
  untranslated: 'This lesson has not been translated yet, so its text is in English.',
  nextLesson: 'Next lesson',
  nextExercise: 'Next exercise',
  nextPage: 'Last page',
  read: 'Read it',
  write: 'Write it',
  progress: 'See your progress',
  right: 'Right.',
  wrong: 'Not quite.',
  retry: 'Try again',
};

export const COURSE_WORDS = {
  course,
  ...Object.fromEntries(
    EXERCISE_STEPS.map(({ id, englishTitle }) => [id, { title: englishTitle }]),
  ),
};
