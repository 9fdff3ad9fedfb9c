// A quiz of set positions: its summary, its link to hand in, its events and its worksheet.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { isFirefox } from '../support/browser.js';
import { SCRIPT, useSite } from '../support/figure.js';

const { open, host, publish } = useSite();
const HOMEWORK = '<stone-game mode="quiz" positions="7 8 25"></stone-game>';
const ANSWERS = [
  { position: 7, winning: false, move: null, correct: true },
  { position: 8, winning: true, move: 4, correct: false },
  { position: 25, winning: true, move: 25, correct: true },
];
const RESULT = { correct: 2, total: 3, answers: ANSWERS };

const linkOf = (figure) => figure.inside((root) => root.querySelector('a.result').href);

async function answerAll(figure) {
  for (const label of ['No, she loses', 'Yes: take 4', 'Yes: take 25']) await figure.click(label);
}

async function assertSummary(figure) {
  assert.equal(await figure.status(), 'Finished: 2 of 3 right.');
  const rows = await figure.inside((root) =>
    [...root.querySelector('.results').rows].map((row) =>
      [...row.cells].map((cell) => cell.textContent),
    ),
  );
  assert.deepEqual(rows.slice(1), [
    ['7', '✓ loses', 'loses'],
    ['8', '✗ take 4', 'take 1'],
    ['25', '✓ take 25', 'take 25'],
  ]);
}

test("it ends with a summary, an event, and a link that restores the answers on the author's page", async (t) => {
  const other = '<stone-game mode="quiz" positions="7 8 25" misere></stone-game>';
  const figure = await open(t, `${publish(SCRIPT + HOMEWORK + other)}?week=3#homework`);
  const finishes = await figure.listen('finish');
  await answerAll(figure);
  await assertSummary(figure);
  assert.deepEqual(await finishes(), [RESULT]);

  await figure.page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await figure.click('Hand in');
  await figure.click('Copy a link to hand in');
  const link = await figure.page.evaluate('copied');
  assert.equal(link, await linkOf(figure));
  assert.doesNotMatch(await figure.text('a.result'), /positions=/);
  assert.match(link, /\?week=3&.*#homework$/);
  await figure.visit(link);
  await assertSummary(figure);
  assert.deepEqual(
    await figure.page.$$eval('stone-game', (all) => all.map((quiz) => quiz.answers)),
    [['L', 4, 25], null],
  );
  await figure.click('Try again');
  assert.match(await figure.status(), /^7 stones/);
  assert.match(await figure.text('.figure'), /square number.*Question 1 of 3/);
  await figure.click('Bring my answers back');
  await assertSummary(figure);
});

test('embed.html passes the events to its host, and its own link restores the answers', async (t) => {
  const listener =
    '<script>heard = []; onmessage = ({ data }) => data.detail && heard.push(data)</script>';
  const frame =
    '<iframe src="/embed.html?mode=quiz&amp;positions=7+8+25" width="900" height="500"></iframe>';
  const course = await host(t, listener + frame);
  const figure = await course.framed();
  await answerAll(figure);
  await course.page.waitForFunction(() => heard.at(-1)?.type === 'stone-game-finish');
  const heard = await course.page.evaluate('heard');
  const details = (name) =>
    heard.filter(({ type }) => type === `stone-game-${name}`).map(({ detail }) => detail);
  assert.deepEqual([details('answer'), details('finish')], [ANSWERS, [RESULT]]);
  assert.deepEqual(details('change').at(-1).attributes, { answers: 'L 4 25' });
  await figure.click('Hand in');
  await course.visit(await linkOf(figure));
  await assertSummary(course);
});

test('answers survive a reload, in a tag and in a frame, and a second tab keeps up', async (t) => {
  const frame =
    '<iframe src="/embed.html?mode=quiz&amp;positions=8+7" width="900" height="500"></iframe>';
  const course = await host(t, SCRIPT + HOMEWORK + frame);
  await (await course.framed()).click('Yes: take 1');
  await course.click('No, she loses');
  await course.visit(`${course.page.url()}?utm_source=mail`);
  assert.equal(await course.attribute('answers'), 'L');
  await (await course.framed()).until(/7 stones, Alice/);

  const second = await open(t, course.page.url());
  await second.click('Yes: take 1');
  await course.page.bringToFront();
  await course.until(/25 stones, Alice/);
});

test('it works where storage is refused, and says so where there is no address', async (t) => {
  const inner = (SCRIPT + HOMEWORK).replaceAll('"', '&quot;');
  const frame = `<iframe sandbox="allow-scripts" srcdoc="${inner}" width="900" height="600"></iframe>`;
  const figure = await (await host(t, frame)).framed();
  await answerAll(figure);
  await assertSummary(figure);
  assert.match(await figure.text('.score'), /no address to link to.*: L 4 25/);
  assert.match(await figure.text('.unsaved'), /not saving your answers/);
});

test('a result from the Quiz tab of a full figure opens, and is scrolled to', async (t) => {
  const body = `${SCRIPT}<stone-game></stone-game><div style="height:3000px"></div><stone-game controls="full"></stone-game>`;
  const { page } = await open(t, `${publish(body)}?positions=7+8+25&answers=L+4+25`);
  await page.waitForFunction(() => {
    const [, full] = document.querySelectorAll('stone-game');
    return (
      /2 of 3/.test(full.shadowRoot.textContent) &&
      full.getBoundingClientRect().top < innerHeight / 2
    );
  });
  assert.equal(await page.$eval('stone-game', (first) => first.mode), 'explore');
});

test('the help shows the move that matters', async (t) => {
  const figure = await host(t, SCRIPT + HOMEWORK);
  for (const n of [49, 54, 79, 1444, 4624]) {
    await figure.set({ positions: null, n });
    assert.ok(await figure.text('[part~=marks] .losing'), `${n}`);
  }
});

test('a press on a cell gives no answer, and a move that is refused says why', async (t) => {
  const figure = await host(t, `${SCRIPT}<stone-game mode="quiz" n="8"></stone-game>`);
  await figure.clickCell(7);
  await figure.keys('3', 'Enter');
  assert.equal(await figure.attribute('answers'), null);
  assert.match(await figure.text('[role=alert]'), /do not allow taking 3/);
  assert.doesNotMatch(await figure.text('.figure'), /Score|−/);
});

test('the last reason is in sight, and nothing to press takes the place of the answers', async (t) => {
  const tag = `<stone-game mode="quiz" positions="0-29" answers="${'L '.repeat(29)}"></stone-game>`;
  for (const width of [340, 680, 1100]) {
    const figure = await host(t, `${SCRIPT}<div style="width:${width}px">${tag}</div>`);
    const { x, y } = await (await figure.control('Yes: take 25')).boundingBox();
    await figure.click('Yes: take 25');
    assert.match(await figure.status(), /^Finished/);
    const seen = await figure.inside(
      (root, point) => {
        const [reason, table] = ['[part~=feedback]', 'table'].map((selector) =>
          root.querySelector(selector).getBoundingClientRect(),
        );
        return {
          isInSight: reason.bottom <= Math.min(table.top, innerHeight),
          under: root.elementFromPoint(...point).closest('button, a')?.textContent ?? null,
        };
      },
      [x + 10, y + 10],
    );
    assert.deepEqual(seen, { isInSight: true, under: null }, `${width}`);
    await figure.page.evaluate('localStorage.clear()');
  }
});

test('a quiz that hides its score, or has no controls, can still be taken again', async (t) => {
  for (const bare of ['positions="7" hide="score"', 'n="7" limit="7" controls="none"']) {
    const figure = await host(t, `${SCRIPT}<stone-game mode="quiz" ${bare}></stone-game>`);
    for (const label of ['No, she loses', 'Try again']) await figure.click(label);
    assert.match(await figure.status(), /^7 stones/);
    await figure.click('Bring my answers back');
    assert.equal(await figure.attribute('answers'), 'L');
  }
});

function assertWorksheet(markup) {
  for (const n of [7, 8, 25])
    assert.match(markup, new RegExp(`${n} stones: .*loses.*wins by taking _+`));
  for (const outcome of ['winning', 'losing'])
    assert.equal(markup.includes(PALETTES.light[outcome]), false, outcome);
  assert.doesNotMatch(markup, /Alice (wins|loses)/);
}

test('unanswered, its picture is a worksheet that gives nothing away', async (t) => {
  assertWorksheet(await (await host(t, SCRIPT + HOMEWORK)).svg());
});

test('and so is its print', { skip: isFirefox && 'Firefox cannot emulate print' }, async (t) => {
  const { markup, buttons } = await (await host(t, SCRIPT + HOMEWORK)).printed();
  assertWorksheet(markup);
  assert.equal(buttons, 0);
});

test('it passes axe from the first question to the results', async (t) => {
  for (const theme of ['light', 'dark']) {
    const figure = await open(t, `/?mode=quiz&positions=144+8&theme=${theme}`);
    for (const answers of [null, 'L', 'L 1']) {
      await figure.set({ answers });
      await figure.assertAccessible(`${theme} ${answers}`);
    }
  }
});

test('marked at the end, it gives nothing away, and then gives a link with her name', async (t) => {
  const figure = await open(t, '/?mode=quiz&positions=7+8+25&reveal=end');
  for (const label of ['No, she loses', 'Yes: take 1', 'Yes: take 25', '8 stones: take 1.']) {
    await figure.click(label);
    const caption = await figure.inside(({ host }) => host.caption);
    assert.doesNotMatch(caption + (await figure.text('.figure')), /right|score|leaves \d|[✓✗]/i);
    assert.equal(await figure.text('.cell'), null);
    assertWorksheet(await figure.svg());
  }
  assert.equal(await figure.text('.choices [aria-pressed=true]'), 'Yes: take 1');
  await figure.click('Yes: take 4');
  await figure.visit();
  await figure.assertAccessible();
  await figure.click('Finish');
  await figure.enter('Your name', 'Lew <i>李</i> 1');
  await figure.assertAccessible();
  const link = await linkOf(figure);
  await figure.page.evaluate('localStorage.clear()');
  await figure.visit(link);
  await assertSummary(figure);
  assert.equal(await figure.text('.owner'), 'Answers by Lew <i>李</i> 1');
  await figure.assertAccessible();
  await figure.click('Take this quiz myself');
  assert.equal(await figure.query(), '?mode=quiz&positions=7+8+25&reveal=end');
});

test('an older tab, reloaded, has the quiz that she finished in another', async (t) => {
  const address = '/embed.html?mode=quiz&positions=7+8+25';
  const older = await open(t, address);
  await older.click('No, she loses');
  const newer = await open(t, address);
  for (const label of ['Yes: take 4', 'Yes: take 25']) await newer.click(label);
  await older.page.bringToFront();
  await older.until(/Finished/);
  await older.visit();
  await assertSummary(older);
});

test('pages that differ only in their query have their own answers', async (t) => {
  const embedded = '/embed.html?mode=quiz&positions=7+8+25&';
  for (const page of [`${publish(SCRIPT + HOMEWORK)}?`, embedded]) {
    const figure = await open(t, `${page}week=1`);
    for (const label of ['No, she loses', 'Yes: take 4']) await figure.click(label);
    assert.match(await figure.query(), /week=1/);
    for (const [query, answers] of [
      ['week=2', null],
      ['week=1&reveal=end', null],
      ['fbclid=x&week=1', 'L 4'],
    ]) {
      await figure.visit(page + query);
      assert.equal(await figure.attribute('answers'), answers, page + query);
    }
  }
});

test('a worked example keeps its own answers', async (t) => {
  const example = '<stone-game mode="quiz" positions="7 8 25" answers="1"></stone-game>';
  const figure = await host(t, SCRIPT + HOMEWORK + example);
  await answerAll(figure);
  await figure.visit();
  assert.deepEqual(
    await figure.page.$$eval('stone-game', (all) => all.map((quiz) => quiz.answers)),
    [['L', 4, 25], [1]],
  );
});

/** The size in points of each question on the figure's paper, in a frame. */
const printedSizes = (root) => {
  dispatchEvent(new Event('beforeprint'));
  const svg = root.querySelector('.paper svg');
  const { width, height } = svg.viewBox.baseVal;
  const scale = Math.min(1, innerWidth / width, (0.98 * innerHeight) / height);
  return [...svg.querySelectorAll('text')]
    .filter((text) => text.textContent.includes('☐'))
    .map((text) => 0.75 * scale * text.getAttribute('font-size'));
};

test('in a frame, its worksheet prints large enough to read, and needs no solving', async (t) => {
  for (const [positions, count] of [
    ['7+8+110', 3],
    ['0-29', 30],
    ['7+1e9', 2],
  ]) {
    const frame = `<iframe src="/embed.html?mode=quiz&amp;positions=${positions}" width="700" height="420"></iframe>`;
    const sizes = await (await (await host(t, frame)).framed()).inside(printedSizes);
    assert.equal(sizes.length, count);
    assert.ok(Math.min(...sizes) >= 8, `${positions}: ${sizes[0]} pt`);
  }
});
