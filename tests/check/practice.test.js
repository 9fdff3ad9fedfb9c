import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isFirefox } from '../support/browser.js';
import { plainOutcomes, range } from '../support/plain.js';
import { check, choose, draft, open, openIn, paste, SITE, server, textOf } from './page.js';
import * as javascript from './solutions/javascript.js';

const GREEDY = `const winnerSquareGame = (n) =>
  n > 0 && !winnerSquareGame(n - Math.floor(Math.sqrt(n)) ** 2);`;

test('the grid marks the wrong answers, and the reason links into the tree', async () => {
  const page = await openIn('javascript');
  await check(page, GREEDY);
  const truth = plainOutcomes(49);
  const greedy = (n) => n > 0 && !greedy(n - Math.floor(Math.sqrt(n)) ** 2);
  const cells = (kind) =>
    page.$$eval(`.cells .${kind}`, (all) => all.map((cell) => Number(cell.textContent)));
  assert.deepEqual(
    await cells('wrong'),
    range(1, 49).filter((n) => greedy(n) !== truth[n]),
  );
  assert.deepEqual(
    await cells('loses'),
    range(0, 49).filter((n) => !truth[n]),
  );
  assert.deepEqual(await cells('first'), [8]);
  assert.equal(
    await page.$eval('#details a', (link) => link.href),
    `${server.url}/index.html?mode=tree&n=8`,
  );
});

test('on a phone the task comes first, only the page scrolls, and the verdict is seen', async () => {
  const page = await openIn('javascript', undefined, { width: 375, height: 667 });
  const box = (selector) => page.$eval(selector, (node) => node.getBoundingClientRect().toJSON());
  assert.ok((await box('#task')).bottom <= (await box('#editor')).top);
  const long = `${'// a remark that is far wider than the screen of any phone\n'.repeat(25)}`;
  for (const source of [long + GREEDY, `console.log('a\\n'.repeat(40));${GREEDY}`]) {
    await check(page, source);
    const { top, bottom } = await box('#headline');
    assert.ok(top >= 0 && bottom <= 667, `the verdict is from ${top} to ${bottom}`);
    const scrolling = await page.$$eval('main *', (all) =>
      all
        .filter((node) => /auto|scroll/.test(getComputedStyle(node).overflow))
        .filter(
          (node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight,
        )
        .map((node) => `${node.localName}.${node.className}`),
    );
    assert.deepEqual(scrolling, []);
    assert.ok((await box('#task')).height > 100, 'the task is still there');
  }
});

test('a right verdict is one line and the way on, and what was printed is behind a disclosure', async () => {
  const page = await openIn('javascript');
  await check(page, `console.log('noise');${javascript.TEXTBOOK}`);
  assert.match(
    (await textOf(page, '#result')).replace(/\s+/g, ' ').trim(),
    /^Right on all [\d,]+ cases\. Next: Write a player Check thoroughly What your code printed/,
  );
  assert.equal(await textOf(page, '#result details:not([open]) pre'), 'noise\n');
});

test('each draft survives a reload, and Reset can be undone', async () => {
  const page = await open();
  const starter = await draft(page);
  await paste(page, 'mine = 1');
  await choose(page, 'javascript');
  await paste(page, 'let mine = 2');
  await page.reload();
  await page.waitForSelector('#result[data-state]');
  assert.equal(await draft(page), 'let mine = 2');
  await choose(page, 'python');
  assert.equal(await draft(page), 'mine = 1');
  await page.click('#reset', { count: 2 });
  assert.equal(await draft(page), starter);
  await page.click('#reset');
  assert.equal(await draft(page), 'mine = 1');
});

test('Python is loaded on first use, with progress, and by no other page', {
  skip: isFirefox,
}, async () => {
  const page = await open();
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  for (const name of ['index', 'tutorial', 'embed']) await page.goto(`${server.url}/${name}.html`);
  assert.deepEqual(
    asked.filter((url) => /practice|python/.test(url)),
    [],
  );
  await page.goto(`${server.url}/practice.html`);
  await page.waitForSelector('#result[data-state]');
  assert.deepEqual(
    asked.filter((url) => /python/.test(url)),
    [],
  );
  const shown = await page.evaluateHandle(() => {
    const [values, bar] = [[], document.querySelector('progress')];
    new MutationObserver(() => values.push(bar.value)).observe(bar, { attributeFilter: ['value'] });
    return values;
  });
  await check(page);
  const values = await shown.jsonValue();
  assert.ok(values.some((value) => value > 0 && value < 1) && values.includes(1), `${values}`);
  assert.deepEqual(
    asked.filter((url) => url.startsWith('http') && !url.startsWith(server.url)),
    [],
  );
});

test('the site carries the licences of the editor and of Python', () => {
  assert.match(
    readFileSync(`${SITE}/practice-licenses.txt`, 'utf8'),
    /Pyodide.*@codemirror\/view.*MIT/s,
  );
  assert.match(
    readFileSync(`${SITE}/python/licenses/pyodide.txt`, 'utf8'),
    /^Mozilla Public License/,
  );
});
