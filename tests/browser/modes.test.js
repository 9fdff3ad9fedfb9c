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
    await press('View');
    await press('25');
    assert.equal(await figure.status(), 'Alice wins by taking 25.');
    await press('List only the winning moves');
    assert.match(await figure.text('.why ol'), /^Take 25 leaves 0 player to move loses$/);
  },

  async Tree(figure, press) {
    await press('Take 1');
    await press('Take 4');
    assert.equal(
      await figure.text('[part~=sentence]'),
      'Bob took 4. With 3 stones left, Alice wins by taking 1.',
    );
    assert.match(
      await figure.text('[aria-current]'),
      /^Bob takes 4\. 3: Alice is to move, and wins/,
    );
    await press('Play from here');
    assert.equal(await figure.status(), 'Alice (you) to move: 3 stones left.');
  },

  async 'Step through'(figure, press) {
    await press('View');
    await press('Compare costs');
    const [, at] = /At ([\d,]+)Time/.exec(await figure.text('.costs thead'));
    const n = Number(at.replaceAll(',', ''));
    assert.equal(plainOutcomes(n)[n], false);
    const probes = countProbes(n, { algorithm: 'bottom-up' }).toLocaleString('en-US');
    assert.match(
      await figure.text('.costs .good'),
      new RegExp(`^Bottom-up DP .*${probes} O\\(n√n\\)$`),
    );
    await press('Back to the steps');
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
  },

  async Play(figure, press) {
    await press('View');
    await press('Hints');
    await press('View');
    assert.match(await figure.text('.takes'), /Take 1 wins in 5 ?Take 4 loses in 2/);
    const untouched = await figure.svg();
    await press('Take 4');
    await figure.until(/You lost\./);
    assert.match(
      await figure.text('.remarks'),
      /At 8, you could have won by taking 1 instead of 4/,
    );
    await press('Undo');
    assert.equal(await figure.status(), 'Alice (you) to move: 8 stones left.');
    assert.equal(await figure.svg(), untouched);
  },

  async Quiz(figure, press) {
    assert.equal(await figure.status(), '0 stones, Alice to move. Does she win?');
    await press('No, she loses');
    await press('Yes: take 1');
    assert.match(await figure.text('.main'), /Right about 1\..* so 1 wins.*Score: 2 of 2/);
    await figure.enter('Piles to ask', '8-20');
    await press('Yes: take 4');
    assert.match(await figure.text('.main'), /Bob wins by taking 4.*Score: 0 of 1/);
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
  await figure.choose('Language', 'c');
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
  await figure.until(/Step 18 of 18 ?Step 18 of 18.*So 7 loses/);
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
  await figure.choose('Language', 'javascript');
  assert.deepEqual(await copiedAnswers(), [false, true, true]);
  await figure.set({ moves: 'primes' });
  assert.deepEqual(await copiedAnswers(), [true, true, false]);
});

test('a game is played by button and by digit, as Bob or between two people, and reports itself', async (t) => {
  const figure = await open(t, '/?mode=play&n=7');
  const events = await figure.listen('move', 'end');
  await figure.choose('You play', 'both');
  await figure.click('Take 1');
  await figure.keys('1', 'Enter', 'u', '4', 'Enter', '1', 'Enter', '1');
  await figure.until(/has no move/);
  assert.equal(await figure.status(), 'Bob wins: Alice has no move.');
  const log = await events();
  assert.deepEqual(
    [log.length, log[0], log.at(-1)],
    [6, { player: 'Alice', pile: 0, take: 1, piles: [6] }, { winner: 'Bob' }],
  );
  await figure.click('Restart');
  await figure.choose('You play', 'bob');
  await figure.until(/Bob \(you\) to move/);
});

test('with several piles, the hint explains the XOR', async (t) => {
  const figure = await open(t, '/?mode=play', { viewport: PHONE });
  await figure.enter('Several piles', '4 7 29');
  await figure.click('Hints');
  assert.match(await figure.text('.remarks'), /nim values 2, 0, 5 is 7.*taking 25 from C/);
  await figure.assertAccessible();
});

test('the quiz takes buttons and keys, reports answers, and keeps its score past the end of the grid', async (t) => {
  const figure = await open(t, '/?mode=quiz&n=24&limit=25');
  const answers = await figure.listen('answer');
  await figure.click('Yes: take 4');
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
  assert.match(await figure.attribute('played'), /^9\b/);
  assert.equal(await figure.attribute('columns'), null);
  await figure.click('Quiz');
  assert.match(await figure.text('.score'), /Score: 1 of 1/);
});

test('piles that are typed under misère get their own verdict, or none', async (t) => {
  const figure = await open(t, '/?mode=piles&moves=any');
  await figure.enter('Piles', '1 1');
  assert.match(await figure.status(), /^Alice loses/);
  await figure.click('Misère: whoever cannot move wins');
  assert.match(await figure.status(), /^Alice wins by taking 1 from/);
  await figure.enter('Piles', '1 1 1');
  assert.match(await figure.status(), /^Alice loses/);

  await figure.visit('/?mode=piles&moves=squares&piles=1+1');
  await figure.click('Misère: whoever cannot move wins');
  await figure.enter('Piles', '1 1 1');
  assert.deepEqual(
    [await figure.status(), await figure.text('.main')],
    ['There is no answer to show.', ''],
  );
  await figure.click('Use Nim');
  assert.deepEqual(await figure.inside(({ host }) => host.piles), [1, 1, 1]);
  assert.match(await figure.status(), /^Alice loses/);
});

test('a game outlasts exploring and a reload, and can still be undone', async (t) => {
  const figure = await open(t, '/?mode=play');
  await figure.click('Take 9');
  await figure.until(/Alice \(you\) to move: 19 stones/);
  await figure.click('Explore');
  await figure.keys('ArrowLeft');
  await figure.page.waitForFunction(() => /[?&]n=28\b/.test(location.search));
  await figure.visit();
  await figure.click('Play');
  assert.equal(await figure.status(), 'Alice (you) to move: 19 stones left.');
  await figure.click('Undo');
  assert.equal(await figure.status(), 'Alice (you) to move: 29 stones left.');
});

test('a reader who plays on after the winning move in Piles is the one who is winning', async (t) => {
  const figure = await open(t, '/?mode=piles&moves=any&piles=3+4+5');
  await figure.click('Take 2 from A:');
  await figure.click('Play from here');
  await figure.until(/Alice \(you\) to move/);
  const played = await figure.inside(({ host }) => host.played);
  assert.deepEqual([played.length, played[0]], [2, 'A2']);
  await figure.click('Hints');
  assert.match(await figure.text('.remarks'), /You can win/);
});

test("a move's row and its pile's cell give the same verdict", async (t) => {
  const figure = await open(t, '/');
  const seen = async () => [await figure.status(), await figure.query(), await figure.text('.why')];
  for (const [row, pile, verdict] of [
    [1, 28, 'Alice wins by taking 16.'],
    [3, 20, 'Alice loses whatever she takes.'],
  ]) {
    await figure.clickCell(29);
    await figure.page.click(`stone-game >>> .why li:nth-child(${row})`);
    const byRow = await seen();
    await figure.clickCell(29);
    await figure.clickCell(pile);
    assert.deepEqual([byRow[0], byRow], [verdict, await seen()]);
  }
});
