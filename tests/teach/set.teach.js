// Setting work, as a teacher does it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, useSite } from '../support/figure.js';
import { openTeach } from './set-driver.js';

const site = useSite();
const { host, open } = site;
const parametersOf = (link) => Object.fromEntries(new URL(link).searchParams);

test('the link and both snippets ask her questions, with no answers and no other modes', async (t) => {
  const teach = await openTeach(site, t);
  const { page } = teach;
  await teach.fill('piles', '9, 20-22');
  await page.select('#moves', 'list');
  await page.click('#misere');
  await teach.fill('players', '小红, <Bo>');
  await page.click('#offer summary');
  await teach.assertAccessible();
  const [link, script, iframe] = await teach.texts('#offer pre');
  assert.equal(await teach.link(), link);
  assert.deepEqual(parametersOf(link), {
    ...{ mode: 'quiz', positions: '9, 20-22', players: '小红, <Bo>' },
    ...{ moves: '1 3-4', misere: 'true', reveal: 'end' },
  });
  await page.click('#hide');
  assert.equal(parametersOf(await teach.link()).reveal, undefined);

  for (const opened of [
    () => open(t, link),
    () => host(t, `<meta charset="utf-8">${script}`),
    async () => (await host(t, `<meta charset="utf-8">${iframe}`)).framed(),
  ]) {
    const learner = await opened();
    assert.match(await learner.status(), /9 stones, 小红 to move/);
    assert.equal(await learner.attribute('reveal'), 'end');
    assert.equal(await learner.attribute('answers'), null);
    assert.equal(await learner.text('[part~=modes], select'), null);
  }
});

test('an exercise takes her rules where it can, opens in an iframe, and prints', async (t) => {
  const teach = await openTeach(site, t, '?moves=cubes&misere=true');
  const { page } = teach;
  await page.click('[name=kind][value=program]');
  assert.equal((await teach.texts('#exercise option')).length, 6);
  await page.select('#exercise', 'nim');
  assert.equal(await page.$('#moves'), null);
  assert.deepEqual(parametersOf(await teach.link()), { exercise: 'nim' });
  await page.select('#exercise', 'square-move');
  assert.deepEqual(parametersOf(await teach.link()), {
    exercise: 'square-move',
    moves: 'cubes',
    misere: 'true',
  });
  assert.match(await teach.onPaper(), /1, 8, 27.*cannot move wins.*winningMove/s);
  await teach.assertAccessible();

  const [iframe] = await teach.texts('#iframe');
  const frame = await (await (await host(t, iframe)).page.$('iframe')).contentFrame();
  const statement = await frame.waitForSelector('#statement');
  assert.match(await statement.evaluate((node) => node.textContent), /1, 8, 27/);
  await frame.$eval('[name=language][value=javascript]', (radio) => radio.click());
  await frame.$eval('#check', (button) => button.click());
  await frame.waitForSelector('#result:not([data-state=idle], [data-state=busy])');
});

for (const viewport of [DESKTOP, PHONE])
  test(`bad input is named by its field, has no link and moves no button, at ${viewport.width} px`, async (t) => {
    const teach = await openTeach(site, t, '?moves=cubes', { viewport });
    const places = () =>
      teach.page.$$eval('#copy-link, #print', (all) =>
        all.map((node) => [node.offsetLeft, node.offsetTop]),
      );
    const before = await places();
    for (const [name, text, cause] of [
      ['piles', '7 x', /"x" is not a number/],
      ['piles', '', /The list is empty/],
      ['piles', '1-900', /900 numbers, and the limit is 200/],
      ['piles', '2e9', /2,000,000,000 is past the limit .*Cubes/],
      ['piles', '7,100,200', /ambiguous/],
      ['players', 'Cy', /"Cy" is not two names/],
    ]) {
      const good = await teach.value(name);
      await teach.fill(name, text);
      assert.match(`${await teach.texts(`#${name}-note`)}`, cause);
      assert.doesNotMatch(`${await teach.texts('#offer pre')}${await teach.link()}`, /positions/);
      assert.deepEqual(await places(), before, text);
      if (name === 'players') await teach.assertAccessible();
      await teach.fill(name, good);
      assert.match(await teach.link(), /positions/);
    }
  });

test('a bad address is named, and a choice puts it right', async (t) => {
  const teach = await openTeach(site, t, '?kind=program&exercise=constructor');
  assert.match(`${await teach.texts('#set [role=alert]')}`, /"constructor" is not one of/);
  assert.equal(await teach.link(), '');
  await teach.page.select('#exercise', 'divisors');
  assert.match(await teach.link(), /exercise=divisors/);
  assert.equal(await teach.value('exercise'), 'divisors');
});

test('her work survives a reload, refused text too, and each tab and bookmark has its own', async (t) => {
  const first = await openTeach(site, t);
  await first.fill('piles', '3 4 &x');
  await first.fill('players', 'Ann,');
  const second = await openTeach(site, t);
  assert.equal(await second.value('piles'), '3 4 &x');
  await second.fill('piles', '5');
  await first.reload();
  assert.deepEqual([await first.value('piles'), await first.value('players')], ['3 4 &x', 'Ann,']);
  await first.page.evaluate('localStorage.clear()');
  await second.reload();
  assert.equal(await second.value('piles'), '5');
});

test('paper has only the present worksheet, with every question, though she has tried them', async (t) => {
  const teach = await openTeach(site, t, '?piles=7+25+1e9&hide=false');
  const tried = await open(t, (await teach.link()).replace('+1e9', ''));
  await tried.click('No, she loses');
  await teach.page.bringToFront();
  await teach.page.evaluate('window.print = () => { window.isPrinting = true }');
  await teach.page.click('#print');
  assert.equal(await teach.page.evaluate('window.isPrinting'), true);
  assert.match(await teach.onPaper(), /7 stones.*25 stones.*1,000,000,000 stones/s);

  await teach.fill('piles', '7 25');
  const paper = await teach.onPaper();
  assert.match(paper, /^For each pile.*Name.*1, 4, 9.*7 stones.*25 stones/s);
  assert.doesNotMatch(paper, /000|Score|✓|Mark it/);
  await teach.fill('piles', '7 x');
  assert.match(await teach.onPaper(), /^There is nothing to print yet[^7]*$/);
});
