// An author's own rules, in a real page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT, useSite } from '../support/figure.js';

const { host } = useSite();

const ADD = `StoneGame.addRules('odd-all', {
  moves: (n) => (n % 2 ? [n] : n ? [2] : []),
  description: '<img src=x onerror=alert(1)> **two** or all',
})`;
const TAG = '<stone-game n="7" moves="odd-all" controls="full"></stone-game>';
const alertIn = (figure) => figure.shadowRoot.querySelector('[role=alert]')?.textContent ?? '';

test('they work by name when added before the tag or after it, and the description is text', async (t) => {
  const early = await host(
    t,
    `${SCRIPT}<script>addEventListener('DOMContentLoaded', () => { ${ADD}; document.body.innerHTML = '${TAG}'; })</script>`,
  );
  const late = await host(t, SCRIPT + TAG);
  assert.match(await late.page.$eval('stone-game', alertIn), /"odd-all" is neither/);
  await late.page.evaluate(ADD);
  for (const figure of [early, late]) {
    await figure.until(/Alice wins by taking 7/);
    const [rules, chosen, images] = await figure.page.$eval('stone-game', ({ shadowRoot }) => [
      shadowRoot.querySelector('summary').textContent,
      shadowRoot.querySelector('.rules select').value,
      shadowRoot.querySelectorAll('img').length,
    ]);
    assert.match(rules, /removing <img src=x onerror=alert\(1\)> \*\*two\*\* or all\./);
    assert.deepEqual([chosen, images], ['odd-all', 0]);
    assert.equal(await figure.page.$eval('stone-game', alertIn), '');
  }
});

test('a function that throws is named, and no other rules’ verdict stands beside it', async (t) => {
  const figure = await host(t, `${SCRIPT}<stone-game n="29"></stone-game>`);
  await figure.page.$eval('stone-game', (element) => {
    StoneGame.addRules('broken', { moves: (n) => n.nothing() });
    element.moves = 'broken';
    return element.ready;
  });
  assert.match(await figure.page.$eval('stone-game', alertIn), /"broken" have a fault: .*nothing/);
  assert.equal(await figure.status(), 'There is no answer to show.');
});

test('homework under rules that arrive late survives a reload', async (t) => {
  const figure = await host(
    t,
    `${SCRIPT}<stone-game mode="quiz" positions="4 6 7" moves="odd-all"></stone-game>`,
  );
  await figure.page.evaluate(ADD);
  await figure.tabTo('grid');
  await figure.keys('l');
  await figure.visit();
  await figure.page.evaluate(ADD);
  assert.equal(await figure.attribute('answers'), 'L');
});
