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
  started,
  textOf,
  translate,
  typeAtEnd,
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

/** The lesson that comes after an exercise, where one does. */
const LESSON_AFTER = {
  'take-1-to-3': 'recursion',
  'square-move': 'pattern',
  divisors: 'nim',
  'square-piles': 'further',
};

/** A right solution, a wrong one, its first failure, and the figure that explains that. */
const SOLUTIONS = {
  'take-1-to-3': [
    'var canWinNim = (n) => n % 4 > 0',
    'var canWinNim = (n) => n % 3 > 0',
    '3',
    'mode=tree&n=3&moves=1-3',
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
  'square-move': [
    `const moves = [];
for (let lost = 0; lost <= 1e5; lost++)
  if (!moves[lost]) for (let k = 1; lost + k * k <= 1e5; k++) moves[lost + k * k] = k * k;
var winningMove = (n) => moves[n] ?? 0;`,
    'var winningMove = (n) => Math.floor(Math.sqrt(n)) ** 2',
    '2',
    'mode=tree&n=2',
  ],
  divisors: [
    'var divisorGame = (n) => n % 2 === 0',
    'var divisorGame = (n) => n > 1',
    '3',
    'mode=tree&n=3&moves=divisors',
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
const hrefOf = (page, selector) => page.$eval(selector, ({ href }) => href);
const field = (page) => page.$eval('#input', ({ value }) => value);
const search = (page) => new URL(page.url()).search;

test('every exercise fails wrong code with a link to why, and a pass leads to the next', async () => {
  const page = await openAt('?exercise=take-1-to-3&code=javascript');
  const beside = await openBeside(page.browserContext());
  await page.bringToFront();
  const passed = [];
  const names = Object.keys(SOLUTIONS);
  let lesson = 'tutorial';
  for (const [name, [right, wrong, failing, view]] of Object.entries(SOLUTIONS)) {
    assert.equal(search(page), `?exercise=${name}&code=javascript`);
    const at = names.indexOf(name);
    assert.ok((await textOf(page, '#place')).includes(`Exercise ${at + 1} of 6`));
    assert.equal(await hrefOf(page, '#lesson'), `${server.url}/${lesson}.html`);
    const next = await hrefOf(page, '#place [rel=next]');
    const functionName = wrong.split(' ')[1];
    assert.ok((await draft(page)).startsWith(`var ${functionName} = `));
    assert.ok((await textOf(page, '#statement')).includes(`Write ${functionName}(`));

    assert.equal((await check(page, wrong)).state, 'wrong');
    assert.equal(await field(page), failing);
    assert.equal(await page.$eval('#details a', (a) => a.href), `${server.url}/index.html?${view}`);
    const ringed = await page.$$eval('.cells .first', (all) => all.map((cell) => cell.textContent));
    assert.deepEqual(ringed, view.includes('piles') || name === 'square-move' ? [] : [failing]);
    assert.deepEqual(await ticks(page), passed);

    const { state, text } = await check(page, right);
    assert.equal(state, 'right', text);
    passed.push(await current(page));
    assert.deepEqual(await ticks(page), passed);
    assert.equal(await hrefOf(page, '.ways .main'), next);
    if (LESSON_AFTER[name]) {
      lesson = LESSON_AFTER[name];
      assert.equal(next, `${server.url}/${lesson}.html`);
      if (names[at + 1]) await chooseExercise(page, names[at + 1]);
    } else await page.click('.ways .main');
  }
  await beside.bringToFront();
  await beside.waitForSelector('#exercises a:last-child.passed');
  assert.deepEqual(await ticks(beside), passed);
  await reload(beside);
  assert.deepEqual(await ticks(beside), passed);
});

test('a table too large for Take 1 to 3 leads to the pattern, and Back to the verdict', async () => {
  const page = await openAt('?exercise=take-1-to-3&code=javascript');
  await check(page, 'var canWinNim = (n) => new Uint8Array(n < 1e6 ? n : 2 ** 50) && n % 4 > 0');
  const failed = await result(page);
  assert.equal(await page.$eval('.advice a', (a) => a.href), `${server.url}/index.html?moves=1-3`);
  await chooseExercise(page, 'nim');
  await page.goBack();
  assert.deepEqual(await result(page), failed);
});

test('a thorough check shows its progress, can be stopped, and finds what Check did not ask', async () => {
  const page = await openAt('?exercise=squares&code=javascript');
  // Code that is slow near the limit is not asked every n.
  const atOneCase = (slip) => `${SOLUTIONS.squares[0].replace('winnerSquareGame', 'look')}
    var winnerSquareGame = (n) => {
      if (n > 99_900) for (const end = Date.now() + 150; Date.now() < end; );
      if (n === 5432) ${slip};
      return look(n);
    };`;
  assert.equal((await check(page, atOneCase('for (;;)'))).state, 'right');
  await page.click('#thorough');
  await page.waitForSelector('progress[value]:not([hidden])');
  assert.equal(await textOf(page, '#headline'), 'Checking thoroughly…');
  await page.keyboard.press('Enter');
  assert.match((await result(page)).text, /^Stopped/);
  await check(page);
  await paste(page, atOneCase('return !look(n)'));
  await page.click('#thorough');
  assert.match((await result(page)).text, /^Wrong at n = 5,432\b/);
  assert.equal(
    await page.$eval('.cells .first', (cell) => cell.scrollWidth <= cell.clientWidth + 8),
    true,
  );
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
  assert.equal(await page.$('#help'), null);
  assert.deepEqual(await ticks(page), ['A cousin']);
  await page.goto(`${server.url}/practice.html?moves=4+3+1&misere=1`);
  await started(page);
  assert.deepEqual([await draft(page), await ticks(page)], [right, ['A cousin']]);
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

test('a bad address is named as text until she chooses, and code in it is never shown', async () => {
  const page = await openAt(
    `?exercise=${encodeURIComponent('<img src=x>')}&move=1&source=evil()#evil()`,
  );
  assert.match(await textOf(page, '#problems'), /Did you mean moves.*"<img src=x>" is not one of/);
  assert.equal(await page.$('main img'), null);
  assert.doesNotMatch(await draft(page), /evil/);
  await chooseExercise(page, 'squares');
  assert.deepEqual(
    [await textOf(page, '#problems'), search(page)],
    ['', '?source=evil%28%29&exercise=squares&code=python'],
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

test('Run gives both answers and the output, all as text, and is no pass', async () => {
  const page = await openAt('?exercise=nim&code=javascript');
  const markup = '<img src=x>**{n}**';
  for (const [body, state] of [
    [`return '${markup}'`, 'wrong'],
    [`throw new Error('${markup}')`, 'crash'],
    [`console.log('${markup}'); return true`, 'ran'],
  ]) {
    await paste(page, `function nimGame(piles) { ${body} }`);
    const ran = await run(page, '[3, 4]');
    assert.ok(ran.state === state && ran.text.includes(markup), ran.text);
    assert.match(
      ran.text,
      /The right answer is true|^Right at piles = \[3, 4\]: your code says true/,
    );
    assert.equal(await page.$('#result img'), null);
  }
  assert.deepEqual(await ticks(page), []);
});

test('the keyboard alone can write, check, leave the editor, run and stop', async () => {
  const page = await openAt('');
  const focused = () => page.evaluate(() => document.activeElement.id);
  await page.focus('input[value=python]');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Tab');
  await chord(page, 'a');
  const source = 'const winnerSquareGame = (n) => { while (n > 99); return n % 2 }';
  await page.keyboard.type(source);
  await chord(page, 'Enter');
  assert.match((await result(page)).text, /Wrong at n = 4/);
  assert.equal(await draft(page), source);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  assert.equal(await focused(), 'check');

  await typeInput(page, 'seven\n');
  assert.match(await textOf(page, '#refusal'), /"seven" is not a number/);
  await typeInput(page, '100\n');
  await typeAtEnd(page, ' ');
  assert.equal(await draft(page), `${source} `);
  await page.focus('#stop');
  await page.keyboard.press('Enter');
  assert.match((await result(page)).text, /^Stopped/);
  assert.equal(await focused(), 'check');
});
