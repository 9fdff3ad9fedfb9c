// Hints, worked solutions and a match against the learner's code. Run by `make test-practice`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { check, choose, draft, openAt, paste, run, textOf, typeAtEnd } from './page.js';

const worked = (id, extension) =>
  readFileSync(
    fromRoot(`src/check/exercises/${id}/solutions/solution.${extension}`),
    'utf8',
  ).trimEnd();

/** What the match says once the code has had its turn. */
async function press(page, selector) {
  await page.click(selector);
  await page.waitForSelector('#stop:disabled');
  return (await textOf(page, '#turns')).replace(/\s+/g, ' ').trim();
}

test('hints open one at a time, and the solution follows the language and leaves the draft alone', async () => {
  const page = await openAt('?exercise=nim&code=python');
  await paste(page, 'mine');
  for (const count of [1, 2, 3]) {
    await page.click('#hint');
    assert.equal((await page.$$('#hints p')).length, count);
  }
  assert.equal(await page.$('#hint, #solution'), null);
  await page.keyboard.press('Enter');
  assert.equal(await textOf(page, '#solution pre'), worked('nim', 'py'));
  assert.equal(await textOf(page, '#solution .keyword'), 'class');
  assert.equal(await draft(page), 'mine');
  await choose(page, 'cpp');
  assert.equal(await textOf(page, '#solution pre'), worked('nim', 'cpp'));
});

test('she plays her own code to the end, is told of a forced move, and an edit holds the game', async () => {
  const page = await openAt('?exercise=square-move&code=javascript');
  await check(page, 'var winningMove = (n) => (n === 5 ? 0 : 1)');
  await page.click('#play');
  await page.$eval('#pile input', (slider) => {
    slider.value = 6;
    slider.dispatchEvent(new Event('input'));
  });
  assert.equal(await press(page, '#you-start'), 'Your turn. There are 6 stones.');
  assert.match(
    await press(page, '.take'),
    /4 stones.*returned 0, because no move wins from 5.*took 1\.$/,
  );
  assert.equal((await page.$$('.stone')).length, 4);
  assert.match(await press(page, '.take:nth-of-type(2)'), /^You win\. Your code has no move\./);
  await typeAtEnd(page, ' ');
  assert.match(await textOf(page, '#match .advice'), /Press Check to play against your new code/);
  assert.ok(await page.$('#new-match:disabled'));
});

test('a player that crashes or cheats is named, and one that loops can be stopped', async () => {
  const page = await openAt('?exercise=square-move&code=javascript');
  async function offer(atTheStart) {
    await check(page, `var winningMove = (n) => { if (n !== 21) return null; ${atTheStart} }`);
    await page.click('#play');
  }
  await offer('throw new Error("<b>oops")');
  assert.match(await press(page, '#code-starts'), /no legal move.*n = 21.*<b>oops/);
  await offer('return 3');
  assert.match(await press(page, '#code-starts'), /no legal move.*Taking 3 .*not a legal move/);
  await offer('for (;;);');
  await page.click('#code-starts');
  assert.match(await press(page, '#stop:enabled'), /^Stopped before your code had moved/);
  assert.match(await press(page, '#ask-code'), /no legal move.*Too slow at n = 21: no answer/);
});

test('Watch gives a player’s answer as a number', async () => {
  const page = await openAt('?exercise=square-move&code=python');
  await paste(page, 'def winningMove(n):\n    return 4');
  await run(page, '8', '#watch');
  await page.click('[data-go=forward]');
  assert.match(await textOf(page, '#result'), /Your code answered 4\. The right answer is 1\./);
});
