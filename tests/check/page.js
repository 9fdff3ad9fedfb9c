// The Practice page in a real browser, as a learner would work it.
import { after } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { LONGEST_WAIT_MS, launch } from '../support/browser.js';
import { serve } from '../support/server.js';

export const SITE = fromRoot('dist/site');
export const server = await serve(SITE);
export const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

let context;

/** With storage of its own, in place of the page that was opened last. */
export async function open(address = `${server.url}/practice.html`, viewport = {}) {
  await context?.close();
  context = await browser.createBrowserContext();
  return openBeside(context, address, viewport);
}

export const started = (page) => page.waitForSelector('#result[data-state]');

/** A tab that shares the storage of the others in `context`. */
export async function openBeside(context, address = `${server.url}/practice.html`, viewport = {}) {
  const page = await context.newPage();
  page.setDefaultTimeout(LONGEST_WAIT_MS);
  await page.setViewport({ width: 1280, height: 720, ...viewport });
  await page.goto(address);
  await started(page);
  return page;
}

export const openAt = (query, viewport) => open(`${server.url}/practice.html${query}`, viewport);

export async function reload(page) {
  await page.reload();
  await started(page);
}

export async function translate(page, lang) {
  await Promise.all([page.waitForNavigation(), page.select('nav select', lang)]);
  await started(page);
}

export const chooseExercise = (page, name) => page.click(`#exercises [href*="exercise=${name}&"]`);

export const choose = (page, language) => page.click(`input[value=${language}]`);

export async function openIn(language, ...rest) {
  const page = await open(...rest);
  await choose(page, language);
  return page;
}

export const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);
export const draft = (page) =>
  page.$$eval('.cm-line', (lines) => lines.map((line) => line.textContent).join('\n'));

export async function chord(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

/** A script's focus leaves the cursor at the start, until the editor has put it back. */
export async function typeAtEnd(page, text) {
  await page.focus('.cm-content');
  await chord(page, 'End');
  await page.keyboard.type(text);
}

export async function paste(page, source) {
  await page.focus('.cm-content');
  await chord(page, 'a');
  await page.keyboard.press('Backspace');
  await page.$eval(
    '.cm-content',
    (content, text) => {
      // Firefox empties the clipboard of a synthetic ClipboardEvent.
      const event = new Event('paste', { bubbles: true, cancelable: true });
      content.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
    },
    source,
  );
}

export async function result(page) {
  const panel = await page.waitForSelector('#result:not([data-state=busy])');
  return panel.evaluate((node) => ({ state: node.dataset.state, text: node.textContent.trim() }));
}

export async function check(page, source) {
  if (source !== undefined) await paste(page, source);
  await page.click('#check');
  return result(page);
}

export async function typeInput(page, text) {
  await page.focus('#input');
  await chord(page, 'a');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
}

/** Presses Run, or another button that takes the input. */
export async function run(page, text, button = '#run') {
  await typeInput(page, text);
  await page.click(button);
  return result(page);
}
