// Quiz answers as the third release saved them. The keys and values here must never change.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT, useSite } from '../support/figure.js';

const { open, publish } = useSite();

test('saved answers open, and the reader goes on from them', async (t) => {
  const path = publish(`${SCRIPT}
    <stone-game mode="quiz" positions="7 8 25"></stone-game>
    <stone-game mode="quiz" positions="5-6" moves="1 3 4" misere reveal="end"></stone-game>
    <stone-game mode="quiz" positions="1 2" answers="L"></stone-game>`);
  const figure = await open(t, `${path}?week=3`);
  await figure.page.evaluate((saved) => Object.assign(localStorage, saved) && null, {
    [`stone-game ${path} answers 7,8,25 squares false`]: 'L 4',
    [`stone-game ${path} answers 5,6 1,3,4 true`]: '3 L',
    [`stone-game ${path} answers 1,2 squares false`]: '',
    'stone-game /embed.html answers 7,8,25 squares false': 'L 1 25',
  });
  const reloaded = async () => {
    await figure.visit();
    return figure.page.$$eval('stone-game', (all) => all.map(({ answers }) => answers));
  };
  assert.deepEqual(await reloaded(), [['L', 4], [3, 'L'], null]);
  await figure.click('Yes: take 25');
  assert.deepEqual(await reloaded(), [['L', 4, 25], [3, 'L'], null]);
  await figure.visit('/embed.html?mode=quiz&positions=7%2C+8%2C+25');
  assert.match(await figure.status(), /3\D+3/);
});
