// The second lesson: the way to it, its questions, and the truth of what it says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, solvePiles } from 'stone-game-iv';
import { useSite } from '../support/figure.js';

const { open } = useSite();

const NIM = { moves: 'any' };
const verdict = (piles, rules) => (solvePiles(piles, rules).winning ? 'It wins' : 'It loses');
const RIGHT = {
  total: verdict([2, 2, 2], NIM),
  both: verdict([1, 3]),
  mex: `${analyze(5).nimValue(5)}`,
  xor: verdict([4, 9]),
  misere: verdict([2, 2], { ...NIM, misere: true }),
};

test('each question says nothing until it is answered, and then marks the answer truly', async (t) => {
  const { page } = await open(t, '/nim.html');
  const questions = await page.$$('.predict');
  assert.equal(questions.length, Object.keys(RIGHT).length);
  for (const question of questions) {
    const shown = () =>
      question.$$eval('p', (replies) =>
        replies.filter((p) => p.offsetHeight).map((p) => p.className),
      );
    assert.deepEqual(await shown(), []);
    for (const choice of await question.$$('input')) {
      const [name, text] = await choice.evaluate((input) => {
        input.click();
        return [input.name, input.parentElement.textContent.trim()];
      });
      assert.deepEqual(await shown(), [text === RIGHT[name] ? 'right' : 'wrong'], name);
    }
  }
});

test('the first lesson leads to it, in the same language', async (t) => {
  const { page } = await open(t, '/tutorial.zh.html?lang=zh');
  await page.waitForSelector('a[href$="nim.html?lang=zh"]');
  await page.$eval('a[href$="nim.html?lang=zh"]', (link) => link.click());
  await page.waitForFunction(() => location.pathname === '/nim.zh.html');
});
