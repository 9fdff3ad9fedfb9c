// The modes: each by mouse and by keyboard alone, on a phone and on a desktop.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { countProbes } from '../../src/lib/index.js';
import { DESKTOP, PHONE, useSite } from '../support/figure.js';
import { plainOutcomes } from '../support/plain.js';

const { open } = useSite();

const WALKS = {
  async Explore(figure, press) {
    await press('17');
    assert.equal(await figure.status(), 'Alice loses whatever she takes.');
    await press('Go to 13');
    assert.deepEqual(
      [await figure.status(), await figure.attribute('played')],
      ['13 stones: Bob wins by taking 1.', '4'],
    );
    await press('← Back to 17,');
    assert.equal(await figure.attribute('played'), null);
  },

  async Tree(figure, press) {
    await press('Take 1');
    await press('Take 4');
    assert.equal(await figure.text('[part~=sentence]'), '3 stones: Alice wins by taking 1.');
    assert.match(
      await figure.text('[aria-current]'),
      /^Bob takes 4\. 3: Alice is to move, and wins/,
    );
    await press('Play from here');
    assert.equal(await figure.status(), 'Alice (you) to move: 3 stones left.');
  },

  async 'Step through'(figure, press) {
    const state = async () => [
      await figure.text('.main'),
      await figure.inside((root) => root.host.toSvg()),
    ];
    assert.match(await figure.text('.sentence'), /At 0 there is no move/);
    assert.equal(await figure.colorOf(5), PALETTES.light.background);
    while (!/So 1 wins/.test(await figure.text('.sentence'))) await press('Forward');
    await press('Forward');
    const earlier = await state();
    await press('Forward');
    assert.match(await figure.text('.sentence'), /From 2, taking 1 leaves 1/);
    assert.equal(await figure.text('mark'), 'if not wins[i - k * k]:');
    await press('Back');
    assert.deepEqual(await state(), earlier);
    await press('Compare costs');
    const [, at] = /At ([\d,]+)Time/.exec(await figure.text('.costs thead'));
    const n = Number(at.replaceAll(',', ''));
    assert.equal(plainOutcomes(n)[n], false);
    const probes = countProbes(n, { algorithm: 'bottom-up' }).toLocaleString('en-US');
    assert.match(
      await figure.text('.costs .good'),
      new RegExp(`^Bottom-up DP .*${probes} O\\(n√n\\)$`),
    );
  },

  async Play(figure, press) {
    await press('Hints');
    assert.match(await figure.text('.takes'), /Take 1 wins in 5 ?Take 4 loses in 2/);
    const untouched = await figure.svg();
    await press('Take 4');
    await figure.until(/Bob wins: Alice has no move/);
    assert.match(
      await figure.text('.sentence'),
      /Alice threw a win away by taking 4: taking 1 would have kept it/,
    );
    await press('Undo');
    assert.equal(await figure.status(), 'Alice (you) to move: 8 stones left.');
    assert.equal(await figure.svg(), untouched);
  },

  async Quiz(figure, press) {
    assert.equal(await figure.status(), '0 stones, Alice to move. Does she win?');
    await press('No, she loses');
    await press('Yes: take 1');
    assert.match(await figure.text('.main'), /Score: 2 of 2.*Right for 1\. 1 wins/);
    await figure.enter('Positions', '8-20');
    await press('Yes: take 4');
    assert.match(await figure.text('.main'), /Score: 0 of 1.*Bob wins by taking 4/);
    assert.match(await figure.status(), /^9 stones/);
  },
};

for (const [mode, walk] of Object.entries(WALKS))
  for (const [input, method] of Object.entries({ mouse: 'click', keyboard: 'pressByKey' }))
    for (const viewport of [DESKTOP, PHONE])
      test(`${mode}, by ${input}, at ${viewport.width} px`, async (t) => {
        const figure = await open(t, '/?n=8', {
          viewport,
        });
        await figure[method](mode);
        await walk(figure, (label) => figure[method](label));
      });

test('steps follow keys, the slider, playback and links', async (t) => {
  const figure = await open(t, '/?mode=steps&n=7&algorithm=memo&step=16');
  assert.match(await figure.text('.main'), /Cache hit: 2 .*Call stack: 7, 6, (and )?2/);
  await figure.click('C');
  assert.equal(await figure.text('mark'), 'if (cache[n] != -1) return cache[n];');
  await figure.tabTo('grid');
  await figure.keys('Home', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  assert.equal(await figure.attribute('step'), '1');
  await figure.keys('ArrowDown');
  assert.equal(await figure.attribute('step'), '9');
  await figure.tabTo('Step');
  await figure.keys('ArrowRight');
  assert.equal(await figure.attribute('step'), '10');

  await figure.choose('Speed', '3');
  await figure.tabTo('grid');
  await figure.keys(' ');
  await figure.until(/So 7 loses.*Step 18 of 18/);
  await figure.page.waitForFunction(() => location.search.includes('step=18'));
});

test('Copy gives the listing, for the rules of the moment', async (t) => {
  const figure = await open(t, '/?mode=steps');
  await figure.page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  const copiedAnswers = async () => {
    await figure.click('Copy');
    const source = await figure.page.evaluate('copied');
    const [, name] = /function (winner\w*|\w*Wins)/.exec(source);
    return [7, 8, 9].map((n) => new Function(`${source}; return ${name}`)()(n));
  };
  await figure.click('JavaScript');
  assert.deepEqual(await copiedAnswers(), [false, true, true]);
  await figure.set({ moves: 'primes' });
  assert.deepEqual(await copiedAnswers(), [true, true, false]);
});

test('a game is played by button and by digit, as Bob or between two people, and reports itself', async (t) => {
  const figure = await open(t, '/?mode=play&n=7');
  const events = await figure.listen('move', 'end');
  await figure.click('Options');
  await figure.until(/You play/);
  await figure.choose('You play', 'both');
  await figure.click('Take 1');
  await figure.keys('1', 'u', '4', 'Enter', '1', 'Enter', '1');
  await figure.until(/has no move/);
  assert.equal(await figure.status(), 'Bob wins: Alice has no move.');
  const log = await events();
  assert.deepEqual(
    [log.length, log[0], log.at(-1)],
    [6, { player: 'Alice', pile: 0, take: 1, piles: [6] }, { winner: 'Bob' }],
  );
  await figure.click('Restart');
  await figure.click('Options');
  await figure.until(/You play/);
  await figure.choose('You play', 'bob');
  await figure.until(/Bob \(you\) to move/);
});

test('with several piles, the hint explains the XOR', async (t) => {
  const figure = await open(t, '/?mode=play', { viewport: PHONE });
  await figure.click('Options');
  await figure.until(/Several piles/);
  await figure.enter('Several piles', '4 7 29');
  await figure.click('Hints');
  assert.match(await figure.text('.sentence'), /2 ⊕ 0 ⊕ 5 = 7.*taking 25 from C/);
  await figure.assertAccessible();
});

test('the quiz takes cells and keys, reports answers, and keeps its score past the end of the grid', async (t) => {
  const figure = await open(t, '/?mode=quiz&n=24&limit=25');
  const answers = await figure.listen('answer');
  await figure.clickCell(20);
  await figure.keys('l');
  assert.deepEqual((await answers()).at(-1), {
    position: 25,
    winning: false,
    move: null,
    correct: false,
  });
  await figure.click('Keep going');
  assert.match(await figure.text('.figure'), /26 stones, Alice to move.*Score: 1 of 2/);
});

test('a look at another mode loses no game, score or pile, and leaves wide rows behind', async (t) => {
  const figure = await open(t, '/?n=100&columns=130');
  for (const label of ['Play', 'Take 9', 'Quiz', 'No, she loses', 'Explore', 'Play'])
    await figure.click(label);
  assert.match(await figure.text('.card'), /Alice.*took 9/);
  assert.equal(await figure.attribute('columns'), null);
  await figure.click('Quiz');
  assert.match(await figure.text('.tally'), /Score: 1 of 1/);
});
