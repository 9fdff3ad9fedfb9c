// C and C++ on the Practice page. Run by `make test-practice`.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { assertChecked } from './in-page.js';
import {
  check,
  choose,
  chooseExercise,
  open,
  openAt,
  paste,
  result,
  run,
  SITE,
  server,
  textOf,
} from './page.js';
import * as c from './solutions/c.js';
import * as cpp from './solutions/cpp.js';
import { SOLUTIONS as EXERCISES } from './solutions/exercises.js';
import { crash, GREEDY, invalid, MEMORY, outOfBounds, right } from './solutions/expect.js';

const judged = (body) => `bool winnerSquareGame(int n) {\n${body}\n}\n`;
const TOO_DEEP = { verdict: 'crash', says: /^Out of stack.*The judge allows far more/s };
const SLOW = ['an endless loop', 'too few moves for a large n'];
const LIBRARY = 'clang/llvm-resources.tar.gz';

// Where the page differs from the command line, or can fail in ways of its own.
const IN_PAGE = {
  c: {
    'a division by zero': [judged('return 7 / (n - 1);'), crash(1, /Division by zero/, 2)],
    'a null pointer': [c.SOLUTIONS['a null pointer'][0], crash(1, /Null pointer/, 2)],
    'a failed assertion': [judged('assert(n > 1);\nreturn true;'), crash(1, /SIGABRT.*n > 1/s, 2)],
    'an array too large for the stack': [
      judged('volatile char dp[200000000];\ndp[n] = 1;\nreturn dp[n];'),
      crash(1, /^Out of stack/),
    ],
    'a static table too large for the memory': [
      judged('static volatile char dp[2000000000];\nreturn dp[n];'),
      { verdict: 'crash', says: /^Out of memory/ },
    ],
    'memset past the end': [
      judged('char *dp = malloc(n);\nmemset(dp, 1, n + 1);\nputchar(dp[n / 2]);\nreturn true;'),
      outOfBounds(3, { n: 1 }),
    ],
    'a global, overrun through a pointer': [
      `char dp[3] = {0, 1, 0}, *volatile table = dp;\n${judged('return table[n];')}`,
      outOfBounds(3, { n: 3 }),
    ],
    'a local, overrun through a pointer': [
      judged('char dp[3] = {0, 1, 0}, *volatile table = dp;\nreturn table[n];'),
      outOfBounds(3, { n: 3 }),
    ],
    'a block freed twice': [
      judged('char *volatile dp = malloc(n);\nfree(dp);\nfree(dp);\nreturn true;'),
      crash(1, /double-free/, 4),
    ],
    'a program with no main': [
      'void solve(int n) { scanf("%d", &n); }',
      invalid(/no winnerSquareGame/),
    ],
    'a whole program': [
      `${c.TEXTBOOK.replace('winnerSquareGame', 'f')}int main() { long n; scanf("%ld", &n); puts(f(n) ? "Alice" : "Bob"); }`,
      right({ says: /inside a library function/ }),
    ],
  },
  cpp: {
    'the textbook DP': [cpp.TEXTBOOK, right()],
    'recursion n deep': [cpp.SOLUTIONS['recursion n deep, in a member array'][0], TOO_DEEP],
    'too much memory': [judged('return vector<char>(2e9)[n];'), MEMORY],
    'an empty loop': [
      judged('while (n == 3);\nreturn n == 1;'),
      cpp.SOLUTIONS['an endless loop'][1],
    ],
    'an exception that would be caught': [
      judged('try {\nreturn vector<int>{0, 1, 0}.at(n);\n} catch (...) { return true; }'),
      crash(3, /std::out_of_range.*cannot catch/s, 3),
    ],
    'an exception from inside the library': [
      judged('return stoi("x");'),
      crash(1, /std::invalid_argument/, 2),
    ],
  },
};
// A verdict of right takes seconds, so these are run on one case.
const RIGHT_AT_7 = {
  c: {
    'a long of 64 bits': judged('long big = 1L << 40;\nreturn (long)n * 1000000000 < n || !big;'),
    'void main': c.SOLUTIONS['void main'][0],
    'no files': judged('return fopen("solution.source", "r") || fopen("out", "w");'),
    'a table that grows': judged(
      'char *dp = NULL;\nfor (int i = 0; i <= n; i++) (dp = realloc(dp, i + 1))[i] = i;\nreturn dp[3] != 3;',
    ),
  },
  cpp: {
    'a contest program': `#include <bits/stdc++.h>
using namespace std;
#define int long long
signed main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  deque<string> words(100, "NO");
  try { cout << words.at(n) << endl; } catch (const exception &error) { cerr << error.what(); }
  cerr << clock();
}`,
    'void main': 'void main() { int n; cin >> n; cout << (n != 7); }',
    'a lambda that calls itself': cpp.DEDUCING_THIS,
  },
};

const headline = (page, text) =>
  page.waitForFunction(
    (text) => document.querySelector('#result').textContent.trim().startsWith(text),
    { polling: 'mutation' },
    text,
  );

describe('with the compiler loaded once', () => {
  let page;
  before(async () => {
    page = await openAt('?exercise=squares&code=c');
    assert.equal((await check(page)).state, 'wrong');
    // From here on, a second download would fail.
    server.pages.set(`/${LIBRARY}`, { body: 'gone', headers: { 'content-type': 'text/html' } });
  });

  for (const [language, { SOLUTIONS }] of Object.entries({ c, cpp }))
    describe(language, () => {
      before(() => choose(page, language));
      const failing = Object.entries(SOLUTIONS).filter(
        ([name, [, { verdict }]]) => verdict !== 'right' && !SLOW.includes(name),
      );
      for (const [name, solution] of Object.entries({
        ...Object.fromEntries(failing),
        ...IN_PAGE[language],
      }))
        test(name, () => assertChecked(page, ...solution));
      for (const [name, source] of Object.entries(RIGHT_AT_7[language]))
        test(name, async () => {
          await paste(page, source);
          const { text } = await run(page, '7');
          assert.match(text, /^Right/);
        });
    });

  for (const [stage, source] of [
    ['Compiling', `${cpp.TEXTBOOK}// Not compiled before.`],
    ['Checking', judged('for (;;);')],
  ])
    test(`Stop works while ${stage}, and the next check needs no download`, async () => {
      await paste(page, source);
      await page.click('#check');
      await headline(page, stage);
      await page.click('#stop');
      assert.match((await result(page)).text, /^Stopped/);
      await assertChecked(page, cpp.SOLUTIONS['the largest square'][0], GREEDY);
    });

  test('both languages take piles', async () => {
    await chooseExercise(page, 'nim');
    for (const language of ['c', 'cpp']) {
      await choose(page, language);
      await assertChecked(page, ...EXERCISES.nim[language].wrong);
      await paste(page, EXERCISES.nim[language].right[0]);
      assert.match((await run(page, '3 5 7')).text, /^Right/);
    }
    await choose(page, 'c');
    const overrun = 'bool nimGame(int* piles, int pilesSize) {\nreturn piles[pilesSize];\n}';
    await assertChecked(page, overrun, { verdict: 'crash', says: /^Out of bounds/, line: 2 });
  });
});

test('where Clang cannot load the page says why, and a later check loads it', async () => {
  const fromFile = await open(`${pathToFileURL(`${SITE}/practice.html`).href}?code=c`);
  assert.match((await check(fromFile)).text, /^C cannot load.*opened as a file/s);

  const page = await openAt('?exercise=squares&code=c');
  const packed = readFileSync(`${SITE}/${LIBRARY}`);
  for (const [served, reason] of [
    [
      { body: '<!doctype html>', headers: { 'content-type': 'text/html' } },
      /no folder called clang/,
    ],
    [{ body: packed.subarray(0, 1000) }, /could not be downloaded/],
  ]) {
    server.pages.set(`/${LIBRARY}`, served);
    assert.match((await check(page)).text, reason);
  }

  // As from a host that unpacks it on the way.
  server.pages.set(`/${LIBRARY}`, { body: gunzipSync(packed) });
  await page.click('#check');
  await headline(page, 'Loading C');
  await page.click('#stop');
  assert.match((await result(page)).text, /^Stopped/);
  assert.equal((await check(page)).state, 'wrong');
});

test('the stated size is that of the files, each of which a host with a limit of 25 MB accepts', async () => {
  const sizes = readdirSync(`${SITE}/clang`).map((name) => statSync(`${SITE}/clang/${name}`).size);
  assert.ok(Math.max(...sizes) < 25e6);
  const megabytes = Math.round(sizes.reduce((sum, size) => sum + size) / 1e6);
  assert.match(await textOf(await openAt('?code=cpp'), 'main'), new RegExp(`${megabytes} MB`));
});
