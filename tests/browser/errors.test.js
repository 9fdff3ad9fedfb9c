// An error names the true cause, where the reader is looking, and leaves a way on.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, SCRIPT, useSite } from '../support/figure.js';

const { open, host } = useSite();
const MISSPELT = {
  ...{ misère: 'misere', colour: 'color', mdoe: 'mode', cols: 'columns' },
  ...{ pile: 'piles', stones: 'n', algoritm: 'algorithm' },
};
const suggestion = (written) =>
  `"${written}" is not an attribute. Did you mean "${MISSPELT[written]}"?`;

test('the limit that is named is that of the rules', async (t) => {
  const figure = await open(t, '/?moves=1+3+4');
  await figure.enter('Stones', '5e9');
  // The losing positions of these moves are those of 0 and 2 mod 7, and this is 2 mod 7.
  assert.deepEqual(
    [await figure.alert(), await figure.status()],
    [null, 'Alice loses whatever she takes.'],
  );
  await figure.enter('Stones', '2e15');
  assert.match(await figure.alert(), /limit of 1,000,000,000,000,000 for these moves/);
});

test('a near miss on the tag gets the right spelling, and other attributes pass in silence', async (t) => {
  const tag =
    '<stone-game n="8" class="a" id="b" style="" title="c" data-mode="d" aria-label="e"></stone-game>';
  const figure = await host(t, SCRIPT + tag);
  assert.equal(await figure.alert(), null);
  await figure.inside(({ host }) => host.setAttribute('colour', 'nim-value'));
  assert.equal(await figure.alert(), suggestion('colour'));
  await figure.inside(({ host }) => host.removeAttribute('colour'));
  assert.equal(await figure.alert(), null);
  for (const written of Object.keys(MISSPELT)) {
    await figure.replace({ n: 8, [written]: '1' });
    assert.deepEqual(
      [await figure.alert(), await figure.status()],
      [suggestion(written), 'Alice wins by taking 1.'],
    );
  }
});

test('so does one in an address, until the reader moves on', async (t) => {
  const figure = await open(t, '/embed.html?n=8&mis%C3%A8re=1&utm_source=mail&fbclid=1');
  assert.deepEqual(
    [await figure.alert(), await figure.status()],
    [suggestion('misère'), 'Alice wins by taking 1.'],
  );
  await figure.visit('/?n=8&mdoe=play');
  assert.equal(await figure.alert(), suggestion('mdoe'));
  await figure.clickCell(7);
  assert.deepEqual([await figure.alert(), await figure.query()], [null, '?n=7']);
});

test('only the attribute at fault is refused', async (t) => {
  const figure = await host(
    t,
    `${SCRIPT}<stone-game n="7" limit="2e7" moves="cubes"></stone-game>`,
  );
  assert.match(await figure.alert(), /^20,000,000 is past the limit of .* \(Cubes\)\.$/);
  assert.equal(await figure.status(), 'There is no answer to show.');
  await figure.click('Use');
  assert.deepEqual(
    [await figure.alert(), await figure.status(), await figure.attribute('moves')],
    [null, 'Alice wins by taking 1.', 'cubes'],
  );
});

test('an error in a menu is shown there, and leaves with the menu', async (t) => {
  const figure = await open(t, '/?mode=play&n=8&moves=1+3+4');
  const before = await figure.status();
  for (const [label, menu] of [
    ['Stones you may take', 'Change the rules'],
    ['Several piles', 'View'],
  ]) {
    await figure.enter(label, '1, abc');
    assert.match(await figure.text('details[open] [role=alert]'), /"abc" is not a number/);
    assert.equal(await figure.text('.notices [role=alert]'), null);
    await figure.click(menu);
    await figure.nextFrames();
    assert.deepEqual([await figure.alert(), await figure.status()], [null, before]);
  }
});

for (const viewport of [DESKTOP, PHONE])
  test(`at ${viewport.width} px, a field's error is beside it and on screen`, async (t) => {
    const figure = await open(t, '/?n=8&moves=1+3+4', { viewport });
    for (const [label, text, cause] of [
      ['Stones', '-1', /negative/],
      ['Columns', 'abc', /^"abc" is not a number/i],
      ['Columns', '0', /^"0" is not a number from 1 to 2,000/i],
      ['Stones you may take', 'abc', /"abc" is neither numbers/],
      ['Stones you may take', '1, abc', /"abc" is not a number/],
    ]) {
      if (label === 'Stones you may take' && !(await figure.text('details[open]')))
        await figure.click('Change the rules');
      await figure.enter(label, text);
      assert.match(await figure.alert(), cause);
      const { gap, onScreen } = await figure.inside((root) => {
        const [field, alert] = ['[aria-invalid=true]', '[role=alert]'].map((selector) =>
          root.querySelector(selector).getBoundingClientRect(),
        );
        return {
          gap: Math.max(alert.top - field.bottom, field.top - alert.bottom),
          onScreen:
            Boolean(
              root
                .elementFromPoint(alert.left + 1, alert.top + alert.height / 2)
                ?.closest('[role=alert]'),
            ) &&
            alert.top >= 0 &&
            alert.left >= 0 &&
            alert.bottom <= innerHeight &&
            alert.right <= innerWidth,
        };
      });
      assert.ok(
        onScreen && gap >= 0 && gap < 50,
        `${label} ${text}: ${gap} px away, on screen: ${onScreen}`,
      );
      await figure.keys('Escape');
    }
  });

test('no verdict stands beside a refused n, and Escape restores both', async (t) => {
  const figure = await open(t, '/?n=8');
  await figure.enter('Stones', '2e9');
  assert.equal(await figure.text('.verdict'), 'There is no answer to show.');
  await figure.keys('Escape');
  const typed = await figure.inside((root) => root.querySelector('[name=n]').value);
  assert.deepEqual(
    [typed, await figure.alert(), await figure.status()],
    ['8', null, 'Alice wins by taking 1.'],
  );
});

test('an error stays while playback goes on', async (t) => {
  const figure = await open(t, '/?n=300&mode=steps');
  await figure.choose('Speed', '3');
  await figure.click('Autoplay');
  await figure.enter('Columns', 'abc');
  const step = Number(await figure.attribute('step'));
  await figure.page.waitForFunction(
    (step) => document.querySelector('stone-game').step > step + 1,
    {},
    step,
  );
  assert.match(await figure.alert(), /"abc" is not a number/);
});

test('several piles and misère, in either order, get an offer to drop one', async (t) => {
  const figure = await open(t, '/?mode=play&piles=4+7');
  const game = async () => [
    await figure.alert(),
    await figure.inside(({ host }) => host.piles),
    await figure.attribute('misere'),
  ];
  await figure.click('Change the rules');
  await figure.click('Misère: whoever cannot move wins');
  assert.match(await figure.alert(), /Several piles need normal play/);
  await figure.click('Use one pile');
  assert.deepEqual(await game(), [null, null, 'true']);
  await figure.enter('Several piles', '5 6');
  await figure.click('Use normal play');
  assert.deepEqual(await game(), [null, [5, 6], null]);
});

test('Step through opens though its algorithm cannot take the n chosen elsewhere', async (t) => {
  const figure = await open(t, '/?mode=steps&n=7&algorithm=brute-force');
  await figure.click('Explore');
  await figure.enter('Stones', '100');
  await figure.click('Step through');
  const [, working] = /Brute force takes too many steps.* (\d+) would work/.exec(
    await figure.alert(),
  );
  await figure.click(`Step through ${working}`);
  assert.deepEqual([await figure.alert(), await figure.attribute('n')], [null, working]);
});

test('a small n can be chosen after one that is too large to colour', async (t) => {
  const figure = await open(t, '/?n=2e7');
  await figure.choose('Colour', 'nim-value');
  await figure.enter('Stones', '7');
  assert.deepEqual(
    [await figure.alert(), await figure.status()],
    [null, 'Alice loses whatever she takes.'],
  );
  assert.match(await figure.text('.panel'), /has nim value 0/);
});

test('the result of a game stands when the reader changes sides', async (t) => {
  const figure = await open(t, '/?mode=play&n=8&played=4+4');
  const result = async () => [await figure.status(), await figure.attribute('played')];
  assert.deepEqual(await result(), ['You lost. You have no move left.', '4 4']);
  await figure.choose('You play', 'bob');
  assert.deepEqual(await result(), ['You won! Alice has no move left.', '4 4']);
});

test('an illegal entry of played or answers is named, and those before it stand', async (t) => {
  const figure = await host(t, `${SCRIPT}<stone-game></stone-game>`);
  for (const [attributes, name, kept, status] of [
    [
      { mode: 'play', n: 9, side: 'both', played: '4 3 1' },
      'played',
      '4',
      /^Bob to move: 5 stones/,
    ],
    [{ mode: 'quiz', n: 7, answers: 'L 3 1' }, 'answers', 'L', /^8 stones/],
  ]) {
    await figure.replace(attributes);
    assert.match(await figure.alert(), /^Entry 2, "3", .* do not allow taking 3/);
    assert.match(await figure.status(), status);
    await figure.click('Go on from before it');
    assert.deepEqual([await figure.alert(), await figure.attribute(name)], [null, kept]);
  }
});

test('bad input shows its cause as text, and keeps the picture and the address', async (t) => {
  const figure = await open(t, '/?n=8');
  const picture = await figure.labels();
  const causes = {
    7.5: /not a whole/,
    '100.000': /ambiguous/,
    '2e9': /1,073,741,824/,
    '<img src=x>': /"<img src=x>" is not a number/,
  };
  for (const [text, cause] of Object.entries(causes)) {
    await figure.enter('Stones', text);
    assert.match(await figure.alert(), cause);
    assert.deepEqual(
      [await figure.status(), await figure.labels(), await figure.query()],
      ['There is no answer to show.', picture, '?n=8'],
    );
  }
  await figure.assertAccessible();
  await figure.enter('Stones', '8');
  assert.equal(await figure.alert(), null);
});

test('a bad link says why, and any choice gets the reader out of it', async (t) => {
  const figure = await open(t, '/?n=abc&columns=5&utm_source=mail');
  assert.match(await figure.alert(), /n: "abc" is not a number/);
  await figure.click('Play');
  assert.deepEqual([await figure.alert(), await figure.query()], [null, '?columns=5&mode=play']);
});

test('a bad attribute shows its cause, keeps the picture, and is forgotten once mended', async (t) => {
  const figure = await host(t, `${SCRIPT}<stone-game n="8"></stone-game>`);
  await figure.set({ n: -3 });
  assert.deepEqual(
    [await figure.alert(), await figure.status()],
    ['n: "-3" is negative: the least is 0.', 'Alice wins by taking 1.'],
  );
  await figure.set({ n: 2e6 });
  assert.deepEqual(
    [await figure.alert(), (await figure.status()).startsWith('Alice')],
    [null, true],
  );
});

test('a trace that is too long offers an n that works', async (t) => {
  const figure = await open(t, '/?n=100000');
  await figure.click('Step through');
  assert.equal(await figure.attribute('mode'), 'steps');
  assert.match(await figure.alert(), /too many steps.*9,033 would work/);
  await figure.click('Step through 9,033');
  assert.deepEqual(
    [await figure.alert(), await figure.attribute('n'), await figure.attribute('mode')],
    [null, '9033', 'steps'],
  );
});
