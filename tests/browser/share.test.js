// The Share dialog. reproduction.test.js tries its link and snippets after random actions.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../src/build/paths.js';
import { PHONE, useSite } from '../support/figure.js';
import { examples } from '../support/manual.js';
import { scratchFolder } from '../support/run.js';

const { host, open } = useSite();

test('the link and both snippets work as pasted, given only the files that are named', async (t) => {
  const figure = await open(t, '/?moves=2+3', { viewport: PHONE });
  await figure.enter('Stones', '7');
  const { link, script, iframe, note } = await figure.shared();
  await figure.assertAccessible();
  assert.equal(await (await open(t, link)).status(), 'Alice wins by taking 2.');

  const folder = scratchFolder();
  for (const [name] of note.matchAll(/[\w-]+\.(js|html|css)/g))
    cpSync(fromRoot(`dist/site/${name}`), join(folder, name));
  writeFileSync(join(folder, 'mine.html'), `<!doctype html>${script}${iframe}`);
  const mine = await open(t, pathToFileURL(join(folder, 'mine.html')).href);
  assert.equal(await mine.status(), 'Alice wins by taking 2.');
  const framed = await mine.page
    .frames()[1]
    .$eval('stone-game', (element) => element.ready.then(() => element.toSvg()));
  assert.match(framed, /7 stones: Alice wins by taking 2/);
});

test("the snippets carry the page's own defaults, so a heat map is no sliver", async (t) => {
  const figure = await open(t, '/');
  await figure.enter('Columns', '200');
  await figure.choose('Colour', 'nim-value');
  await figure.status();
  const { script, iframe } = await figure.shared();
  const pasted = await host(t, script + iframe);
  for (const copy of [pasted, await pasted.framed()])
    assert.match(await copy.svg(), /piles from 0 to 100,000[\s\S]*Nim value/);
});

test('the iframe, as it is copied, fits its frame to the figure on a phone', async (t) => {
  const { iframe } = await (await open(t, '/')).shared();
  const pasted = await host(t, iframe, { viewport: PHONE });
  const framed = await pasted.framed();
  await framed.status();
  await framed.frame.waitForFunction(() => {
    const { height } = document.querySelector('stone-game').getBoundingClientRect();
    return height > 640 && Math.ceil(height) === innerHeight;
  });
  assert.ok(await framed.frame.evaluate('document.documentElement.scrollHeight <= innerHeight'));
});

test('Autoplay stops when the dialog opens, so the link is of the step in view', async (t) => {
  const figure = await open(t, '/?n=100&mode=steps');
  await figure.click('Autoplay');
  await figure.page.waitForFunction(() => document.querySelector('stone-game').step > 0);
  const { link } = await figure.shared();
  assert.equal(await figure.text('.playback .either :not([hidden])'), 'Autoplay');
  assert.equal(new URL(link).searchParams.get('step'), await figure.attribute('step'));
});

test('the dialog keeps up with a long solve, and with Back', async (t) => {
  const figure = await open(t, '/?n=8');
  await figure.enter('Stones', '1e9');
  await figure.until(/Solving/);
  assert.match((await figure.shared()).link, /\?n=1000000000$/);
  assert.ok(await figure.page.$('#downloads[hidden]'), 'the last picture is not offered');
  await figure.page.evaluate(() => history.back());
  await figure.page.waitForFunction(() =>
    document.getElementById('share-link').textContent.endsWith('?n=8'),
  );
  assert.match((await figure.downloads()).svg, /8 stones: Alice wins/);
});

const DOWNLOADS = {
  'the part of a grid that is in view': [
    'n=11356',
    /^(?!.*>29<).*11,356 stones: Alice loses.*>11356</s,
  ],
  'a grid under other rules, with those and every mark named': [
    'n=8&moves=primes&misere=true',
    /prime number.*cannot move wins.*>player to move wins<.*>player to move loses<.*>this pile<.*>after a winning move</s,
  ],
  'the proof tree': ['mode=tree&n=12&played=4', /12 stones: Alice loses.*>Bob to move<.*>8</s],
  'the call tree': [
    'mode=steps&n=7&algorithm=memo&step=16',
    /Cache hit: 2 .*>6<.*>a call that is not needed/s,
  ],
};

for (const [name, [query, content]] of Object.entries(DOWNLOADS))
  test(`${name} downloads as SVG and as PNG`, async (t) => {
    const figure = await open(t, `/?${query}`);
    await figure.shared();
    const { svg, png } = await figure.downloads();
    assert.match(svg, content);
    assert.deepEqual([png.type, png.width], ['image/png', 2 * / width="(\d+)"/.exec(svg)[1]]);
    assert.ok(png.colors > 50, 'the PNG is blank');
  });

test('the snippets in the README and the manual work', async (t) => {
  const [[tag], [iframe]] = ['embedding', 'sharing'].map((name) =>
    examples(`docs/${name}.md`, 'html'),
  );
  assert.deepEqual(examples('README.md', 'html'), [tag]);
  const figure = await host(t, tag + iframe);
  assert.equal(await figure.status(), 'Alice (you) to move: 8 stones left.');
  await figure.page.waitForFunction(() => {
    const frame = document.querySelector('iframe');
    return (
      frame.height > 150 &&
      Number(frame.height) === Math.ceil(frame.contentDocument.body.getBoundingClientRect().height)
    );
  });
});

test('a click outside closes the dialog, and a drag out of it does not', async (t) => {
  const { page } = await open(t, '/');
  const isOpen = () => page.$eval('#share', ({ open }) => open);
  await page.click('#open-share');
  const { x, y } = await (await page.$('#share')).boundingBox();
  await page.mouse.click(x + 8, y + 40);
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  assert.equal(await isOpen(), true);
  await page.mouse.click(5, 400);
  assert.equal(await isOpen(), false);
});
