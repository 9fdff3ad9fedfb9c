// Piles on screen: stones that are pressed, moves that are typed, and links.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from '../support/figure.js';

const { open } = useSite();

/** Clicks a shape in the picture: the one at that index among those with the text, or of stones. */
async function press(figure, index, text) {
  const { x, y } = await figure.inside(
    (root, index, text) => {
      const all = [...root.querySelectorAll(`.picture ${text ? 'text' : 'circle'}`)];
      const shapes = all.filter((node) => !text || node.textContent === text);
      const { left, top, width, height } = shapes.at(index).getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    },
    index,
    text ?? '',
  );
  await figure.page.mouse.click(x, y);
}

test('a stone, a typed move and keys all play, and a link and Play go on from there', async (t) => {
  const figure = await open(t, '/?mode=piles&moves=any&piles=3+6+9');
  assert.equal(await figure.status(), 'Alice wins by taking 4 from C.');
  assert.match(await figure.text('.unseen'), /C\s*9\s*1 0 0 1.*Odd columns: 8, 4\./);
  await press(figure, 0);
  assert.match(await figure.text('.sentence'), /took 3 from A, leaving 0\. That threw the win/);
  await figure.enter('Take', '7');
  assert.equal(await figure.alert(), 'You cannot take 7 from 6 stones.');
  await figure.enter('Take', '2');
  await figure.keys('ArrowDown', '5', 'Enter');
  assert.equal(await figure.attribute('played'), 'A3 B2 C5');
  await figure.page.waitForFunction(() => location.search.includes('C5'));
  await figure.visit();
  assert.equal(await figure.status(), 'Bob loses whatever he takes.');
  await figure.click('Play from here');
  assert.match(await figure.status(), /^Bob \(you\) to move/);
});

test('a nim value leads to its working, and back', async (t) => {
  const figure = await open(t, '/?mode=piles&piles=4+7+29');
  await press(figure, 0, '5');
  assert.equal(await figure.status(), 'Alice wins by taking 9.');
  assert.deepEqual(
    [await figure.attribute('n'), await figure.attribute('color')],
    ['29', 'nim-value'],
  );
  await figure.click('Piles');
  assert.equal(await figure.status(), 'Alice wins by taking 25 from C.');
  await figure.pressByKey('Take 25 from C:');
  assert.equal(await figure.status(), 'Bob loses whatever he takes.');
  await figure.keys('u');
  assert.equal(await figure.status(), 'Alice wins by taking 25 from C.');
});
