// learn.html: the syllabus, and a button that leads to the first step that is not done.
import { addressOf, followProgress, isDone, STEPS, titleOf, writtenIn } from './course.js';
import { marked, setUpCoursePage } from './course-page.js';

/** @import { Speaker } from '../../src/text/speaker.js' */

/** @param {Speaker} say */
function showProgress(say) {
  const next = STEPS.find((step) => !isDone(step));
  const button = /** @type {HTMLAnchorElement} */ (document.querySelector('#continue'));
  button.href = addressOf(next ?? STEPS[0], say.lang);
  if (!next) button.textContent = say('course.again');
  else if (!STEPS.some(isDone)) button.textContent = say('course.start');
  else button.textContent = say('course.continue', { title: titleOf(next, say) });
  document.querySelector('#finished')?.toggleAttribute('hidden', Boolean(next));
  for (const { node, step } of marked('data-link'))
    if (step === next) node.setAttribute('aria-current', 'step');
    else node.removeAttribute('aria-current');
}

setUpCoursePage().then((say) => {
  document.title = `${say('course.heading')} – Stone Game IV`;
  for (const { node, step } of marked('data-topics'))
    if (step.kind === 'lesson') {
      node.lang = writtenIn(step, say.lang);
      node.textContent = step.texts[node.lang].topics;
    }
  followProgress(() => showProgress(say));
});
