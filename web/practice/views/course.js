// Where she is in the course: its exercises, the lesson behind this one, and the next step.
import { html, nothing } from 'lit/html.js';
import { addressOf, EXERCISE_STEPS, lessonBefore, stepAfter, titleOf } from '../../site/course.js';
import { COURSE } from '../course.js';
import { taskLink } from './parts.js';

/** @import { Task } from '../course.js' */
/** @import { Ui } from './parts.js' */

/** @param {Ui} ui @param {string} [look] */
export function nextLink(ui, look) {
  const [{ say }, step] = [ui, stepAfter(ui.state.place.task.step)];
  if (!step) return;
  const text = say('exercise.next', { title: titleOf(step, say) });
  return step.kind === 'exercise'
    ? taskLink(ui, COURSE[step.id], text, { look, rel: 'next' })
    : html`<a href=${addressOf(step, say.lang)} class=${look ?? nothing} rel="next">${text}</a>`;
}

/** @param {Ui} ui @param {Task} task */
function exerciseLink(ui, task) {
  const { say, state } = ui;
  const isPassed = state.passed.includes(task.id);
  const content = html`${isPassed ? html`<span class="tick" role="img" aria-label=${say('exercise.passed')}></span>` : nothing}
    <strong>${say(task.title)}</strong>`;
  return taskLink(ui, task, content, { look: isPassed ? 'passed' : undefined });
}

/** @param {Ui} ui */
export function courseBar(ui) {
  const { state, say } = ui;
  const { id, step, exercise } = state.place.task;
  const lesson = lessonBefore(step);
  const place =
    id === step.id
      ? say('exercise.place', {
          number: EXERCISE_STEPS.indexOf(step) + 1,
          total: EXERCISE_STEPS.length,
        })
      : say('exercise.otherRules', { title: titleOf(step, say) });
  return html`<div id="course">
    <nav id="exercises" aria-label=${say('practice.exercises')}>${Object.values(state.tasks).map((task) => exerciseLink(ui, task))}</nav>
    <p id="place" class="row aside">
      <span>${place}${exercise.leetCode && ` · LeetCode ${exercise.leetCode}`}</span>
      ${lesson && html`<a id="lesson" href=${addressOf(lesson, say.lang)}>${say('exercise.lesson', { title: titleOf(lesson, say) })}</a>`}
      ${nextLink(ui)}
    </p>
  </div>`;
}
