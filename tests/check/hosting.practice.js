// The site as a host serves it: its files and its policy.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { examples } from '../support/manual.js';
import { check, choose, open, result, SITE, server, started } from './page.js';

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
  for (const name of [...names, 'python/worker.js', 'clang/worker.js', 'clang/program.js'])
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
  assert.deepEqual(await page.evaluate('violations'), []);
});

for (const [language, part, rest, need] of [
  ['javascript', " 'unsafe-eval'", '', "script-src 'unsafe-eval'"],
  ['javascript', HASH, '', `script-src ${HASH}`],
  ['javascript', 'blob:', '', 'worker-src blob:'],
  ['python', "worker-src 'self'", 'worker-src', "worker-src 'self'"],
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
    assert.ok(text.endsWith(`Content-Security-Policy must allow:${need}`), text);
  });

test("Python needs none of what is allowed for JavaScript's sake", async () => {
  sendPolicy(POLICY.replace(` 'unsafe-eval' ${HASH}`, '').replace('blob:', ''));
  assert.equal((await check(await open(), ALWAYS.python)).state, 'wrong');
});

test('a policy that blocks WebAssembly is named as Practice opens', async () => {
  sendPolicy("default-src 'self'");
  assert.match((await result(await open())).text, /cannot start.*'wasm-unsafe-eval'/s);
});
