// Drives a figure in WebKit by its public surface, with real clicks and keys.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { serve } from '../support/server.js';
import { eventually, launchWebKit } from './webdriver.js';

/** Runs in the page, before the figure's script. */
function watch() {
  const log = { errors: [], events: [] };
  window.log = log;
  addEventListener('error', ({ message }) => log.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => log.errors.push(String(reason)));
  for (const name of ['move', 'end', 'answer', 'finish'])
    addEventListener(`stone-game-${name}`, ({ detail }) => log.events.push({ name, detail }));
}

/** Runs in the page. WebKitGTK focuses a clicked button; Safari, the nearest focusable around it. */
function focusAsSafariDoes() {
  addEventListener('mousedown', (event) => {
    const path = event.composedPath();
    const button = path.findIndex((node) => node.matches?.('button'));
    if (button < 0 || event.defaultPrevented) return;
    event.preventDefault();
    const around = path.slice(button + 1).find((node) => node.matches?.('[tabindex]'));
    if (around) around.focus({ preventScroll: true });
    else document.activeElement.blur();
  });
}

const PAGE = `<!doctype html><html lang="en"><title>Host</title>
  <script>(${watch})(); (${focusAsSafariDoes})();</script><script src="/stone-game.js"></script>`;

/** Runs in the page: a point of the first node that matches, and has the name if one is given. */
function pointIn(root, selector, name, shares) {
  const nameOf = (node) => (node.ariaLabel ?? node.textContent).trim().replace(/\s+/g, ' ');
  const node = [...root.querySelectorAll(selector)].find((node) => !name || nameOf(node) === name);
  if (!node) throw new Error(`no ${selector} is named ${name}`);
  node.scrollIntoView({ block: 'nearest' });
  const [across, down] = shares ?? [0.5, 0.5];
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + across * width, y: y + down * height };
}

/** Gives a test file WebKit and the site. Any error in a page fails the test that opened it. */
export function useWebKit() {
  let browser;
  let server;
  before(async () => {
    [browser, server] = await Promise.all([launchWebKit(), serve(fromRoot('dist/site'))]);
  });
  afterEach(async () =>
    assert.deepEqual(await browser.evaluate('() => window.log?.errors ?? []'), []),
  );
  after(async () => {
    server?.close();
    await browser?.close();
  });

  /** Runs in the page once the figure is drawn, with its shadow root as the first argument. */
  const inside = (work, ...args) =>
    browser.evaluate(
      `async (...args) => {
        const figure = document.querySelector('stone-game');
        await figure.ready;
        return (${work})(figure.shadowRoot, ...args);
      }`,
      ...args,
    );
  const click = async (selector, name, shares) =>
    browser.click(await eventually(() => inside(pointIn, selector, name, shares)));
  const visit = (path) => browser.goto(server.url + path);

  return {
    inside,
    visit,
    browser: () => browser,
    /** Opens a page of someone else's. */
    async host(body) {
      const path = `/host-${server.pages.size}.html`;
      server.pages.set(path, { body: PAGE + body });
      await visit(path);
    },
    click,
    clickInPage: async (selector) =>
      browser.click(
        await browser.evaluate(`(selector) => (${pointIn})(document, selector)`, selector),
      ),
    clickButton: (name) => click('button', name),
    /** A key acts on what is on screen, so each waits for the drawing. */
    async press(...keys) {
      for (const key of keys) {
        await inside(() => {});
        await browser.press(key);
      }
    },
    /** Waits until the element with a role says something. */
    reads: (role, pattern) =>
      eventually(async () => {
        const textOf = (root, role) => root.querySelector(`[role=${role}]`).textContent.trim();
        assert.match((await inside(textOf, role)).replace(/\s+/g, ' '), pattern);
      }),
    /** Waits until an attribute has a value. */
    has: (name, value) =>
      eventually(async () =>
        assert.equal(await inside((root, name) => root.host.getAttribute(name), name), value),
      ),
    /** Waits until one field of an event's details has had these values. */
    hears: (name, field, values) =>
      eventually(async () => {
        const events = await browser.evaluate('() => log.events');
        const heard = events.filter((event) => event.name === name);
        assert.deepEqual(
          heard.map(({ detail }) => detail[field]),
          values,
        );
      }),
  };
}
