// From text, as people hand it in and platforms export it, to marks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { findingOutcomes } from '../../src/lib/outcomes.js';
import { runAtOnce } from '../../src/lib/slices.js';
import { speakerFor } from '../../src/text/speaker.js';
import { handInsIn } from '../../web/teach/quizzes/hand-ins.js';
import { hardestOf, marking } from '../../web/teach/quizzes/marks.js';
import { spreadsheetOf } from '../../web/teach/quizzes/table.js';
import { TEACH_PAGE_WORDS } from '../../web/teach/words.js';
import { FIRST_FORM, readForm } from '../../web/teach/work.js';

const say = speakerFor(TEACH_PAGE_WORDS);
const quizWith = (fields) => readForm({ ...FIRST_FORM, piles: '7, 8, 25', ...fields }).work;
const QUIZ = quizWith();
const linkWith = (given) =>
  `https://school.example/embed.html?${new URLSearchParams({ mode: 'quiz', positions: '7, 8, 25', ...given })}`;
const RIGHT = linkWith({ answers: 'L 1 25' });
const ESCAPED = RIGHT.replaceAll('&', '&amp;');

function marksOf(text, { quiz = QUIZ, name = '' } = {}) {
  const table = runAtOnce(findingOutcomes('solve', { moves: quiz.moves, misere: quiz.misere }, 25));
  return runAtOnce(marking(handInsIn(Papa, { name, text }), quiz, table));
}
/** Each row's name, score and note. */
const rowsOf = (text, options) =>
  spreadsheetOf(marksOf(text, options), QUIZ, say)
    .slice(1)
    .map(([name, score, , note]) => [name, score, note]);

test('a link is found however it is wrapped', () => {
  const google = `https://www.google.com/url?q=${encodeURIComponent(RIGHT)}&sa=D&usg=AOv`;
  const safe = (link) =>
    `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`;
  for (const text of [
    `Hi, my name is on it: ${RIGHT}. See https://school.example/me too`,
    `(${RIGHT}),`,
    `<${RIGHT}>`,
    `[mine](${RIGHT})!`,
    `我的答案：${RIGHT}。谢谢`,
    `Ann,${RIGHT},2026-03-01`,
    `<p>${ESCAPED}&nbsp;</p>`,
    `<a class="x" href="${ESCAPED}">${ESCAPED.slice(0, -14)}…</a>`,
    `${RIGHT} <${safe(RIGHT)}>`,
    `${RIGHT}#homework`,
    google,
    safe(google),
    'https://old.example/?week=3&positions=7+8+25&moves=squares&misere=0&answers=L,1,25',
  ])
    assert.deepEqual(rowsOf(text), [['No name', 3, '']], text);
  assert.equal(rowsOf(`${RIGHT},${linkWith({ answers: 'L 4 25' })}`).length, 2);
});

test('each platform’s export gives its names, with any delimiter, and a row with no link is listed', () => {
  const html = `<p>Here:</p>\n<p><a href="${ESCAPED}">my link</a></p>`;
  const exports = {
    google: [
      ['Timestamp', 'Username', 'What is your name?', 'Link'],
      (name, link) => ['2026/03/01 9:00', 'a@b.example', name, link],
    ],
    microsoft: [
      ['ID', 'Email', 'Name', 'Name2', 'Paste the link, with your name'],
      (name, link) => [1, 'anonymous', '', name, link],
    ],
    moodle: [
      ['Identifier', 'Full name', 'Email address', 'Online text'],
      (name, link) => ['Participant 7', name, 'a@b.example', link && html],
    ],
    moodleQuiz: [
      ['Last name', 'First name', 'Response 1'],
      (name, link) => [...name.split(' ').reverse(), link],
    ],
    canvas: [['name', 'id', 'section', '17: Your link'], (name, link) => [name, 5, 'A; B', link]],
  };
  for (const [platform, [headings, row]] of Object.entries(exports))
    for (const delimiter of [',', ';', '\t']) {
      const rows = [['Week 3'], [], headings, row('Bo Ek', ''), [], row('Zoë 王', RIGHT)];
      assert.deepEqual(
        rowsOf(Papa.unparse(rows, { delimiter }), { name: 'class.csv' }),
        [
          ['Bo Ek', undefined, 'There is no hand-in link in this row.'],
          ['Zoë 王', 3, ''],
        ],
        `${platform} ${delimiter}`,
      );
    }
});

test('the link’s name comes before the row’s, and a stray quote loses no link', () => {
  const named = linkWith({ answers: 'L 1 25', learner: ' Ann  Lee ' });
  assert.deepEqual(rowsOf(`Name,Link\nBo,${named}`), [['Ann Lee', 3, '']]);
  const scores = rowsOf(`Name,Link\n"Bo,${RIGHT}\nCy,${RIGHT}`).map(([, score]) => score);
  assert.deepEqual(scores, [undefined, 3, 3]);
});

test('an export with only its headings is not passed over in silence', () => {
  assert.match(rowsOf('Name,Link\r\n')[0][2], /no hand-in link in "Name,Link"/);
});

test('what cannot be marked as it stands is said plainly', () => {
  for (const [given, score, note] of [
    [{ answers: '1 4 25' }, 1, /^$/],
    [{ answers: 'L 1' }, 2, /Only 2 of the 3 questions/],
    [{}, undefined, /no answers/],
    [{ answers: 'L 3 25' }, undefined, /Answer 2 is not allowed.* taking 3/],
    [{ answers: 'L W 25' }, undefined, /Answer 2 is not allowed.* must name it/],
    [{ answers: 'L 1 25 L' }, undefined, /more answers/],
    [{ answers: 'L x' }, undefined, /damaged. "x" is not an answer/],
    [{ answers: '1 1 1', positions: '1 1 1' }, undefined, /other piles than yours: "1 1 1"/],
    [{ answers: '1 L 25', positions: '8 7 25' }, undefined, /other piles/],
    [{ answers: 'L 1 25', moves: 'cubes' }, undefined, /other rules/],
    [{ answers: 'L 1 25', misere: '' }, undefined, /other rules/],
  ]) {
    const [row] = rowsOf(linkWith(given));
    assert.equal(row[1], score, `${note}`);
    assert.match(row[2], note);
  }
});

test('her own rules decide, however a link writes them', () => {
  // In misère play with 1 to 3, the piles that lose are 1, 5, 9, …
  const quiz = quizWith({ moves: 'list', list: '1-3', misere: 'true' });
  const link = linkWith({ moves: '3, 2, 1', misere: '1', answers: '2 3 L' });
  assert.deepEqual(rowsOf(link, { quiz }), [['No name', 3, '']]);
});

test('both links from one name are flagged, and links with no name are not', () => {
  const links = ['Ann', 'ann ', '', ''].map((learner, at) =>
    linkWith({ learner, answers: at ? 'L 1 25' : 'L 4 25' }),
  );
  assert.deepEqual(rowsOf(links.join('\n')), [
    ['Ann', 2, 'This name is on 2 links.'],
    ['ann', 3, 'This name is on 2 links.'],
    ['No name', 3, ''],
    ['No name', 3, ''],
  ]);
});

test('the questions that the class got wrong come worst first', () => {
  const links = ['L 4 L', 'L 1 L', 'L 1', 'L 3 L'].map((answers) => linkWith({ answers }));
  assert.deepEqual(hardestOf(marksOf(links.join('\n')), QUIZ), [
    { pile: 25, answered: 2, wrong: 2 },
    { pile: 8, answered: 3, wrong: 1 },
  ]);
});
