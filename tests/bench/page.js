// Prints what pages of figures cost Chromium's main thread, beside as many of a peer's viewers.
// Usage: node tests/bench/page.js [folder of a built site] [--rows PATTERN] [--rounds COUNT]
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { fromRoot } from '../../src/build/paths.js';
import { isFirefox, launch } from '../support/browser.js';
import { serve } from '../support/server.js';
import { costOf, inFreshPage, longestTaskOf } from './page-cost.js';
import { figures, PEER_FILES, viewers } from './page-subjects.js';

/** There and back, since a key pressed at the end of the table or the game would cost nothing. */
const KEYS = ['ArrowRight', 'ArrowLeft', 'ArrowRight'].flatMap((key) => Array(8).fill(key));
/** As when a key is held down, with time for each press to be drawn. */
const KEY_GAP_MS = 40;

function publish(subject, count) {
  const path = `/${count}-${subject.name}.html`;
  server.pages.set(path, { body: subject.html(count) });
  return server.url + path;
}

const loading = (subject, count) => async (page) => {
  const cost = await costOf(page, () => page.goto(publish(subject, count)));
  assert.equal(await page.evaluate(subject.countDrawn), count);
  return cost;
};

const pressing = (subject) => async (page) => {
  await loading(subject, 1)(page);
  await costOf(page, () => page.focus(subject.keyTarget));
  const before = await page.evaluate(subject.shown);
  const cost = await costOf(page, async () => {
    for (const key of KEYS) {
      await page.keyboard.press(key);
      await sleep(KEY_GAP_MS);
    }
  });
  assert.notEqual(await page.evaluate(subject.shown), before, 'the keys changed nothing');
  return Object.fromEntries(
    Object.entries(cost).map(([name, total]) => [name, total / KEYS.length]),
  );
};

async function loadLesson(page) {
  assert.ok((await page.goto(`${server.url}/recursion.html`)).ok(), 'the site has no such lesson');
}

/** Each row has our side, and then the peer's if there is one. */
const ROWS = {
  'Load 1 figure': [loading(figures, 1), loading(viewers, 1)],
  'Load 10 figures': [loading(figures, 10), loading(viewers, 10)],
  'Load 100 figures': [loading(figures, 100), loading(viewers, 100)],
  'An arrow key': [pressing(figures), pressing(viewers)],
  'Load the lesson on recursion': [(page) => costOf(page, () => loadLesson(page))],
  "That lesson's longest task, slowed fourfold": [
    (page) => longestTaskOf(page, 4, () => loadLesson(page)),
  ],
};

/** The best round of each side. They take turns, so that a busy moment slows them all. */
async function race(sides, rounds) {
  const best = [];
  for (let round = 0; round < rounds; round++)
    for (const [at, side] of sides.entries()) {
      const cost = await inFreshPage(browser, side);
      if (!best[at] || cost.ms < best[at].ms) best[at] = cost;
    }
  return best;
}

const rounded = (number) =>
  number?.toLocaleString('en-US', { maximumFractionDigits: number < 10 ? 1 : 0 }) ?? '';
const cells = ({ ms, layouts, styles } = {}) => [ms, layouts, styles].map(rounded);
const row = (...texts) => console.log(`| ${texts.join(' | ')} |`);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rows: { type: 'string', default: '' }, rounds: { type: 'string', default: '5' } },
});
const [site = fromRoot('dist/site')] = positionals;
const chosen = Object.entries(ROWS).filter(([what]) => new RegExp(values.rows, 'i').test(what));
assert.ok(!isFirefox, 'only Chromium gives these measures');
assert.ok(existsSync(join(site, 'stone-game.js')), `${site} is not a built site`);
assert.ok(chosen.length, `--rows matches none of: ${Object.keys(ROWS).join('; ')}`);
assert.ok(/^[1-9]\d*$/.test(values.rounds), '--rounds must be a whole number, 1 or more');

const [browser, server] = await Promise.all([launch(), serve(site)]);
try {
  for (const [path, body] of Object.entries(PEER_FILES)) server.pages.set(path, { body });
  const columns = ['ms', 'Layouts', 'Style passes'];
  console.log(`\n${await browser.version()}, best of ${values.rounds}\n`);
  row('Main thread', ...columns, 'Peer, ms', ...columns.slice(1), 'Ratio');
  console.log(`${'|---'.repeat(8)}|`);
  for (const [what, sides] of chosen) {
    const [ours, peer] = await race(sides, Number(values.rounds));
    row(what, ...cells(ours), ...cells(peer), peer ? `${(ours.ms / peer.ms).toFixed(2)}×` : '');
  }
} finally {
  server.close();
  await browser.close();
}
