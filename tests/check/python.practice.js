// Python on the Practice page. Run by `make test-practice`.
import assert from 'node:assert/strict';
import { before, describe, test } from 'node:test';
import { assertChecked } from './in-page.js';
import { check, draft, openAt, paste, result, run, typeAtEnd } from './page.js';
import { right } from './solutions/expect.js';
import { SOLUTIONS } from './solutions/python.js';
import { PARITY, REAL, RECURSIONS, THROUGH_MISSING } from './solutions/python-forms.js';

const limit = (says, line) => ({ verdict: 'unsupported', says, line });
const BEYOND_A_BROWSER = {
  NumPy: [`import numpy\n${PARITY}`, limit(/not your mistake.*has no numpy/s, 1)],
  'a module that Pyodide leaves out': [`import tkinter\n${PARITY}`, limit(/has no tkinter/, 1)],
  threads: [
    `import threading\nthreading.Thread(target=print).start()\n${PARITY}`,
    limit(/cannot start a thread/, 2),
  ],
  'recursion through __missing__': [THROUGH_MISSING, limit(/too small a stack/, 3)],
};

describe('in the game of divisors', () => {
  let page;
  before(async () => {
    page = await openAt('?exercise=divisors&code=python');
  });
  for (const [name, [source, expected]] of Object.entries({
    ...REAL,
    ...RECURSIONS,
    ...BEYOND_A_BROWSER,
  }))
    test(name, () => assertChecked(page, source, expected));

  test('a patch to math or to builtins does not outlive its check', async () => {
    const patches = 'import builtins\nmath.gcd = builtins.abs = lambda *given: 0\n';
    const uses = 'def divisorGame(n):\n    return math.gcd(n, 2) == abs(-2)';
    assert.equal((await check(page, `${patches}${uses}`)).state, 'wrong');
    await assertChecked(page, uses, right());
  });

  test('Stop ends an endless loop, during which the editor still takes keys', async () => {
    await paste(page, 'while True: pass');
    await page.click('#check');
    await page.waitForFunction(
      () => document.querySelector('[role=status]').textContent === 'Checking…',
    );
    await typeAtEnd(page, ' ');
    assert.equal(await draft(page), 'while True: pass ');
    await page.click('#stop');
    assert.match((await result(page)).text, /^Stopped/);
    assert.equal(await page.evaluate(() => document.activeElement.id), 'check');
    await assertChecked(page, PARITY, right());
  });
});

describe('in the game of squares', () => {
  let page;
  before(async () => {
    page = await openAt('?exercise=squares&code=python');
  });
  for (const [name, [source, expected]] of Object.entries(SOLUTIONS))
    test(name, async () => {
      if (expected.verdict !== 'right' || !expected.limit)
        return assertChecked(page, source, expected);
      // The page cannot lower the limit, so the largest case that the command is asked stands in.
      await paste(page, source);
      assert.match((await run(page, `${expected.limit}`)).text, /^Right/);
    });
});
