// Each mode by a click, and then by the keys with no other click: Safari's weak spot.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useWebKit } from './reader.js';
import { eventually } from './webdriver.js';

const { browser, click, clickButton, has, hears, host, inside, press, reads, visit } = useWebKit();
const GRID = '[part~=grid]';

test('the solver gives the published count, in one go and in slices', async () => {
  await host('');
  const counts = async () => [
    StoneGame.solve(1e5).losingCount,
    (await StoneGame.solveAsync(1e5)).losingCount,
  ];
  assert.deepEqual(await browser().evaluate(counts), [2781, 2781]);
});

test('Explore: a click on a cell and the arrows select', async () => {
  // At this width the cells fill the grid.
  await host('<stone-game n="29" style="max-width: 36rem"></stone-game>');
  await reads('status', /^Alice wins by taking 9/);
  await click(GRID, null, [0.53, 0.45]);
  await has('n', '15');
  await press('ArrowUp', 'ArrowRight', 'ArrowRight');
  await has('n', '7');
  await reads('status', /^Alice loses/);
});

test('Explore: a typed pile is solved, and a bad one is named', async () => {
  await host('<stone-game n="1"></stone-game>');
  await click('[part~=stones] input');
  await press('Home', 'Delete', ...'3687288', 'Enter');
  await has('n', '3687288');
  await reads('status', /^Alice loses/);
  await click('[part~=stones] input');
  await press('End', 'x', 'Enter');
  await reads('alert', /3,?687,?288x/);
});

test('Tree: a button makes a move, and the arrows walk on', async () => {
  await host('<stone-game n="7" mode="tree" controls="full"></stone-game>');
  await clickButton('Take 4');
  await has('played', '4');
  await press('ArrowDown');
  await has('played', '4 1');
  await press('ArrowUp', 'ArrowLeft');
  await has('played', '1');
});

test('Play: the solver answers a click, and the keys undo and finish the game', async () => {
  await host('<stone-game n="7" mode="play"></stone-game>');
  await clickButton('Take 4');
  await has('played', '4 1');
  await press('u');
  await has('played', null);
  await press('4');
  await has('played', '4 1');
  await press('1');
  await hears('move', 'take', [4, 1, 4, 1, 1, 1]);
  await hears('end', 'winner', ['Bob']);
});

test('Step through: a button steps, and then the keys do', async () => {
  await host('<stone-game n="7" mode="steps" step="2"></stone-game>');
  await clickButton('Forward');
  await has('step', '3');
  await press('ArrowRight', 'ArrowRight', 'ArrowLeft');
  await has('step', '4');
  await press('End');
  await has('step', String(await browser().evaluate(() => StoneGame.trace(7).length - 1)));
});

test('Quiz: a click answers, and then the keys do, to the summary', async () => {
  await host('<stone-game mode="quiz" positions="7 8 25"></stone-game>');
  await clickButton('No, she loses');
  await has('answers', 'L');
  await press('1', 'Enter');
  await has('answers', 'L 1');
  await press('l');
  await hears('answer', 'correct', [true, true, false]);
  await hears('finish', 'correct', [2]);
  await reads('status', /2 of 3 right/);
});

test('the figure is dark on a dark page, and gives its grid as SVG', async () => {
  await host('<body style="background: #111; color: #eee"><stone-game n="29"></stone-game>');
  const { green, svg } = await inside((root) => ({
    green: getComputedStyle(root.querySelector('[role=status]')).color.match(/\d+/g)[1],
    svg: root.host.toSvg(),
  }));
  assert.ok(green > 128);
  assert.match(svg, />29<\/text>/);
});

test('the page: a game survives a reload, and Back retraces it', async () => {
  await visit('/?n=7');
  await clickButton('Play');
  await clickButton('Take 4');
  await has('played', '4 1');
  await eventually(async () =>
    assert.match(await browser().evaluate(() => location.search), /played=4.1/),
  );
  await browser().reload();
  await reads('status', /2 stones left/);
  await browser().back();
  await reads('status', /7 stones left/);
  await browser().back();
  await reads('status', /^Alice loses/);
});
