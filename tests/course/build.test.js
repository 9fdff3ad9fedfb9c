// From a list and its Markdown files to the course's steps and pages.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { renderMarkdown } from '../../src/build/pages/markdown.js';
import { fromRoot } from '../../src/build/paths.js';
import { EXERCISES } from '../../src/check/exercises/index.js';
import { speakerFor } from '../../src/text/speaker.js';
import { outline } from '../../web/lessons/outline.js';
import { addressOf, EXERCISE_STEPS } from '../../web/site/course.js';
import { COURSE_WORDS } from '../../web/site/course-words.js';
import { scratchFolder } from '../support/run.js';

const render = (markdown, englishSections) =>
  renderMarkdown({ file: 'trial.md', markdown }, speakerFor(COURSE_WORDS), englishSections);
const htmlOf = (markdown) => render(markdown).body.text;

function stepsOf(course, files = {}) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries({ 'end.md': '# End\n\nGoodbye.', ...files }))
    writeFileSync(join(folder, name), text);
  return outline(course, 'end', pathToFileURL(`${folder}/`));
}

test('a lesson takes its titles from its files, and falls back to English', () => {
  const [lesson, exercise, end] = stepsOf([{ lesson: 'trial', exercises: ['nim'] }], {
    'trial.md': '\ufeff# Is `a < b`?\r\n\r\nOpening.\r\n\r\n## One\r\n\r\n## Two\r\n',
    'trial.zh.md': '# 试一试\n\n开头。',
  });
  assert.deepEqual(lesson.texts.en, { title: 'Is a < b?', topics: 'One\u00a0· Two' });
  assert.equal(lesson.texts.zh.title, '试一试');
  assert.deepEqual([lesson.number, exercise.id, end.number], [1, 'nim', undefined]);
  assert.deepEqual(
    ['en', 'zh', 'ko'].map((lang) => addressOf(lesson, lang)),
    ['trial.html', 'trial.zh.html?lang=zh', 'trial.html?lang=ko'],
  );
});

test('a mistake in the list or at the top of a file is named', () => {
  const files = { 'a.md': '# A\n\nOpening.', 'bare.md': 'No title.' };
  for (const [course, message] of [
    [[{ lesson: 'lost' }], /course\.js: It lists "lost", but there is no file lost\.md/],
    [[{ lesson: 'bare' }], /bare\.md: Begin with a line "# Title"/],
    [[{ lesson: 'a', exercises: ['chess'] }], /no exercise "chess"\. The exercises are .*squares/],
    [[{ lesson: 'a' }, { lesson: 'a' }], /the lesson "a" twice/],
  ])
    assert.throws(() => stepsOf(course, files), message);
});

test('a mistake in a prediction or a figure is named', () => {
  for (const [markdown, message] of [
    ['> Who?\n>\n> - [ ] Me\n>\n>   No.', /trial\.md: The prediction "Who\?" has no right answer/],
    ['> Who?\n>\n> - [x] Me\n>\n>   Yes.\n> - [ ] You', /gives no reason for "You"/],
    ['> Who?\n> - [x] Me\n> - [ ] You', /gives no reason for "Me"/],
    ['> Who?\n>\n> - [x] Me\n>\n>   Yes.\n> - You\n>\n>   No.', /no \[ \] or \[x\] before .*"You"/],
    ['> - [x] Me\n>\n>   Yes.', /has no question/],
    ['<stone-game n="3">Open', /End this figure with <\/stone-game>/],
    ['<stone-game n="3" />', /End this figure with <\/stone-game>/],
  ])
    assert.throws(() => render(markdown), message);
});

test('code is highlighted and stays text, and figures, chips and quotes are as written', () => {
  assert.match(
    htmlOf('```python\nif a<b: # <i>\n```'),
    /<span class="keyword">if<\/span> a&#60;b: <span class="comment"># &#60;i&#62;</,
  );
  for (const language of ['javascript', 'c', 'cpp', 'java'])
    assert.match(htmlOf(`\`\`\`${language}\nreturn 1;\n\`\`\``), /"keyword">return</, language);
  assert.match(htmlOf('```text\nif <b>\n```'), />if &#60;b&#62;\n</);
  const figure = '<stone-game n="8">It wins.</stone-game>';
  assert.equal(htmlOf(figure).trim(), figure);
  assert.equal(
    htmlOf('**wins** **必败** **so** 石\n子').trim(),
    '<p><b class="wins">wins</b> <b class="loses">必败</b> <strong>so</strong> 石子</p>',
  );
  assert.match(htmlOf('> A remark.'), /^<blockquote>/);
});

test('each section has its own anchor, which a translation shares', () => {
  const anchors = ({ sections }) => sections.map(({ id }) => id);
  const english = render('## Who wins?\n\n## Who wins');
  assert.deepEqual(anchors(english), ['who-wins', 'who-wins-2']);
  assert.deepEqual(anchors(render('## 一\n\n## 二', english.sections)), anchors(english));
});

test("the manual's lesson builds", () => {
  const manual = readFileSync(fromRoot('docs/lessons.md'), 'utf8');
  const html = htmlOf(manual.match(/```markdown\n(.*?)```/s)[1].replace(/^ {3}/gm, ''));
  assert.deepEqual(html.match(/(?<=class="reason )\w+/g), ['wrong', 'right']);
  assert.match(html, /<div class="reveal"><stone-game /);
});

test('the course has every exercise', () => {
  assert.deepEqual(EXERCISE_STEPS.map(({ id }) => id).sort(), Object.keys(EXERCISES).sort());
});

test('every page but embed.html has the header, and links only to pages and anchors that exist', () => {
  const names = readdirSync(fromRoot('dist/site')).filter((name) => name.endsWith('.html'));
  for (const old of ['tutorial', 'tutorial.zh', 'nim', 'nim.zh'])
    assert.ok(names.includes(`${old}.html`), old);
  const read = (name) =>
    readFileSync(fromRoot(`dist/site/${name}`), 'utf8').replaceAll('&#38;', '&');
  for (const name of names.filter((name) => name !== 'embed.html')) {
    const [header] = read(name).match(/<header>.*<\/header>/s);
    const present =
      { 'index.html': 'explore', 'practice.html': 'practice', 'teach.html': 'teach' }[name] ??
      'learn';
    assert.deepEqual(header.match(/(?<=aria-current="page" data-say="site\.)\w+/g), [present]);
    for (const [link, page, query, anchor] of read(name).matchAll(
      /<a [^>]*href="([\w.-]*)(\?[^"#]*)?(?:#([^"]*))?"/g,
    )) {
      assert.ok(names.includes(page || name), `${name}: ${link}`);
      if (anchor) assert.ok(read(page || name).includes(`id="${anchor}"`), `${name}: ${link}`);
      if (page === 'practice.html') assert.match(`${query}`, /exercise=|moves=/, name);
    }
  }
});
