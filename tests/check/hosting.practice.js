// The site as a host serves it: its files and its policy.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { examples } from '../support/manual.js';
import { check, choose, open, result, run, SITE, server, started, textOf } from './page.js';

const POLICY = examples('docs/sharing.md', 'csp')[0].replaceAll('\n', ' ');
const [HASH] = POLICY.match(/'sha256-.*?'/);
const ALWAYS = {
  javascript: 'var winnerSquareGame = () => true',
  python: 'def winnerSquareGame(n): return True',
  c: 'bool winnerSquareGame(int n) { return true; }',
};

/** Pages and workers are all that a policy applies to. */
function sendPolicy(policy) {
  const names = readdirSync(SITE).filter((name) => name.endsWith('.html'));
  for (const name of [...names, 'clang/worker.js'])
    server.pages.set(`/${name}`, {
      body: readFileSync(`${SITE}/${name}`),
      headers: { 'content-security-policy': policy },
    });
  return names;
}

test("every page, and each of Practice's workers, works under the manual's policy", async () => {
  const names = sendPolicy(POLICY);
  const page = await open();
  await page.evaluateOnNewDocument(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
      window.violations.push(`${effectiveDirective} ${blockedURI}`),
    );
  });
  for (const name of names.filter((name) => name !== 'practice.html')) {
    await page.goto(`${server.url}/${name}?lang=zh`);
    await page.$$eval('stone-game', (figures) => Promise.all(figures.map(({ ready }) => ready)));
    assert.deepEqual(await page.evaluate('violations'), [], name);
  }
  await page.goto(`${server.url}/practice.html`);
  await started(page);
  assert.equal(await page.$eval('.cm-scroller', (node) => getComputedStyle(node).display), 'flex');
  for (const [language, source] of Object.entries(ALWAYS)) {
    await choose(page, language);
    assert.match((await check(page, source)).text, /^Wrong at n = 2\b/);
  }
  await choose(page, 'python');
  await run(page, '3', '#watch');
  assert.equal(
    await page.$eval('.board', ({ style }) => style.getPropertyValue('--characters')),
    '3',
  );
  assert.deepEqual(await page.evaluate('violations'), []);
});

for (const [language, part, rest, need] of [
  ['javascript', " 'unsafe-eval'", '', "script-src 'unsafe-eval'"],
  ['javascript', HASH, '', `script-src ${HASH}`],
  ['javascript', 'blob:', '', 'worker-src blob:'],
  ['python', HASH, '', `script-src ${HASH}`],
  ['c', "worker-src 'self'", 'worker-src', "worker-src 'self'"],
  ['c', "connect-src 'self';", '', "connect-src 'self'"],
  ['python', "connect-src 'self';", '', "connect-src 'self'"],
])
  test(`a policy that lacks ${need} is named as what stops ${language}`, async () => {
    sendPolicy(POLICY.replace(part, rest));
    const page = await open();
    await choose(page, language);
    const { state, text } = await check(page, ALWAYS[language]);
    assert.equal(state, 'unavailable');
    assert.match(text, /Content-Security-Policy must allow:/);
    assert.equal(await textOf(page, '#details pre'), need);
  });

test('a policy that blocks WebAssembly is named as Practice opens', async () => {
  sendPolicy("default-src 'self'");
  assert.match((await result(await open())).text, /cannot start.*'wasm-unsafe-eval'/s);
});

test('from a file, the page says why a language cannot load, and offers one that can', async () => {
  const page = await open(pathToFileURL(`${SITE}/practice.html`).href);
  assert.match((await check(page)).text, /^Python cannot load here.*opened as a file/s);
  assert.equal(await page.$('#retry'), null);
  await page.click('#details button');
  assert.match((await check(page, ALWAYS.javascript)).text, /^Wrong at n = 2\b/);
});

test('a download can be stopped, and one that fails says why and can be tried again', async () => {
  // Only JavaScript needs this.
  sendPolicy(POLICY.replace(" 'unsafe-eval'", ''));
  const page = await open();
  await page.setRequestInterception(true);
  let answer = () => {};
  page.on('request', (request) =>
    request.url().endsWith('python/worker.js') ? answer(request) : request.continue(),
  );
  await page.click('#check');
  await page.waitForFunction(
    () => document.querySelector('#headline').textContent === 'Loading Python…',
  );
  await page.click('#stop');
  assert.match((await result(page)).text, /^Stopped/);
  for (const [status, says, canRetry] of [
    [404, /no folder called python/, false],
    [429, /too busy.*HTTP 429/s, true],
  ]) {
    answer = (request) => request.respond({ status });
    assert.match((await check(page, ALWAYS.python)).text, says);
    assert.equal(Boolean(await page.$('#retry')), canRetry);
  }
  page.removeAllListeners('request');
  await page.setRequestInterception(false);
  await page.click('#retry');
  assert.match((await result(page)).text, /^Wrong at n = 2\b/);
});
