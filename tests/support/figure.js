// Drives a <stone-game> as a reader would: by what is on screen, with real input.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import axe from 'axe-core';
import { fromRoot } from '../../src/build/paths.js';
import { MODES as DESCRIBED } from '../../src/figure/modes/index.js';
import { launch } from './browser.js';
import { serve } from './server.js';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };
export const SCRIPT = '<script src="/stone-game.js"></script>';
export const MODES = Object.keys(DESCRIBED);

class Driver {
  /** @param frame The one that holds the figure. */
  constructor(page, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
  }

  /** Goes to an address, or with none reloads. */
  async visit(address) {
    const { page } = this;
    const options = { timeout: 120_000 };
    await page.evaluate('window.isLeaving = true');
    await (address ? page.goto(new URL(address, page.url()).href, options) : page.reload(options));
    // After a reload or Back, Firefox may report the next navigation as done when it has only begun.
    await page.waitForFunction(
      () => !window.isLeaving && document.readyState === 'complete',
      options,
    );
    await page.mouse.move(0, 0);
    await this.settled();
  }

  /** On a busy machine even a small table comes in a later task, so every action waits for this. */
  settled() {
    return this.frame.evaluate(() => document.querySelector('stone-game')?.ready);
  }

  /** The same figure, for a reader who does not wait for its work to end. */
  get impatient() {
    return Object.assign(new Driver(this.page, this.frame), { settled: async () => {} });
  }

  /** The figure in the page's iframe. */
  async framed() {
    const frame = await (await this.page.$('iframe')).contentFrame();
    await frame.waitForFunction(() => document.querySelector('stone-game')?.shadowRoot);
    return new Driver(this.page, frame);
  }

  /** Runs in the page once the figure is drawn, with its shadow root as the first argument. */
  inside(work, ...args) {
    return this.frame.evaluate(`(async (figure) => {
      await figure.ready;
      return (${work})(figure.shadowRoot, ...${JSON.stringify(args)});
    })(document.querySelector('stone-game'))`);
  }

  text(selector) {
    return this.inside(
      (root, selector) =>
        root.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim() ?? null,
      selector,
    );
  }

  status() {
    return this.text('[role=status]');
  }

  alert() {
    return this.text('[role=alert]');
  }

  attribute(name) {
    return this.inside(({ host }, name) => host.getAttribute(name), name);
  }

  set(properties) {
    return this.frame.evaluate(
      (properties) => Object.assign(document.querySelector('stone-game'), properties).ready,
      properties,
    );
  }

  /** Puts a new figure in this one's place, which is far quicker than opening a page. */
  async replace(attributes) {
    await this.page.mouse.move(0, 0);
    await this.frame.evaluate((attributes) => {
      const figure = document.createElement('stone-game');
      for (const [name, text] of Object.entries(attributes)) figure.setAttribute(name, text);
      document.querySelector('stone-game').replaceWith(figure);
      scrollTo(0, 0);
      return figure.ready;
    }, attributes);
    await this.nextFrames();
  }

  /** Starts noting events. Resolves to a function that gives their details so far. */
  async listen(...names) {
    await this.frame.evaluate((names) => {
      window.details = [];
      for (const name of names)
        document.addEventListener(`stone-game-${name}`, ({ detail }) => details.push(detail));
    }, names);
    return () => this.frame.evaluate('details');
  }

  svg() {
    return this.inside(({ host }) => host.toSvg());
  }

  async query() {
    await this.settled();
    return this.frame.evaluate(() => location.search);
  }

  /** Waits, unlike `status`, for no drawing to finish. */
  until(pattern, timeout = 30_000) {
    const shows = (source) =>
      new RegExp(source).test(
        document.querySelector('stone-game')?.shadowRoot?.textContent.replace(/\s+/g, ' '),
      );
    return this.frame.waitForFunction(shows, { polling: 30, timeout }, pattern.source);
  }

  /** The control whose label is some text, or else starts with it. */
  async control(label) {
    await this.settled();
    const handle = await this.frame.evaluateHandle((label) => {
      const all = [
        ...document
          .querySelector('stone-game')
          .shadowRoot.querySelectorAll('button, label, summary u, summary, [type=range]'),
      ];
      const textOf = (node) =>
        node.getAttribute('aria-label') ??
        (node.querySelector('.either > :not([hidden])') ?? node).textContent.trim();
      const found =
        all.find((node) => textOf(node) === label) ??
        all.find((node) => textOf(node).split(/\s+/).join(' ').startsWith(`${label} `));
      return found?.control ?? found;
    }, label);
    assert.ok(handle.asElement(), `no control is labelled "${label}"`);
    return handle;
  }

  /** That control, once the menu that holds it is open and any other is closed. */
  async reach(label) {
    const control = await this.control(label);
    for (const selector of ['details[open]', 'details:not([open])']) {
      const summary = await control.evaluateHandle((node, selector) => {
        const isInTheWay = (menu) => !node.closest('summary') && menu.contains(node) !== menu.open;
        return [...node.getRootNode().querySelectorAll(selector)].find(isInTheWay)?.children[0];
      }, selector);
      await summary.asElement()?.click();
    }
    return control;
  }

  async click(label) {
    await (await this.reach(label)).click();
  }

  /** Reaches a control, or the grid, with the Tab key alone. */
  async tabTo(label) {
    await this.settled();
    const target =
      label === 'grid'
        ? await this.frame.evaluateHandle(() =>
            document.querySelector('stone-game').shadowRoot.querySelector('[part~=grid]'),
          )
        : await this.control(label);
    const whereabouts = (node) => {
      const focused = node.getRootNode().activeElement;
      if (focused === (node.closest('summary') ?? node)) return 'here';
      return focused && focused.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING
        ? 'behind'
        : 'ahead';
    };
    for (let presses = 0; presses < 60; presses++) {
      const where = await target.evaluate(whereabouts);
      if (where === 'here') return;
      if (where === 'behind') await this.page.keyboard.down('Shift');
      await this.page.keyboard.press('Tab');
      if (where === 'behind') await this.page.keyboard.up('Shift');
    }
    assert.fail(`Tab never reaches "${label}"`);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.settled();
      await this.page.keyboard.press(key);
    }
  }

  /** In one task, since a busy machine could make real keys look like separate moves. */
  typeAtOnce(keys) {
    return this.inside((root, keys) => {
      for (const key of keys)
        root.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }, keys);
  }

  async pressByKey(label) {
    await this.tabTo(label);
    await this.keys(' ');
  }

  async enter(label, text) {
    await (await this.reach(label)).evaluate((input) => {
      input.focus();
      input.select();
    });
    await this.page.keyboard.type(text);
    await this.keys('Enter');
  }

  async choose(label, value) {
    await (await this.reach(label)).select(value);
    await this.settled();
  }

  /** A point in a numbered cell, `down` its side, found from the picture of the view. */
  pointIn(position, down = 0.5) {
    return this.inside(
      (root, position, down) => {
        const svg = new DOMParser().parseFromString(root.host.toSvg(), 'image/svg+xml');
        const cell = [...svg.querySelector('svg svg').querySelectorAll('rect')].find((rect) => {
          const [first, second] = [
            rect.nextElementSibling,
            rect.nextElementSibling?.nextElementSibling,
          ];
          // What the code's array holds comes before a cell's number.
          return (
            (/^(true|false)$/i.test(first?.textContent) ? second : first)?.textContent ===
            String(position)
          );
        });
        const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) =>
          Number(cell.getAttribute(name)),
        );
        const canvas = root.querySelector('[part~=grid] canvas');
        canvas.parentElement.parentElement.scrollIntoView({ block: 'nearest' });
        const box = canvas.getBoundingClientRect();
        const scale = box.width / canvas.clientWidth;
        const [inX, inY] = [x + width / 2, y + down * height];
        const at = [inX, inY].map((length) => (length * canvas.width) / canvas.clientWidth);
        const color = canvas
          .getContext('2d')
          .getImageData(...at, 1, 1)
          .data.slice(0, 3);
        return {
          x: box.left + inX * scale,
          y: box.top + inY * scale,
          color: `#${[...color].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`,
        };
      },
      position,
      down,
    );
  }

  async clickCell(position) {
    const { x, y } = await this.pointIn(position);
    await this.page.mouse.click(x, y);
  }

  async colorOf(position) {
    return (await this.pointIn(position, 0.2)).color;
  }

  /** The texts on the part of the grid that is in view. */
  labels() {
    return this.inside((root) => {
      const svg = new DOMParser().parseFromString(root.host.toSvg(), 'image/svg+xml');
      return [...svg.querySelector('svg svg').querySelectorAll('text')].map(
        (text) => text.textContent,
      );
    });
  }

  /** What the page's Share dialog offers. It is left open. */
  async shared() {
    // While a menu is open, a press outside it only closes it.
    await (await this.page.$('stone-game >>> details[open] > summary'))?.click();
    await this.page.click('#open-share');
    const [link, script, iframe, note] = await this.page.$$eval(
      '#share pre, #share-note',
      (nodes) => nodes.map((node) => node.textContent),
    );
    return { link, script, iframe, note };
  }

  /** Presses both of the open dialog's download buttons, and gives what they would save. */
  async downloads() {
    await this.page.evaluate(() => {
      const blobs = new Map();
      window.saved = {};
      URL.createObjectURL = (blob) => `blob:${blobs.set(`blob:${blobs.size + 1}`, blob).size}`;
      HTMLAnchorElement.prototype.click = function () {
        saved[this.download] = blobs.get(this.href);
      };
    });
    for (const kind of ['svg', 'png']) await this.page.click(`#download-${kind}`);
    return this.page.evaluate(async () => {
      while (!saved['stone-game.png']) await new Promise((resolve) => setTimeout(resolve, 20));
      const [blob, image] = [
        saved['stone-game.png'],
        await createImageBitmap(saved['stone-game.png']),
      ];
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      const png = { type: blob.type, width: image.width, colors: new Set(pixels).size };
      return { svg: await saved['stone-game.svg'].text(), png };
    });
  }

  /** What would be on paper. */
  async printed() {
    await this.page.emulateMediaType('print');
    await this.nextFrames();
    const paper = await this.inside((root) => {
      const seen = (selector) =>
        [...root.querySelectorAll(selector)].filter((node) => node.getClientRects().length);
      return {
        markup: seen('.paper, .figure')
          .map((node) => node.innerHTML)
          .join(''),
        texts: seen('text').map((text) => text.textContent),
        buttons: seen('button, input, select').length,
      };
    });
    await this.page.emulateMediaType();
    return paper;
  }

  nextFrames() {
    return this.frame.evaluate(
      () =>
        new Promise((resolve) =>
          requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))),
        ),
    );
  }

  async assertAccessible(what = 'the page') {
    // Text that is still fading in would seem too faint.
    if (await this.frame.$('stone-game'))
      await this.inside((root) => {
        for (const animation of root.getAnimations()) animation.finish();
      });
    if (await this.page.evaluate('!window.axe')) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'] }),
    );
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${what}: ${id}: ${html}`)),
      [],
    );
    const overflow = await this.page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
    assert.equal(overflow, 0, `${what} scrolls sideways`);
  }
}

// Test files that run in one process share these.
let launched;
// Opening a tab costs more than most tests, so those that a test leaves as it found them are kept.
const spareTabs = [];

/**
 * Gives a test file a browser and the site. Any error in a page fails the test that opened it.
 * With PUBLIC_HOST as its `hostName`, and a `folder`, the site is served as a public one might be,
 * though on loopback.
 */
export function useSite({ hostName, folder = '' } = {}) {
  let browser;
  let server;
  const origin = () => server.url.replace('127.0.0.1', hostName ?? '127.0.0.1');
  before(async () => {
    launched ??= launch();
    [browser, server] = await Promise.all([launched, serve(fromRoot('dist/site'), folder)]);
  });
  after(async () => {
    server?.close();
    if (browser?.connected) await browser.close();
  });

  async function open(t, address, { viewport = DESKTOP, prepare } = {}) {
    const isOrdinary = !prepare && !viewport.hasTouch;
    const page = (isOrdinary && spareTabs.pop()) || (await browser.newPage());
    const errors = [];
    const onError = ({ message }) => {
      // Firefox alone reports these as errors. security.test.js watches for them in both browsers.
      if (!message.startsWith('Content-Security-Policy')) errors.push(message);
    };
    page.on('pageerror', onError);
    t.after(async () => {
      page.off('pageerror', onError);
      // Homework is kept by its page, and the site's own pages serve many tests.
      await page.evaluate('localStorage.clear()').catch(() => {});
      if (isOrdinary) spareTabs.push(page);
      else await page.close();
      assert.deepEqual(errors, []);
    });
    await page.bringToFront();
    await page.setViewport(viewport);
    await prepare?.(page);
    const figure = new Driver(page);
    await figure.visit(new URL(address, origin()).href);
    return figure;
  }

  /** Serves a page of someone else's, and returns its path. Unless it is `whole`, it gets a head. */
  function publish(body, { headers, extension = 'html', whole = extension !== 'html' } = {}) {
    const path = `/host-${server.pages.size}.${extension}`;
    const opening =
      '<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">';
    server.pages.set(path, {
      body: whole ? body : `${opening}<main><h1>Host</h1>${body}</main>`,
      headers,
    });
    return path;
  }

  return {
    open,
    publish,
    host: (t, body, options) => open(t, publish(body, options), options),
    origin,
  };
}
