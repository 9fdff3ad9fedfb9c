// The template of every lesson.
import { addressOf, LESSONS, STEPS, stepAfter } from '../../../web/site/course.js';
import { markup, said, stepTitle } from './markup.js';
import { shell } from './shell.js';

/** @import { Speaker } from '../../text/speaker.js' */
/** @import { Lesson } from '../../../web/lessons/outline.js' */
/** @import { Rendered } from './markdown.js' */

/** @param {Speaker} say @param {Lesson} lesson */
function place(say, { number }) {
  const total = LESSONS.filter((lesson) => lesson.number).length;
  return number ? said(say, 'course.place', { number, total }) : said(say, 'course.end');
}

/** Written twice, since only a script could keep one <details> open on a wide screen and folded on
 * a narrow one. @param {Speaker} say @param {Rendered['sections']} sections */
function contents(say, sections) {
  if (!sections.length) return '';
  const title = said(say, 'course.contents');
  const list = markup`<ol lang="${say.lang}">${sections.map(({ id, title }) => markup`<li><a href="#${id}">${title}</a></li>`)}</ol>`;
  return markup`<nav class="contents" data-label="course.contents" aria-label="${say('course.contents')}">
  <div><b>${title}</b>${list}</div>
  <details><summary>${title}</summary>${list}</details>
</nav>`;
}

/** @param {Speaker} say @param {Lesson} lesson */
function nextCard(say, lesson) {
  const step = stepAfter(lesson);
  if (!step)
    return markup`<div class="next"><p><b>${said(say, 'course.end')}</b></p>
  <a class="button" href="learn.html">${said(say, 'course.progress')}</a></div>`;
  const [kind, action] =
    step.kind === 'exercise'
      ? ['course.nextExercise', 'course.write']
      : [step.number ? 'course.nextLesson' : 'course.nextPage', 'course.read'];
  return markup`<div class="next">
  <p id="next_step"><small>${said(say, kind)}</small> <b>${stepTitle(say, step)}</b></p>
  <a class="button" rel="next" href="${addressOf(step, say.lang)}" data-link="${STEPS.indexOf(step)}" aria-describedby="next_step">${said(say, action)}</a>
</div>`;
}

/** @param {Speaker} say In the language of the text. @param {Lesson} lesson
 * @param {{ title: string, description: string }} text @param {Rendered} rendered */
export function lessonPage(say, lesson, { title, description }, { body, sections }) {
  return shell(
    say,
    { kind: 'lesson', title, description },
    markup`
<p class="place"><a href="learn.html">${said(say, 'course.syllabus')}</a> · ${place(say, lesson)}</p>
${contents(say, sections)}
<p class="untranslated" hidden>${said(say, 'course.untranslated')}</p>
<article lang="${say.lang}" data-lesson="${lesson.id}">
${body}</article>
${nextCard(say, lesson)}`,
  );
}
