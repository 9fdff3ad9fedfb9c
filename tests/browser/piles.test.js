// Piles on screen: stones that are pressed, moves that are typed, and links.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from '../support/figure.js';

const { open } = useSite();

async function pressFirstStone(figure) {
  const { x, y } = await figure.inside((root) => {
    const { left, top, width, height } = root
      .querySelector('.picture circle')
      .getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  });
  await figure.page.mouse.click(x, y);
}

test('a stone, a typed move and keys all play, and a link and Play go on from there', async (t) => {
  const figure = await open(t, '/?mode=piles&moves=any&piles=3+6+9');
  assert.equal(await figure.status(), 'Alice wins by taking 4 from C.');
  assert.match(await figure.text('.unseen'), /C\s*9\s*1 0 0 1.*Odd columns: 8, 4\./);
  await pressFirstStone(figure);
  assert.match(await figure.text('.sentence'), /took 3 from A, leaving 0\. That threw the win/);
  await figure.click('View');
  await figure.enter('Take', '7');
  assert.equal(await figure.alert(), 'You cannot take 7 from 6 stones.');
  await figure.enter('Take', '2');
  await figure.page.keyboard.press('Escape');
  await figure.inside((root) => root.querySelector('.picture').focus());
  await figure.keys('ArrowDown', '5', 'Enter');
  assert.equal(await figure.attribute('played'), 'A3 B2 C5');
  await figure.page.waitForFunction(() => location.search.includes('C5'));
  await figure.visit();
  assert.equal(await figure.status(), 'Bob loses whatever he takes.');
  await figure.click('Play from here');
  const handed = await Promise.all(['mode', 'piles', 'side'].map((name) => figure.attribute(name)));
  assert.deepEqual(handed, ['play', '3 6 9', null]);
  assert.match(await figure.attribute('played'), /^A3 B2 C5/);
});

test('Play from here is not offered when no move is left', async (t) => {
  const figure = await open(t, '/?mode=piles&piles=1+4&played=A1');
  assert.match(await figure.text('.panel'), /Play from here/);
  await figure.set({ played: 'A1 B4' });
  assert.doesNotMatch(await figure.text('.panel'), /Play from here/);
});

test('a compact figure is bare, and has a field for a move only if a pile cannot be drawn', async (t) => {
  const figure = await open(t, '/embed.html?mode=piles&moves=any&piles=3+6+9');
  const controls = () =>
    figure.inside((root) =>
      [...root.querySelectorAll('button, input, summary')].map(
        (node) => node.name || node.textContent,
      ),
    );
  assert.deepEqual(await controls(), ['piles']);
  await pressFirstStone(figure);
  assert.deepEqual(await controls(), ['piles', 'Undo']);
  await figure.set({ piles: '3 600' });
  assert.deepEqual(await controls(), ['piles', 'take', 'Try it']);
});

test('a nim value leads to its working, and back', async (t) => {
  const figure = await open(t, '/?mode=piles&piles=4+7+29');
  await figure.click('Pile C: 29 stones');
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
