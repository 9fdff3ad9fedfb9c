// What a reader does with a figure in a host's page. It knows only the element's public surface.
import assert from 'node:assert/strict';
import { launch } from '../support/browser.js';

/**
 * Opens an address and calls `use` with the page and the paths requested.
 * An error in the page, or a request to any other host, fails the test.
 */
export async function browse(address, use) {
  const browser = await launch();
  const [requests, errors] = [[], []];
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    // Wide enough that documentation themes show their toggles and search boxes.
    await page.setViewport({ width: 1400, height: 900 });
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      const { protocol, origin, pathname, href } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== new URL(address).origin) {
        errors.push(`Requested ${href}`);
        return request.abort();
      }
      if (protocol !== 'data:' && pathname !== '/favicon.ico') requests.push(pathname);
      return request.continue();
    });
    await page.goto(address);
    await use(page, requests);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}

const settled = (page) => page.$eval('stone-game', (figure) => figure.ready);

/** Waits for a part of the figure. Without `visible`, Puppeteer misses changes in a shadow root. */
async function shown(page, selector) {
  await page.waitForSelector(`stone-game >>> ${selector}`, { visible: true });
  await settled(page);
  return page.$(`stone-game >>> ${selector}`);
}

export const verdict = async (page) =>
  (await shown(page, '[role=status]')).evaluate((node) => node.textContent.trim());

export const attribute = (page, name) =>
  page.$eval('stone-game', (figure, name) => figure.getAttribute(name), name);

/**
 * Runs in the page: the share of a PNG's pixels that are not of its commonest colour. Only the middle
 * of a wide one counts, since a game's stones stand there with blank room on both sides.
 */
async function inkIn(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const width = Math.min(image.width, 3 * image.height);
  const middle = context.getImageData((image.width - width) / 2, 0, width, image.height);
  const pixels = new Uint32Array(middle.data.buffer);
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return 1 - Math.max(...counts.values()) / pixels.length;
}

/** Waits until the grid on screen is more than a blank or a plain fill, and returns it. */
export async function painted(page) {
  const grid = await shown(page, '[part~=grid]');
  for (let tries = 0; tries < 50; tries++) {
    const png = await grid.screenshot({ encoding: 'base64', captureBeyondViewport: false });
    if ((await page.evaluate(inkIn, png)) > 0.1) return grid;
  }
  assert.fail('the grid stays blank');
}

/** Presses keys with the focus on the grid. */
export async function pressOnGrid(page, ...keys) {
  await (await painted(page)).focus();
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

export async function takeFour(page) {
  await painted(page);
  await page.locator('::-p-aria([name="Take 4"][role="button"])').click();
}

/** In a game from 7, takes 4 and checks that the solver answers by taking 1. */
export async function assertPlays(page) {
  await page.evaluate(() => {
    window.takes = [];
    addEventListener('stone-game-move', ({ detail }) => window.takes.push(detail.take));
  });
  await takeFour(page);
  await page.waitForFunction('takes.length === 2');
  assert.deepEqual(await page.evaluate('takes'), [4, 1]);
}

/** Waits until the figure is `dark` or `light`, going by the colour of its text. */
export async function becomes(page, theme) {
  const shows = (status, theme) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.fillStyle = getComputedStyle(status).color;
    context.fillRect(0, 0, 1, 1);
    const [, green] = context.getImageData(0, 0, 1, 1).data;
    return theme === (green > 128 ? 'dark' : 'light');
  };
  await page.waitForFunction(shows, {}, await shown(page, '[role=status]'), theme);
}

/** Checks that the figure turns dark and light again with the site's own toggle. */
export async function assertFollowsToggle(page, toggle) {
  await becomes(page, 'light');
  for (const theme of ['dark', 'light']) {
    await page.click(toggle);
    await becomes(page, theme);
  }
}
