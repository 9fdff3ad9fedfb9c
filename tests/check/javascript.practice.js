// JavaScript and TypeScript on the Practice page. Run by `make test-practice`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../src/build/paths.js';
import { assertChecked } from './in-page.js';
import { check, draft, open, openAt, paste, result, SITE, typeAtEnd } from './page.js';
import { crash, timeout, wrong } from './solutions/expect.js';
import * as javascript from './solutions/javascript.js';
import * as typescript from './solutions/typescript.js';

const unsupported = (says, line) => ({ verdict: 'unsupported', says, line, never: /Out of/ });

/** It goes as deep as n, through a private method and a callback. It throws on line 9. */
const THROWS_FAR_UP = `class Solution {
  static #memo = new Map();
  winnerSquareGame(n) { return this.#wins(n); }
  #wins(n) {
    if (Solution.#memo.has(n)) return Solution.#memo.get(n);
    const moves = [];
    for (let k = 1; k * k <= n; k++) moves.push(k * k);
    Solution.#memo.set(n, moves.some((move) => !this.#wins(n - move)));
    if (n === 100_000) moves.last.length;
    return Solution.#memo.get(n);
  }
}`;

const IN_PAGE_ONLY = {
  'deep recursion that is wrong far up': [
    javascript.DEEP.replace('return wins(n)', 'return wins(n) !== (n === 100_000)'),
    wrong(100_000),
  ],
  'an endless loop at one n among thousands': [
    javascript.KEPT.replace('return', 'while (n === 7777);\nreturn'),
    timeout(/Too slow|Out of time/, { n: 7777 }),
  ],
  'deep recursion that throws far up': [THROWS_FAR_UP, crash(100_000, /TypeError/, 9)],
  'deep recursion that cannot be adapted': [
    `const depth = (n) => n && ({ get next() { return depth(n - 1); } }).next;\ndepth(100_000);\n${javascript.KEPT}`,
    unsupported(/not your mistake.*nested calls/s, 1),
  ],
  'a Node module in the function': [
    `const assert = require('node:assert');\n${javascript.TEXTBOOK.replace('{', '{ assert.ok(n);')}`,
    unsupported(/uses node:assert/, 2),
  ],
  'a Node module before the function is set up': [
    `import { format } from 'util';\nformat(1);\nvar dp = [];\nfunction winnerSquareGame(n) { return dp[n]; }`,
    unsupported(/uses util/, 2),
  ],
  Buffer: ['const winnerSquareGame = (n) => Buffer.alloc(n)[0];', unsupported(/uses Buffer/, 1)],
};

/** @param {string} language */
function testIn(language, solutions) {
  let page;
  before(async () => {
    page = await openAt(`?code=${language}`);
  });
  for (const [name, [source, expected, only]] of Object.entries(solutions))
    if (only !== 'node') test(name, () => assertChecked(page, source, expected));
}

describe('JavaScript', () => testIn('javascript', { ...javascript.SOLUTIONS, ...IN_PAGE_ONLY }));

describe('TypeScript', () =>
  testIn('typescript', {
    ...typescript.SOLUTIONS,
    ...Object.fromEntries(
      typescript.LIMITS.map(([source, says]) => [says.source, [source, unsupported(says, 2)]]),
    ),
  }));

test('from a file, TypeScript runs its starter, and adapts deep recursion', async () => {
  const page = await open(`${pathToFileURL(`${SITE}/practice.html`)}?code=typescript`);
  assert.match((await check(page)).text, /^Wrong at n = 1\b/);
  const deep = 'const depth = (n: number): number => n && 1 + depth(n - 1);';
  const source = `${deep}\nconst winnerSquareGame = (n: number) => depth(100_000) === 100_000;`;
  await assertChecked(page, source, wrong(2));
});

test('a parser that cannot be downloaded is named as that, and can be tried again', async () => {
  const page = await openAt('?code=typescript');
  const refuse = (request) => request[request.url().includes('sucrase') ? 'abort' : 'continue']();
  await page.setRequestInterception(true);
  page.on('request', refuse);
  assert.match((await check(page)).text, /could not be downloaded/);
  page.off('request', refuse);
  await page.setRequestInterception(false);
  assert.equal((await check(page)).state, 'wrong');
});

test('Stop ends an endless loop, during which the editor still takes keys', async () => {
  const page = await openAt('?code=javascript');
  await paste(page, 'for (;;);');
  await page.click('#check');
  await page.waitForSelector('iframe[sandbox]');
  await typeAtEnd(page, ' ');
  assert.equal(await draft(page), 'for (;;); ');
  await page.click('#stop');
  assert.match((await result(page)).text, /^Stopped/);
  assert.equal(await page.$('iframe[sandbox]'), null);
  await assertChecked(page, ...javascript.SOLUTIONS['the largest square']);
});

test('the list of licences has those of the parsers', () => {
  const list = readFileSync(`${SITE}/practice-licenses.txt`, 'utf8');
  for (const name of ['acorn', 'sucrase', 'ts-interface-checker'])
    assert.ok(list.includes(readFileSync(fromRoot(`node_modules/${name}/LICENSE`), 'utf8')), name);
});
