// Writes the site's pages: those in web/ with the header put in, learn.html, and the lessons.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { LessonError, readLesson } from '../../../web/lessons/files.js';
import { LESSONS, pageOf, STEPS } from '../../../web/site/course.js';
import { COURSE_WORDS } from '../../../web/site/course-words.js';
import { site } from '../../../web/site/words.js';
import { speakerFor } from '../../text/speaker.js';
import { fromRoot } from '../paths.js';
import { header } from './header.js';
import { learnPage } from './learn.js';
import { lessonPage } from './lesson.js';
import { renderMarkdown } from './markdown.js';

/** A browser cannot read the lessons' files, so it is given their steps.
 * @type {import('esbuild').Plugin} */
export const listSteps = {
  name: 'list-steps',
  setup: ({ onLoad }) =>
    onLoad({ filter: /web.lessons.steps\.js$/ }, () => ({
      contents: `export const STEPS = ${JSON.stringify(STEPS)};`,
    })),
};

/** @param {string} lang */
async function speakerOf(lang) {
  const words = lang === 'en' ? {} : (await import(`../../../web/site/lang/${lang}.js`)).default;
  return speakerFor({ site, ...COURSE_WORDS }, { lang, builtIn: { [lang]: words } });
}

/** @param {string} folder */
export async function buildPages(folder) {
  const english = await speakerOf('en');
  const pages = new Map([['learn.html', learnPage(english)]]);
  for (const name of readdirSync(fromRoot('web')).filter((name) => name.endsWith('.html'))) {
    const page = readFileSync(fromRoot(`web/${name}`), 'utf8');
    pages.set(name, page.replace('<!-- header -->', header(english, name).text));
  }
  for (const lesson of LESSONS) {
    let englishSections;
    for (const text of readLesson(lesson.id)) {
      const [say, name] = [await speakerOf(text.lang), pageOf(lesson, text.lang)];
      if (pages.has(name))
        throw new LessonError(text.file, `The site already has ${name}. Choose another name.`);
      const rendered = renderMarkdown(text, say, englishSections);
      englishSections ??= rendered.sections;
      pages.set(name, lessonPage(say, lesson, text, rendered));
    }
  }
  for (const [name, page] of pages) writeFileSync(`${folder}/${name}`, page);
}
