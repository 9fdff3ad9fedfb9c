// The Homework dialog, as a teacher uses it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isFirefox } from '../support/browser.js';
import { DESKTOP, PHONE, useSite } from '../support/figure.js';

const { host, open } = useSite();

async function fill(page, name, text) {
  await page.$eval(`#homework-${name}`, (field) => {
    field.focus();
    field.select();
  });
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

const textOf = (page, part) => page.$eval(`#homework-${part}`, (node) => node.textContent);
const offered = (page) => page.$$eval('#homework pre', (all) => all.map((pre) => pre.textContent));

test('the link and both snippets ask her questions, with none of her answers and no tabs', async (t) => {
  const figure = await open(
    t,
    '/?mode=quiz&moves=1+3+4&misere=1&positions=5+6&answers=4+L&hints=1',
  );
  const { page } = figure;
  await page.click('#open-homework');
  assert.equal(await page.$eval('#homework-positions', ({ value }) => value), '5 6');
  await fill(page, 'positions', '9, 20-22');
  await fill(page, 'players', '小红, Bo');
  assert.match(await textOf(page, 'rules'), /小红 and Bo .* 1, 3 or 4 .* cannot move wins/);
  await figure.assertAccessible();
  const [link, script, iframe] = await offered(page);
  assert.deepEqual(Object.fromEntries(new URL(link).searchParams), {
    ...{ mode: 'quiz', positions: '9, 20-22', players: '小红, Bo' },
    ...{ moves: '1, 3, 4', misere: 'true' },
  });
  assert.equal(await figure.attribute('answers'), '4 L', 'her own quiz is as it was');

  for (const opened of [
    () => open(t, link),
    () => host(t, `<meta charset="utf-8">${script}`),
    async () => (await host(t, `<meta charset="utf-8">${iframe}`)).framed(),
  ]) {
    const learner = await opened();
    assert.match(await learner.status(), /9 stones, 小红 to move/);
    assert.equal(await learner.attribute('answers'), null);
    assert.equal(await learner.text('[part~=modes], input, select'), null);
  }
});

test('bad input is named beside its field, and the last good homework stays', async (t) => {
  const { page } = await open(t, '/?moves=cubes', { viewport: PHONE });
  await page.click('#open-homework');
  await fill(page, 'positions', '3 4');
  await fill(page, 'players', 'Ann, Bo');
  const good = await offered(page);
  for (const [name, text, cause] of [
    ['positions', '7 x', /"x" is not a number/],
    ['positions', '', /The list is empty/],
    ['positions', '1-900', /900 numbers, and the limit is 200/],
    ['positions', '2e9', /2,000,000,000 is past the limit .*Cubes/],
    ['players', 'Cy', /"Cy" is not two names/],
  ]) {
    await fill(page, name, text);
    assert.match(await textOf(page, `${name}-error`), cause);
    assert.deepEqual(await offered(page), good);
  }
  await fill(page, 'players', '');
  assert.equal(await textOf(page, 'players-error'), '');
  assert.doesNotMatch((await offered(page)).join(), /players/);
});

for (const viewport of [DESKTOP, PHONE])
  test(`an error does not move Copy link, at ${viewport.width} px`, async (t) => {
    const { page } = await open(t, '/?moves=cubes', { viewport });
    await page.click('#open-homework');
    const place = () =>
      page.$eval('#homework hr + .heading button', (copy) => [copy.offsetLeft, copy.offsetTop]);
    const before = await place();
    for (const [name, text] of [
      ['positions', '7 x'],
      ['positions', '1-900'],
      ['positions', '2e9'],
      ['players', 'Cy'],
    ]) {
      await fill(page, name, text);
      assert.ok(await textOf(page, `${name}-error`));
      assert.deepEqual(await place(), before, text);
    }
  });

test('the worksheet prints alone, with every question, though she has tried them', {
  skip: isFirefox && 'Firefox cannot emulate print',
}, async (t) => {
  const figure = await open(t, '/?mode=quiz&positions=7+25+300');
  const { page } = figure;
  await figure.click('No, she loses');
  await page.click('#open-homework');
  await page.evaluate('window.print = () => { window.isPrinting = true }');
  await page.click('#print-homework');
  await page.waitForFunction('window.isPrinting');
  await page.emulateMediaType('print');
  t.after(() => page.emulateMediaType());
  const onPaper = await page.waitForFunction(() => {
    const seen = [...document.querySelectorAll('stone-game, dialog')].filter((node) =>
      node.checkVisibility(),
    );
    const texts = seen.map((node) => node.shadowRoot?.querySelector('.paper').textContent);
    return texts[0] && texts;
  });
  const [sheet, ...others] = await onPaper.jsonValue();
  assert.deepEqual(others, []);
  assert.match(sheet, /7 stones.*25 stones.*300 stones/s);
  assert.doesNotMatch(sheet, /Score|✓/);
  await figure.visit('/?mode=quiz&positions=7+25+300');
  assert.equal(await figure.attribute('answers'), 'L', 'her answers are still kept');
});

for (const name of ['share', 'homework'])
  test(`a click outside closes the ${name} dialog, and a drag out of it does not`, async (t) => {
    const { page } = await open(t, '/');
    const isOpen = () => page.$eval(`#${name}`, ({ open }) => open);
    await page.click(`#open-${name}`);
    const { x, y } = await (await page.$(`#${name}`)).boundingBox();
    await page.mouse.click(x + 8, y + 40);
    await page.mouse.down();
    await page.mouse.move(5, 400);
    await page.mouse.up();
    assert.equal(await isOpen(), true);
    await page.mouse.click(5, 400);
    assert.equal(await isOpen(), false);
  });
