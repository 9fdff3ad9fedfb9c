// Marking programs in a real browser, from setting the work to the CSV.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { fromRoot } from '../../src/build/paths.js';
import { LONGEST_WAIT_MS, launch } from '../support/browser.js';
import { serve } from '../support/server.js';
import { moodleZip, worked, zipOf } from './program-samples.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const SITE = fromRoot('dist/site');
const [server, browser] = await Promise.all([serve(SITE), launch()]);
const scratch = mkdtempSync(join(tmpdir(), 'teach-programs-'));
after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

// With moves of 1, 3 and 4, a pile loses if it is 0 or 2 mod 7.
const OWN_RULES = 'moves=list&list=1,3,4';
const RIGHT_JS = 'var winnerSquareGame = (n) => n % 7 !== 0 && n % 7 !== 2;\n';
const RIGHT_PY = 'def winnerSquareGame(n):\n    return n % 7 not in (0, 2)\n';

async function open(t, query, site = server.url) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  page.setDefaultTimeout(LONGEST_WAIT_MS);
  await page.setViewport({ width: 1280, height: 1600 });
  await page.goto(`${site}/teach.html?${query}`);
  return page;
}

/** Gives the paths of the files and folders at the top. */
function saved(files) {
  const folder = mkdtempSync(join(scratch, 'class-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return [...new Set(Object.keys(files).map((path) => join(folder, path.split('/')[0])))];
}

const rowCount = (page) => page.$$eval('#programs tbody tr', (rows) => rows.length);

/** Waits until `give` has added rows. */
async function adding(page, give) {
  await page.waitForSelector('#programs .drop');
  const before = await rowCount(page);
  await give();
  await page.waitForSelector(`#programs tbody tr:nth-child(${before + 1})`);
}

const pick = (page, files, input = 'input:not([webkitdirectory])') =>
  adding(page, async () => (await page.$(`#programs ${input}`)).uploadFile(...saved(files)));

const drop = (page, files) =>
  adding(page, async () => {
    const zone = await page.$('#programs .drop');
    await zone.scrollIntoView();
    const data = { items: [], files: saved(files), dragOperationsMask: 1 };
    await page.mouse.dragEnter(await zone.clickablePoint(), data);
    await page.mouse.dragOver(await zone.clickablePoint(), data);
    await page.mouse.drop(await zone.clickablePoint(), data);
  });

const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);

/** Each row's student, score, and verdict with its notes, once marking has ended. */
async function marks(page) {
  await page.waitForSelector('#programs [data-state=idle]');
  return page.$$eval('#programs tbody tr', (rows) =>
    rows.map(({ cells }) =>
      [...cells]
        .slice(0, 3)
        .map((cell) => cell.textContent.replace(/\s+/g, ' ').trim())
        .join('|'),
    ),
  );
}

async function downloaded(page) {
  const downloadPath = mkdtempSync(join(scratch, 'download-'));
  const session = await browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allowAndName',
    browserContextId: page.browserContext().id,
    downloadPath,
    eventsEnabled: true,
  });
  const written = new Promise((resolve) =>
    session.on(
      'Browser.downloadProgress',
      ({ state, guid }) => state === 'completed' && resolve(guid),
    ),
  );
  await page.click('#download-programs');
  return readFileSync(join(downloadPath, await written), 'utf8');
}

const warnsOnLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

test('a class is marked by her own rules, from setting the work to the CSV', async (t) => {
  const page = await open(t, '');
  await (await page.waitForSelector('[name=kind][value=program]')).click();
  await page.select('#moves', 'list');

  const slow = RIGHT_JS.replace('=> ', '=> { while (n > 50000); return ').replace(/;\n$/, '; };');
  await pick(page, { 'Sam.js': slow });
  await page.click('#stop');
  assert.deepEqual(await marks(page), ['Sam||Not marked yet']);
  assert.equal(await textOf(page, '#programs-status'), 'Stopped, with 0 of 1 done.');
  await page.click('#resume');
  await page.waitForSelector('#stop');

  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  await pick(page, {
    'moodle.zip': moodleZip([
      ['王小明', 'solution.py.txt', Buffer.from(windows(RIGHT_PY), 'utf16le')],
      ['=Eve', 'mine.zip', zipOf({ 'a/x.JS': windows(RIGHT_JS), '__MACOSX/a/._x.JS': '' })],
      ['Jo', 'Solution.java', 'class Solution {}'],
    ]),
    'canvas.zip': zipOf({
      'leeann_LATE_12_345_solution-1.js': worked('squares', 'js'),
      'wubo_13_346_nim.js': worked('nim', 'js'),
    }),
  });
  await drop(page, {
    '7b/Dee/one.js': RIGHT_JS,
    '7b/Dee/two.js': '',
    '7b/Max/main.js': RIGHT_JS.replace('Square', 'square'),
    '7b/.DS_Store': '',
  });
  const crash = '// <img src=x>\nvar winnerSquareGame = (n) => {\n  return n.a.b;\n};';
  await pick(page, { 'Cy/solution.js': crash }, 'input[webkitdirectory]');

  await marks(page);
  assert.match(await textOf(page, '#litter'), /^2 files/);
  assert.equal(
    await textOf(page, '#programs-status'),
    'Finished: 3 of 10 files right. One has no score.',
  );
  await assertAccessible(page);
  assert.equal(await warnsOnLeaving(page), true);

  const csv = await downloaded(page);
  assert.ok(csv.startsWith('\ufeffStudent,'));
  const rows = Papa.parse(csv.trim()).data.slice(1);
  const slowCase = rows.find(([student]) => student === 'Sam')[4];
  assert.ok(Number(slowCase.replace(/\D/g, '')) > 50_000);
  assert.deepEqual(
    rows.map((row) => row.slice(0, -1).join('|')),
    [
      "'=Eve|1001|100|Right|||",
      'Cy||0|Crashes|n = 1||',
      'Dee||100|Right|||This student has 2 files here.',
      'Dee||0|Empty file|||This student has 2 files here.',
      'Jo|1002||Not marked|||This page cannot run Java. Check it on the command line, with stone-game check.',
      'leeann|12|0|Wrong|n = 5 gives false, not true|The original game|It was handed in late.',
      'Max||0|Function not found|||',
      `Sam||67|Too slow|${slowCase}||`,
      'wubo|13|0|Another exercise|||It seems to be for “Nim”.',
      '王小明|1000|100|Right|||',
    ],
  );
  assert.equal(await warnsOnLeaving(page), false);

  await page.click('#programs tbody tr:nth-child(2) button');
  assert.equal(await textOf(page, 'dialog[open] #code'), `${crash}\n`);
  assert.equal(await textOf(page, '#code mark'), '  return n.a.b;');
  await assertAccessible(page);
});

test('other work is marked afresh, and from a file Python waits without a zero', async (t) => {
  const page = await open(t, `kind=program&${OWN_RULES}`, pathToFileURL(SITE));
  await pick(page, { 'ann.js': RIGHT_JS, 'bob.py': RIGHT_PY });
  const [ann, bob] = await marks(page);
  assert.equal(ann, 'ann|100%|Right');
  assert.match(bob, /^bob\|\|Not marked Python cannot load here\. .* opened as a file/);
  await page.select('#exercise', 'divisors');
  assert.match((await marks(page))[0], /^ann\|0%\|Wrong It seems to be for “Take a square”/);
});

test('a submission reaches no server, no storage and no later submission', async (t) => {
  const asked = [];
  const spy = createServer(({ url }, response) => response.end(`${asked.push(url)}`));
  await once(spy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => spy.close().closeAllConnections());
  const url = `http://127.0.0.1:${spy.address().port}`;
  const page = await open(t, `kind=program&${OWN_RULES}`);
  await page.evaluate((url) => fetch(`${url}/page`, { mode: 'no-cors' }).then(() => {}), url);

  const prying = {
    'a.js': `for (const attempt of [
  () => { const request = new XMLHttpRequest(); request.open('GET', '${url}/js', false); request.send(); },
  () => indexedDB.open('planted'),
]) try { attempt(); } catch {}
Object.prototype.planted = true;
${RIGHT_JS}`,
    'b.py': `import builtins
def ask():
    import js
    request = js.XMLHttpRequest.new()
    request.open('GET', '${url}/py', False)
    request.send()
def store():
    import js
    js.indexedDB.open('planted')
for attempt in (ask, store):
    try: attempt()
    except Exception: pass
builtins.planted = True
open('/tmp/planted', 'w').close()
${RIGHT_PY}`,
  };
  // While Python cannot be downloaded its row has no score, and she can try again.
  server.pages.set('/python/worker.js', { status: 503, body: 'Busy' });
  await pick(page, prying);
  assert.match((await marks(page))[1], /^b\|\|Not marked Python cannot load here/);
  server.pages.clear();
  await page.click('#retry');
  await marks(page);

  await pick(page, {
    'c.js': `if ({}.planted) throw new Error('reached');\n${RIGHT_JS}`,
    'd.py': `import builtins, os\nassert not hasattr(builtins, 'planted') and not os.path.exists('/tmp/planted')\n${RIGHT_PY}`,
  });
  assert.deepEqual(
    await marks(page),
    [...'abcd'].map((name) => `${name}|100%|Right`),
  );
  assert.deepEqual(asked, ['/page']);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});
