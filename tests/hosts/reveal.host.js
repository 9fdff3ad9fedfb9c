import assert from 'node:assert/strict';
import { before, describe, test } from 'node:test';
import { Project } from './project.js';
import { attribute, painted, pressOnGrid } from './reader.js';

const FIGURE_SLIDE = 4;

const slide = (page) => page.evaluate('Reveal.getIndices().h');

/** Runs in the page: where a cell's number is on screen, going by the figure's own picture. */
function pointOf(grid, pile) {
  const svg = new DOMParser().parseFromString(grid.getRootNode().host.toSvg(), 'image/svg+xml');
  const labels = [...svg.querySelector('svg svg').querySelectorAll('text')];
  const label = labels.find(({ textContent }) => textContent === pile);
  const { x, y, width } = grid.getBoundingClientRect();
  const scale = width / grid.offsetWidth;
  return [x + scale * label.getAttribute('x'), y + scale * label.getAttribute('y')];
}

describe('reveal.js', () => {
  const project = new Project({ packages: ['reveal.js'] });
  before(() => {
    project.follow('reveal.js');
    // reveal.js lays out the slides near the present one, so put the figure farther off. Without
    // transitions, a slide is in its place as soon as it is shown.
    const deck = project
      .read('index.html')
      .replace('<section>', `${'<section></section>'.repeat(FIGURE_SLIDE - 1)}$&`)
      .replace('initialize()', "initialize({ transition: 'none' })");
    project.write('index.html', deck);
  });

  const visit = (use) =>
    project.visit('.', '/', async (page) => {
      await page.waitForSelector('.reveal.ready');
      assert.equal(await page.$eval('stone-game', (figure) => figure.checkVisibility()), false);
      await page.keyboard.press('End');
      assert.equal(await slide(page), FIGURE_SLIDE);
      await use(page);
    });

  test('a figure on a hidden slide draws when it is shown', () => visit(painted));

  test('clicks land on the right cells when the slide is enlarged or shrunk', () =>
    visit(async (page) => {
      for (const [width, height, scaled] of [
        [1600, 1200, 'Reveal.getScale() > 1.5'],
        [640, 480, 'Reveal.getScale() < 0.7'],
      ]) {
        await page.setViewport({ width, height });
        await page.waitForFunction(scaled);
        for (const pile of ['10', '25', '18']) {
          await page.mouse.click(...(await (await painted(page)).evaluate(pointOf, pile)));
          assert.equal(await attribute(page, 'n'), pile);
        }
      }
    }));

  test('arrows move the selection while the grid has the focus, and otherwise the slide', () =>
    visit(async (page) => {
      await pressOnGrid(page, 'ArrowLeft');
      assert.deepEqual([await attribute(page, 'n'), await slide(page)], ['28', FIGURE_SLIDE]);

      await page.click('section.present h2');
      await page.keyboard.press('ArrowLeft');
      assert.deepEqual([await attribute(page, 'n'), await slide(page)], ['28', FIGURE_SLIDE - 1]);
    }));
});
