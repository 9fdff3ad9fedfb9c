// The template of learn.html.
import {
  addressOf,
  EXERCISE_STEPS,
  LESSONS,
  lessonBefore,
  STEPS,
} from '../../../web/site/course.js';
import { markup, said, stepTitle, tick } from './markup.js';
import { shell } from './shell.js';

/** @import { Speaker } from '../../text/speaker.js' */
/** @import { Exercise, Lesson, Step } from '../../../web/lessons/outline.js' */

/** @param {Speaker} say @param {Step} step */
const link = (say, step) =>
  markup`<a href="${addressOf(step, say.lang)}" data-link="${STEPS.indexOf(step)}">${stepTitle(say, step)}</a>`;

/** @param {Speaker} say @param {Exercise} exercise */
const row = (say, exercise) => markup`
  <li>${tick(say, exercise)}<small>${said(say, 'course.exercise')}</small> ${link(say, exercise)}
    ${exercise.leetCode && markup`<small>LeetCode ${exercise.leetCode}</small>`}</li>`;

/** @param {Speaker} say @param {Lesson} lesson */
function unit(say, lesson) {
  const rows = EXERCISE_STEPS.filter((step) => lessonBefore(step) === lesson);
  return markup`
<section>
  <h2>${tick(say, lesson)}${lesson.number && `${lesson.number} · `}${link(say, lesson)}</h2>
  <p data-topics="${STEPS.indexOf(lesson)}">${lesson.texts.en.topics}</p>
  ${rows.length ? markup`<ul>${rows.map((exercise) => row(say, exercise))}</ul>` : ''}
</section>`;
}

/** @param {Speaker} say */
export const learnPage = (say) =>
  shell(
    say,
    { kind: 'learn', title: say('course.heading'), description: say('course.promise') },
    markup`
<div class="welcome">
  <div>
    <h1>${said(say, 'course.heading')}</h1>
    <p class="promise">${said(say, 'course.promise')}</p>
    <p id="finished" hidden>${said(say, 'course.finished')}</p>
    <a id="continue" class="button" rel="next" href="${addressOf(STEPS[0], say.lang)}">${say('course.start')}</a>
  </div>
  <stone-game mode="play" n="8">From 8 stones, you can win by taking 1. To play, turn on JavaScript.</stone-game>
</div>
<div class="syllabus">${LESSONS.map((lesson) => unit(say, lesson))}</div>`,
  );
