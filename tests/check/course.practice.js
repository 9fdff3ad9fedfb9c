// The Practice page's exercises, its address, its passes and Run. Run by `make test-practice`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainOutcomes } from '../support/plain.js';
import {
  check,
  choose,
  chooseExercise,
  chord,
  draft,
  openAt,
  openBeside,
  paste,
  reload,
  result,
  run,
  server,
  textOf,
  translate,
  typeInput,
} from './page.js';

const XOR = '.reduce((a, b) => a ^ b) > 0';
const NIM_VALUES = `const values = [];
for (let n = 0; n <= 10000; n++) {
  const reached = new Set();
  for (let k = 1; k * k <= n; k++) reached.add(values[n - k * k]);
  for (values[n] = 0; reached.has(values[n]); ) values[n]++;
}`;
const tableFor = (moves, empty) => `const wins = [${empty}];
for (let n = 1; n <= 1e5; n++) wins[n] = ${moves}.some((move) => move <= n && !wins[n - move]);
var winnerSquareGame = (n) => wins[n];`;

/** A right solution, a wrong one, its first failure, and the figure that explains that. */
const SOLUTIONS = {
  'take-1-to-3': [
    'var canWinNim = (n) => n % 4 > 0',
    'var canWinNim = (n) => n % 3 > 0',
    '3',
    'mode=tree&n=3&moves=1-3',
  ],
  divisors: [
    'var divisorGame = (n) => n % 2 === 0',
    'var divisorGame = (n) => n > 1',
    '3',
    'mode=tree&n=3&moves=divisors',
  ],
  squares: [
    tableFor('squares', false).replace(
      '\n',
      '\nconst squares = Array.from({ length: 316 }, (_, k) => (k + 1) ** 2);',
    ),
    'var winnerSquareGame = (n) => n % 5 !== 0 && n % 5 !== 2',
    '25',
    'mode=tree&n=25',
  ],
  nim: [
    `var nimGame = (piles) => piles${XOR}`,
    'var nimGame = () => true',
    '1 1',
    'mode=piles&piles=1+1&moves=any',
  ],
  'square-piles': [
    `${NIM_VALUES}\nvar winnerSquarePiles = (piles) => piles.map((n) => values[n])${XOR}`,
    `var winnerSquarePiles = (piles) => piles${XOR}`,
    '2',
    'mode=piles&piles=2',
  ],
};

const current = (page) => textOf(page, '#exercises [aria-current=true] strong');
const ticks = (page) =>
  page.$$eval('#exercises .passed strong', (all) => all.map((name) => name.textContent));
const field = (page) => page.$eval('#input', ({ value }) => value);
const search = (page) => new URL(page.url()).search;
const answers = (page) => page.$$eval('.answers dd', (all) => all.map((dd) => dd.textContent));

test('every exercise fails wrong code with a link to why, and a pass leads to the next', async () => {
  const page = await openAt('?exercise=take-1-to-3&code=javascript');
  const beside = await openBeside(page.browserContext());
  await page.bringToFront();
  const passed = [];
  for (const [name, [right, wrong, failing, view]] of Object.entries(SOLUTIONS)) {
    assert.equal(search(page), `?exercise=${name}&code=javascript`);
    const functionName = wrong.split(' ')[1];
    assert.ok((await draft(page)).startsWith(`var ${functionName} = `));
    assert.ok((await textOf(page, '#statement')).includes(`Write ${functionName}(`));

    assert.equal((await check(page, wrong)).state, 'wrong');
    assert.equal(await field(page), failing);
    assert.equal(await page.$eval('#details a', (a) => a.href), `${server.url}/index.html?${view}`);
    const ringed = await page.$$eval('.cells .first', (all) => all.map((cell) => cell.textContent));
    assert.deepEqual(ringed, view.includes('piles') ? [] : [failing]);
    assert.deepEqual(await ticks(page), passed);

    const { state, text } = await check(page, right);
    assert.equal(state, 'right', text);
    passed.push(await current(page));
    assert.deepEqual(await ticks(page), passed);
    assert.equal(Boolean(await page.$('.ways [href$="nim.html"]')), name === 'squares');
    await page.click('.ways a:last-child');
  }
  assert.equal(search(page), '?moves=1+3-4&code=javascript');
  await beside.bringToFront();
  await beside.waitForSelector('#exercises a:last-child.passed');
  assert.deepEqual(await ticks(beside), passed);
  await reload(beside);
  assert.deepEqual(await ticks(beside), passed);
});

test('a table too large for Take 1 to 3 leads to the pattern', async () => {
  const page = await openAt('?exercise=take-1-to-3&code=javascript');
  await check(page, 'var canWinNim = (n) => new Uint8Array(n < 1e6 ? n : 2 ** 50) && n % 4 > 0');
  const losing = await page.$$eval('.cells .loses', (all) => all.map((cell) => cell.textContent));
  assert.deepEqual(losing.slice(0, 4), ['0', '4', '8', '12']);
  assert.equal(await page.$eval('#details a', (a) => a.href), `${server.url}/index.html?moves=1-3`);
});

test('a cousin has its own statement, draft and tick', async () => {
  const page = await openAt('?moves=1,3,4&misere&code=javascript');
  assert.match(await textOf(page, '#statement'), /removing 1, 3 or 4 stones.*cannot move wins/);
  const truth = plainOutcomes(20, { moves: [1, 3, 4], misere: true });
  const examples = await page.$$eval('#statement dt', (all) => all.map((dt) => dt.textContent));
  assert.deepEqual(
    examples,
    [2, 3].map((n) => `n = ${n} → ${truth[n]}`),
  );
  assert.equal((await check(page, tableFor('[1, 3, 4]', false))).state, 'wrong');
  assert.match(await page.$eval('#details a', (a) => a.search), /&moves=1\+3-4&misere=true$/);
  const right = tableFor('[1, 3, 4]', true);
  assert.equal((await check(page, right)).state, 'right');
  assert.deepEqual(await ticks(page), ['A cousin']);
  for (const [query, isSame] of [
    ['?exercise=squares', false],
    ['?moves=1,3,4', false],
    ['?moves=4+3+1&misere=1', true],
  ]) {
    const other = await openBeside(page.browserContext(), `${server.url}/practice.html${query}`);
    assert.equal((await draft(other)) === right, isSame, query);
    assert.equal((await ticks(other)).length, Number(isSame), query);
  }
});

test('a cousin’s statement gives every move, however many there are', async () => {
  const page = await openAt('?moves=1-9,20,33,50');
  assert.match(await textOf(page, '#statement'), /The moves are 1–9, 20, 33, 50\./);
});

test('the address follows each choice, and every exercise keeps a draft in each language', async () => {
  const page = await openAt('?utm_source=x');
  const shown = async () => [await current(page), await draft(page)];
  await paste(page, 'squares in Python');
  await chooseExercise(page, 'nim');
  await paste(page, 'nim in Python');
  await choose(page, 'javascript');
  await paste(page, 'nim in JavaScript');
  assert.equal(search(page), '?utm_source=x&exercise=nim&code=javascript');
  await page.goBack();
  assert.deepEqual(await shown(), ['Take a square', 'squares in Python']);
  await page.click('#reset');
  await page.goForward();
  assert.deepEqual(await shown(), ['Nim', 'nim in JavaScript']);
  await choose(page, 'python');
  await reload(page);
  assert.deepEqual(await shown(), ['Nim', 'nim in Python']);
  await translate(page, 'es');
  assert.equal(await draft(page), 'nim in Python');
  await chooseExercise(page, 'squares');
  assert.match(search(page), /lang=es/);
  await page.click('#reset');
  assert.equal(await draft(page), 'squares in Python');
});

test('a bad address is named as text, until the learner chooses', async () => {
  const page = await openAt(`?exercise=${encodeURIComponent('<img src=x>')}&code=javascript`);
  assert.match(await textOf(page, '#problems'), /"<img src=x>" is not one of/);
  assert.equal(await page.$('main img'), null);
  assert.match((await check(page)).text, /^Wrong at n = 1\b/);
  await chooseExercise(page, 'squares');
  assert.deepEqual(
    [await textOf(page, '#problems'), search(page)],
    ['', '?exercise=squares&code=javascript'],
  );
});

test('leaving an exercise in mid-check keeps its code, and drops its result', async () => {
  const page = await openAt('?exercise=divisors&code=javascript');
  const slow = `for (const end = Date.now() + 1500; Date.now() < end; );\n${SOLUTIONS.divisors[0]}`;
  await paste(page, slow);
  await chord(page, 'Enter');
  await chooseExercise(page, 'nim');
  assert.equal((await result(page)).state, 'idle');
  assert.ok(await page.$('#stop:disabled'));
  await page.waitForFunction(() => !document.querySelector('iframe'));
  assert.deepEqual([(await result(page)).state, await ticks(page)], ['idle', []]);
  await page.goBack();
  assert.equal(await draft(page), slow);
});

const PRINTING = {
  javascript: 'var nimGame = (piles) => { console.log("<b>", piles.length); return true; }',
  python: 'def nimGame(piles):\n  print("<b>", len(piles))\n  return True',
  c: 'bool nimGame(int* piles, int size) { printf("<b> %d\\n", size); return true; }',
  cpp: 'bool nimGame(vector<int>& piles) { cout << "<b> " << piles.size(); return true; }',
};

test('Run gives both answers and the output in each language, and is no pass', async () => {
  const page = await openAt('?exercise=nim');
  for (const [language, source] of Object.entries(PRINTING)) {
    await choose(page, language);
    await paste(page, source);
    assert.equal((await run(page, '1, 2, 3')).state, 'wrong', language);
    assert.deepEqual(await answers(page), ['true', 'false']);
    assert.equal((await textOf(page, '#details pre')).trim(), '<b> 3');
    assert.equal((await run(page, '[3, 4]')).state, 'ran', language);
    assert.deepEqual(await answers(page), ['true', 'true']);
  }
  assert.deepEqual(await ticks(page), []);
});

test('bad input is named beside the field, the last result stays, and Stop ends a run', async () => {
  const page = await openAt('?code=javascript');
  await paste(page, 'var winnerSquareGame = (n) => { while (n === 9); return false; }');
  const before = await run(page, '7');
  for (const [text, says] of [
    ['seven', /"seven" is not a number/],
    ['1e6', /100,000/],
    ['', /Type a whole number/],
  ]) {
    assert.deepEqual(await run(page, text), before);
    assert.match(await textOf(page, '#refusal'), says);
  }
  await typeInput(page, '9');
  assert.equal(await textOf(page, '#refusal'), '');
  await page.keyboard.press('Enter');
  await page.click('#stop');
  assert.match((await result(page)).text, /^Stopped/);
});
