// A quiz, from setting it, through a class that answers it, to the spreadsheet.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import Papa from 'papaparse';
import { PHONE, useSite } from '../support/figure.js';
import { scratchFolder } from '../support/run.js';
import { openTeach } from './set-driver.js';

const site = useSite();
const folder = scratchFolder();
const RIGHT = 'https://school.example/?positions=7+8&answers=L+1';

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Answers as a learner on a computer of her own, and gives the link that she copies. */
async function handIn(t, link, name, answers) {
  const learner = await site.open(t, link);
  for (const answer of answers) await learner.click(answer);
  await learner.click('Finish');
  await learner.enter('Your name', name);
  await learner.page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await learner.click('Copy a link to hand in');
  const copied = await learner.page.evaluate('window.copied');
  await learner.visit(site.origin());
  await learner.page.evaluate('localStorage.clear()');
  return copied;
}

test('from setting a quiz to its spreadsheet', async (t) => {
  const teach = await openTeach(site, t);
  await teach.fill('piles', '7, 8');
  const link = await teach.link();
  const right = await handIn(t, link, '小红', ['No, she loses', 'Yes: take 1']);
  const wrong = await handIn(t, link, '=Bo & <b>Co</b>', ['No, she loses', 'Yes: take 4']);
  const easier = await handIn(t, link.replace('7%2C+8', '1+4'), 'Cy', [
    'Yes: take 1',
    'Yes: take 4',
  ]);
  const twice = await handIn(t, link, 'Di', ['Yes: take 1', 'Yes: take 1']);

  await teach.fill('pasted', `${right}\nHere is mine: ${twice}.`);
  await teach.marks(2);
  const rows = [
    ['Name', 'Link'],
    ['Bo', wrong],
    ['Cy', easier],
    ['Di', twice],
    ['Ed', ''],
    ['Flo', link],
  ];
  // As Excel saves "Unicode Text".
  const text = `\ufeff${Papa.unparse(rows, { delimiter: '\t' })}`;
  await teach.pick(saved('class.txt', Buffer.from(text, 'utf16le')));
  assert.equal((await teach.marks(7))[2], '=Bo & <b>Co</b> 1 of 2 Wrong about pile 8.');
  assert.deepEqual(await teach.texts('#hardest li'), [
    'Pile 7 2 of 4 wrong',
    'Pile 8 1 of 4 wrong',
  ]);
  await teach.assertAccessible();

  const csv = (await teach.download()).toString();
  assert.match(csv, /^\ufeffName,Score,Out of,Note,Pile 7,Pile 8,Found in,Link\r\n/);
  const repeated = 'This name is on 2 links.';
  assert.deepEqual(
    Papa.parse(csv.trim())
      .data.slice(1)
      .map((cells) => cells.slice(0, 7)),
    [
      ['小红', '2', '2', '', '1', '1', 'Line 1 of what you pasted'],
      ['Di', '1', '2', repeated, '0', '1', 'Line 2 of what you pasted'],
      ["'=Bo & <b>Co</b>", '1', '2', '', '1', '0', 'Row 2 of class.txt'],
      [
        'Cy',
        '',
        '2',
        'This link is for other piles than yours: "1 4".',
        '',
        '',
        'Row 3 of class.txt',
      ],
      ['Di', '1', '2', repeated, '0', '1', 'Row 4 of class.txt'],
      ['Ed', '', '2', 'There is no hand-in link in this row.', '', '', 'Row 5 of class.txt'],
      ['Flo', '', '2', 'This link holds no answers.', '', '', 'Row 6 of class.txt'],
    ],
  );
});

test('hand-ins survive a reload and a second tab, and are marked again when the work changes', async (t) => {
  const teach = await openTeach(site, t, '?piles=7+8', { viewport: PHONE });
  const second = await openTeach(site, t, '?piles=7+8');
  await teach.fill('pasted', RIGHT);
  await second.page.bringToFront();
  await second.marks(1);
  const files = await second.page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'class.csv'));
    return dropped;
  }, `Name;Link\r\nZoë;${RIGHT}\r\n`);
  await second.page.$eval(
    '#quizzes .drop',
    (zone, dataTransfer) => zone.dispatchEvent(new DragEvent('drop', { dataTransfer })),
    files,
  );
  await second.marks(2);
  await teach.reload();
  assert.deepEqual(await teach.marks(2), [
    'No name 2 of 2 Line 1 of what you pasted',
    'Zoë 2 of 2',
  ]);
  await teach.assertAccessible();

  await teach.fill('piles', '7 x');
  assert.equal(await teach.page.$('#marks, #download'), null);
  await teach.fill('piles', '7 9');
  assert.match((await teach.marks(2))[1], /No score This link is for other piles/);
  await teach.page.click('#files button');
  await teach.marks(1);
});

test('a file that cannot be read says what to do, and one that is picked twice counts once', async (t) => {
  const teach = await openTeach(site, t, '?piles=7+8');
  const good = saved('good.csv', `\ufeffName,Link\nAnn,${RIGHT}`);
  await teach.pick(good);
  await teach.marks(1);
  await teach.pick(
    saved('forms.xlsx', 'PK\x03\x04\0'),
    saved('forms.csv.zip', 'PK\x03\x04\0'),
    saved('latin.csv', Buffer.from(`Name,Link\nZoë,${RIGHT}`, 'latin1')),
    saved('empty.csv', ''),
    good,
  );
  await teach.page.waitForSelector('#files .error');
  assert.match(
    `${await teach.texts('#files .error')}`,
    /xlsx is a workbook.*CSV UTF-8.*zip is a ZIP.*Unpack.*latin.csv is not text.*CSV UTF-8.*empty.csv is empty/,
  );
  assert.deepEqual(await teach.marks(1), ['Ann 2 of 2']);
});

test('she is told when the hand-ins cannot be saved, and they are still marked', async (t) => {
  const teach = await openTeach(site, t, '?piles=7+8');
  await teach.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await teach.fill('pasted', RIGHT);
  await teach.marks(1);
  assert.match(`${await teach.texts('#unsaved')}`, /could not save/);
  // The page asks before it is left.
  teach.page.once('dialog', (dialog) => dialog.accept());
  await teach.reload();
});

test('the page can be used while a very large pile is solved', async (t) => {
  const teach = await openTeach(site, t, '?piles=1e9');
  await teach.fill('pasted', RIGHT);
  await teach.page.waitForSelector('#quizzes progress');
  assert.equal(await teach.page.$('#marks'), null);
  await teach.fill('piles', '7 8');
  assert.match(`${await teach.marks(1)}`, /2 of 2/);
});
