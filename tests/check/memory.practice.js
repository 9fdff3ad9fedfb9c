// JavaScript that fills the heap ends its process, so this browser has a small heap of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { tool } from '../../src/build/tools.js';
import { CHROMIUM_FLAGS } from '../support/browser.js';
import { check, choose, draft, server } from './page.js';

const HOARD = 'const all = []; while (all.length < 80) all.push(new Array(1e6).fill(0.5));';

test('a full heap is named, and the page, its draft and Python remain', async (t) => {
  // Puppeteer turns off the separate process that Chrome gives a sandboxed frame.
  const args = puppeteer
    .defaultArgs({ args: [...CHROMIUM_FLAGS, '--js-flags=--max-old-space-size=150'] })
    .map((flag) => flag.replace(',IsolateSandboxedIframes', ''));
  const browser = await puppeteer.launch({
    executablePath: tool('chromium'),
    ignoreDefaultArgs: true,
    args,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`${server.url}/practice.html`);
  await page.waitForSelector('#result[data-state]');
  // The next Python then waits in the process that is about to end.
  assert.match((await check(page)).text, /^Wrong at n = 1/);
  await choose(page, 'javascript');
  assert.match((await check(page, HOARD)).text, /^Out of memory/);
  assert.equal(await draft(page), HOARD);
  assert.match((await check(page, 'var winnerSquareGame = () => true')).text, /^Wrong at n = 2/);
  await choose(page, 'python');
  assert.match((await check(page)).text, /^Wrong at n = 1/);
});
