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
import { crash, GREEDY, invalid, MEMORY, outOfBounds } from './solutions/expect.js';

const { judged, pick } = c;
const LIBRARY = 'clang/llvm-resources.tar.1.gz';
const beyond = (says, line) => ({ verdict: 'unsupported', says, line, never: /does not compile/ });
const [DEEP_C] = c.SOLUTIONS['recursion n deep, with large frames and a static table'];

// GCC runs every solution. These are the ones that take a path of the page's own.
const IN_PAGE = {
  c: {
    ...pick(
      c.SOLUTIONS,
      'a compile error',
      'an unclosed brace',
      'a wrong number, with its digits',
      'signed overflow',
      'a shift by too many bits',
      'an early exit',
      'a flood',
      'too much memory',
      'a cell too few',
      'a table used after it is freed',
      'no return',
      'a helper that is declared and never written',
    ),
    'a division by zero': [judged('return 7LL / (n - 1);'), crash(1, /Division by zero/, 2)],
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
    'deep recursion that is wrong far up': [
      DEEP_C.replace('k * k <= n', 'k * k <= n && k < 100'),
      { verdict: 'wrong', says: /^Wrong at n = \d\d,\d{3}/ },
    ],
    'deep recursion whose table is too short, with its line': [
      DEEP_C.replace('100001', '100000'),
      outOfBounds(5, { n: 100_000 }),
    ],
    'a mistake in code that needs a long of 64 bits': [
      judged('long big = n * 2000000000L * 2;\nreturn big > 0 && n != 2;'),
      { verdict: 'wrong', n: 5 },
    ],
    'a long that cannot be widened': [
      judged('long big = n * 2000000000L * 2;\nreturn _Generic(big, long: 1, long long: 0);'),
      beyond(/only 32 bits/),
    ],
    'a nested function': [
      judged('bool odd(int k) { return k % 2; }\nreturn odd(n);'),
      beyond(/function inside another/, 2),
    ],
    'x86 intrinsics': [`#include <immintrin.h>\n${c.TEXTBOOK}`, beyond(/x86 intrinsics/, 1)],
    setjmp: [`#include <setjmp.h>\n${c.TEXTBOOK}`, beyond(/has no setjmp/, 1)],
    'a thread': [
      `#include <pthread.h>\n${judged('pthread_t other;\nreturn pthread_create(&other, 0, 0, 0);')}`,
      beyond(/cannot start threads/),
    ],
  },
  cpp: {
    ...pick(
      cpp.SOLUTIONS,
      'signed overflow inside the library',
      'a vector with a cell too few',
      'a private method',
    ),
    'too much memory': [judged('return vector<char>(2e9)[n];'), MEMORY],
    'an exception that would be caught': [
      judged('try {\nreturn vector<int>{0, 1, 0}.at(n);\n} catch (...) { return true; }'),
      beyond(/cannot catch a C\+\+ exception/, 3),
    ],
    'an exception from inside the library, outside any try': [
      judged('try { n++; } catch (...) {}\nreturn stoi("x");'),
      crash(1, /std::invalid_argument/, 3),
    ],
    pb_ds: [`#include <ext/pb_ds/assoc_container.hpp>\n${cpp.TEXTBOOK}`, beyond(/pb_ds/, 1)],
    'a thread': [
      `#include <thread>\n${judged('thread([] {}).join();\nreturn true;')}`,
      beyond(/cannot start threads/),
    ],
  },
};
// A verdict of right takes seconds, so these are run on one case: 7 loses, and 100,000 wins.
const RIGHT_AT = {
  c: {
    'void main': [7, c.SOLUTIONS['void main'][0]],
    'no files': [7, judged('return fopen("solution.source", "r") || fopen("out", "w");')],
    'a table that grows': [
      7,
      judged(
        'char *dp = NULL;\nfor (int i = 0; i <= n; i++) (dp = realloc(dp, i + 1))[i] = i;\nreturn dp[3] != 3;',
      ),
    ],
    'a whole program, with mutual recursion through the library and a long of 64 bits': [
      100_000,
      `long down(long n);
int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }
__attribute__((noinline)) double up(long n) { int two[] = {2, 1}; qsort(two, 2, 4, order); return down(n - two[0]); }
__attribute__((noinline)) long down(long n) { return n ? n + up(n) : 0; }
int main() { long n; scanf("%ld", &n); puts(down(n) == n * (n + 1) / 2 ? "Alice" : "Bob"); }`,
    ],
  },
  cpp: {
    'a bitset’s _Find_first': [
      7,
      judged(
        'bitset<9> b(n + 5);\nreturn b._Find_first() != 2 || b._Find_next(2) != 3 || (b << 1)._Find_next(4) != 9;',
      ),
    ],
    'a contest program': [
      7,
      `#pragma GCC target("avx2")
#include <bits/stdc++.h>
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
    ],
    'GNU’s header and functions': [7, cpp.SOLUTIONS['GNU’s header and functions'][0]],
    'a size beside a long of 64 bits': [
      7,
      judged(`vector<int> all(n + 1);
size_t bit = 1;
return min(all.size(), 7UL) * 1'000 + (1L << 40) + (bit << 40) != 2'199'023'262'552;`),
    ],
    'recursion through a method, a std::function and a lambda that calls itself': [
      100_000,
      cpp.method(
        `function<int(int)> wrapped = [&](int k) { return k ? 1 + wrapped(k - 1) : 0; };
auto direct = [](this auto &&self, int k) -> int { return k ? self(k - 1) % 200000 + 1 : 0; };
return wrapped(n) == n && direct(n) == n && depth(n) == n;`,
        'int depth(int k) { return k ? depth(k - 1) % 200000 + 1 : 0; }',
      ),
    ],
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

  for (const language of ['c', 'cpp'])
    describe(language, () => {
      before(() => choose(page, language));
      for (const [name, solution] of Object.entries(IN_PAGE[language]))
        test(name, () => assertChecked(page, ...solution));
      for (const [name, [n, source]] of Object.entries(RIGHT_AT[language]))
        test(name, async () => {
          await paste(page, source);
          const { text } = await run(page, `${n}`);
          assert.match(text, /^Right/);
          assert.doesNotMatch(text, /has changed since/);
        });
    });

  test('a template that fills the compiler’s memory costs only its own check', async () => {
    const huge = 'template <int N> struct Huge { int cells[N]; };\nHuge<1 << 28> huge{{1}};\n';
    assert.match(
      (await check(page, huge + judged('return huge.cells[n];'))).text,
      /^Out of memory/,
    );
    await assertChecked(page, cpp.SOLUTIONS['the largest square'][0], GREEDY);
  });

  test('a Check after a Run compiles nothing', async () => {
    await paste(page, cpp.SOLUTIONS['the largest square'][0]);
    await run(page, '7');
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      window.toolCalls = [];
      Worker.prototype.postMessage = function (data, ports) {
        if (data?.method) window.toolCalls.push(data.method);
        postMessage.call(this, data, ports);
      };
    });
    assert.equal((await check(page)).state, 'wrong');
    assert.deepEqual(await page.evaluate('toolCalls'), []);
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

const failures = (file) => {
  const body = readFileSync(`${SITE}/${file}`);
  return {
    tooMany: [{ status: 429, body: 'Later' }, /too busy.*HTTP 429/s],
    broken: [{ status: 500, body: 'Oops' }, /fault of its own.*HTTP 500/s],
    cutOff: [
      {
        body: body.subarray(0, 1000),
        headers: { 'content-length': body.length, connection: 'close' },
      },
      /cut off/,
    ],
  };
};

async function assertNamed(page, file, [served, reason]) {
  server.pages.set(`/${file}`, served);
  const { state, text } = await check(page);
  server.pages.delete(`/${file}`);
  assert.equal(state, 'unavailable', file);
  assert.match(text, reason, file);
}

test('where Clang cannot load the page says why, and a later check loads it', async () => {
  const fromFile = await open(`${pathToFileURL(`${SITE}/practice.html`).href}?code=c`);
  assert.match((await check(fromFile)).text, /^C cannot load.*opened as a file/s);

  const page = await openAt('?exercise=squares&code=c');
  const packed = readFileSync(`${SITE}/${LIBRARY}`);
  for (const failure of [
    [
      { body: '<!doctype html>', headers: { 'content-type': 'text/html' } },
      /no folder called clang/,
    ],
    [{ body: packed.subarray(0, 1000) }, /cut off/],
    ...Object.values(failures(LIBRARY)),
  ])
    await assertNamed(page, LIBRARY, failure);
  await assertNamed(page, 'clang/worker.js', failures('clang/worker.js').cutOff);

  // As from a host that unpacks it on the way.
  server.pages.set(`/${LIBRARY}`, { body: gunzipSync(packed) });
  await page.click('#check');
  await headline(page, 'Loading C');
  await page.click('#stop');
  assert.match((await result(page)).text, /^Stopped/);
  assert.equal((await check(page)).state, 'wrong');
});

test('where Python cannot load the page says why, and a later check loads it', async () => {
  const page = await openAt('?exercise=squares&code=python');
  for (const [name, ...kinds] of [
    ['worker.js', 'broken', 'tooMany', 'cutOff'],
    ['pyodide.asm.wasm', 'cutOff'],
    ['python_stdlib.zip', 'broken'],
    ['pyodide-lock.json', 'tooMany'],
  ])
    for (const kind of kinds)
      await assertNamed(page, `python/${name}`, failures(`python/${name}`)[kind]);
  assert.equal((await check(page)).state, 'wrong');
});

test('no file of the site is over 10 MB, and the page states the size of Clang’s', async () => {
  const files = readdirSync(SITE, { recursive: true });
  const sizeOf = (name) => statSync(`${SITE}/${name}`).size;
  assert.deepEqual(
    files.filter((name) => sizeOf(name) > 10_000_000),
    [],
  );
  const first = files.filter((name) => /^clang.(llvm|worker|program)/.test(name));
  const megabytes = Math.round(first.reduce((sum, name) => sum + sizeOf(name), 0) / 1e6);
  assert.match(await textOf(await openAt('?code=cpp'), 'main'), new RegExp(`${megabytes} MB`));
});
