// Holds the Practice page to what is expected of a solution (solutions/expect.js).
import assert from 'node:assert/strict';
import { check, textOf } from './page.js';

export async function assertChecked(page, source, { verdict, n, says, never, line }) {
  const { state, text } = await check(page, source);
  assert.equal(state, verdict, text);
  if (typeof n === 'number') assert.match(text, new RegExp(`at n = ${n.toLocaleString('en')}\\b`));
  if (says) assert.match(text, says);
  if (never) assert.doesNotMatch(text, never);
  if (!line) return;
  assert.equal(await textOf(page, '.error button'), `Line ${line}`);
  assert.equal(await textOf(page, '.at-fault'), source.split('\n')[line - 1]);
}
