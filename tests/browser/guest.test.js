// The ways in which host pages break embedded figures. Real bundlers and generators: tests/hosts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { isFirefox } from '../support/browser.js';
import { MODES, SCRIPT, useSite } from '../support/figure.js';

const { host, origin } = useSite();

test('from another origin, it makes no request and needs no worker or shared memory', async (t) => {
  const cdn = `${origin().replace('127.0.0.1', 'localhost')}/stone-game.js`;
  const figure = await host(
    t,
    `<script>delete window.Worker</script><script src="${cdn}"></script><stone-game n="3687288"></stone-game>`,
  );
  assert.match(await figure.status(), /^Alice loses/);
  const requests = await figure.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  assert.deepEqual(
    requests.filter((name) => !name.endsWith('favicon.ico')),
    [cdn],
  );
});

test('a page that is not UTF-8, has require.js, and loads the script twice', async (t) => {
  const amd =
    "<script>define = Object.assign(() => { throw new Error('UMD'); }, { amd: {} })</script>";
  const figure = await host(t, `${amd}${SCRIPT}${SCRIPT}<stone-game limit="999"></stone-game>`, {
    headers: { 'content-type': 'text/html; charset=windows-1252' },
  });
  assert.match(await figure.text('.scroll'), /^↕ Scroll/);
  assert.equal(await figure.page.evaluate(() => StoneGame.winnerSquareGame(7)), false);
});

test('removal leaves no observer, listener, timer or solve, and reinsertion carries on', async (t) => {
  const spies = `<script>
    observers = new Set(); listeners = []; ticks = 0;
    const spy = (owner, name, note) => { const real = owner[name]; owner[name] = function (...args) { note(this ?? window, ...args); return real.apply(this, args); }; };
    for (const { prototype } of [ResizeObserver, MutationObserver]) {
      spy(prototype, 'observe', (observer) => observers.add(observer));
      spy(prototype, 'disconnect', (observer) => observers.delete(observer));
    }
    spy(EventTarget.prototype, 'addEventListener', (target, type, listener, options) =>
      ([window, document].includes(target) || target instanceof MediaQueryList) && listeners.push(options?.signal));
    spy(MessagePort.prototype, 'postMessage', () => ticks++);
    for (const type of ['change', 'move']) document.body.addEventListener('stone-game-' + type, () => ticks++);
  </script>`;
  const { page } = await host(t, spies + SCRIPT);
  const result = await page.evaluate(async () => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    listeners.length = 0;
    const figures = [{ mode: 'steps', controls: 'full' }, { mode: 'play', n: 7 }, { n: 1e8 }].map(
      (properties) =>
        document.body.appendChild(Object.assign(document.createElement('stone-game'), properties)),
    );
    await Promise.all([figures[0].ready, figures[1].ready, figures[2].updateComplete]);
    const press = (figure, text) =>
      [...figure.shadowRoot.querySelectorAll('button')]
        .find((button) => button.textContent.startsWith(text))
        .click();
    press(figures[0], 'Autoplay');
    press(figures[1], 'Take 1');
    for (const figure of figures) figure.remove();
    await pause(100);
    const ticksBefore = ticks;
    await pause(1400);
    const leaks = {
      observers: observers.size,
      listeners: listeners.filter((signal) => !signal?.aborted).length,
      ticks: ticks - ticksBefore,
    };
    const step = figures[0].step;
    document.body.append(...figures);
    await new Promise((resolve) => figures[1].addEventListener('stone-game-move', resolve));
    await Promise.all(figures.map((figure) => figure.ready));
    return {
      leaks,
      step,
      statuses: figures.map((figure) =>
        figure.shadowRoot.querySelector('[role=status]').textContent.slice(0, 10),
      ),
    };
  });
  assert.deepEqual(result, {
    leaks: { observers: 0, listeners: 0, ticks: 0 },
    step: 1,
    statuses: ['Alice wins', 'Alice (you', 'Alice wins'],
  });
});

test('it draws when it is shown, and clicks land right under a transform', async (t) => {
  const slide =
    '<section hidden style="width:900px;transform:scale(0.6);transform-origin:0 0"><stone-game></stone-game></section>';
  const figure = await host(t, SCRIPT + slide);
  assert.equal(await figure.inside(({ host }) => host.toSvg()), null);
  await figure.page.$eval('section', (section) => section.removeAttribute('hidden'));
  await figure.page.waitForFunction(() => document.querySelector('stone-game').toSvg());
  // The figure hears of its new size in one frame, and paints in the next.
  await figure.nextFrames();
  assert.equal(await figure.colorOf(17), PALETTES.light.losing);
  await figure.clickCell(38);
  assert.equal(await figure.attribute('n'), '38');
});

test('the wheel scrolls the page past the figure; with Ctrl it zooms', async (t) => {
  const figure = await host(
    t,
    `${SCRIPT}<stone-game limit="1e5"></stone-game><div style="height:3000px"></div>`,
  );
  const { page } = figure;
  const { x, y } = await figure.pointIn(25);
  const before = await figure.labels();
  await page.mouse.move(x, y);
  await page.mouse.wheel({ deltaY: 40 });
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await figure.labels(), before);
  await figure.inside((root) =>
    root
      .querySelector('canvas')
      .dispatchEvent(new WheelEvent('wheel', { deltaY: 99, ctrlKey: true, bubbles: true })),
  );
  assert.ok((await figure.labels()).length > before.length);
});

test('a finger scrolls the page past the figure', {
  skip: isFirefox && 'Firefox cannot emulate a swipe',
}, async (t) => {
  const viewport = { width: 360, height: 640, hasTouch: true, isMobile: true };
  const figure = await host(
    t,
    `${SCRIPT}<stone-game limit="1e5"></stone-game><div style="height:3000px"></div>`,
    { viewport },
  );
  const { x, y } = await figure.pointIn(25);
  await figure.page.touchscreen.touchStart(x, y);
  for (const up of [30, 60, 90]) await figure.page.touchscreen.touchMove(x, y - up);
  await figure.page.touchscreen.touchEnd();
  await figure.page.waitForFunction(() => scrollY > 0);
  assert.equal(await figure.inside((root) => root.querySelector('[part~=grid]').scrollTop), 0);
});

test('200 figures on a page all draw', async (t) => {
  const tags = Array.from(
    { length: 200 },
    (_, n) => `<stone-game n="${n}" mode="${MODES[n % MODES.length]}"></stone-game>`,
  );
  const { page } = await host(t, SCRIPT + tags.join(''));
  const drawn = await page.$$eval('stone-game', async (figures) => {
    await Promise.all(figures.map((figure) => figure.ready));
    const isInked = (canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    return figures.filter(
      ({ shadowRoot }) =>
        (shadowRoot.querySelector('[part~=grid] svg > *') ||
          isInked(shadowRoot.querySelector('canvas'))) &&
        !shadowRoot.querySelector('[role=alert]'),
    ).length;
  });
  assert.equal(drawn, 200);
});

test('embed.html takes the attributes from its address, and reports its height', async (t) => {
  const listener = '<script>messages = []; onmessage = ({ data }) => messages.push(data)</script>';
  const { page } = await host(
    t,
    `${listener}<iframe src="/embed.html?n=7&amp;mode=play" width="700" height="50"></iframe>`,
  );
  const [, frame] = page.frames();
  const { status, height } = await frame.$eval('stone-game', async (figure) => {
    await figure.ready;
    return {
      status: figure.shadowRoot.querySelector('[role=status]').textContent,
      height: Math.ceil(figure.getBoundingClientRect().height),
    };
  });
  assert.equal(status, 'Alice (you) to move: 7 stones left.');
  await page.waitForFunction((height) => messages.at(-1)?.height === height, {}, height);
  assert.deepEqual(await page.evaluate('messages.slice(-3)'), [
    { type: 'stone-game-height', height },
    `{"subject":"lti.frameResize","height":${height}}`,
    { subject: 'lti.frameResize', height },
  ]);
});

test('moved to another document, it keeps its styles and goes on working', async (t) => {
  const figure = await host(
    t,
    `${SCRIPT}<stone-game n="7"></stone-game><iframe srcdoc="" width="900" height="700"></iframe>`,
  );
  // Its height follows its width, so it has the same in both.
  await figure.inside(({ host }) => Object.assign(host.style, { maxWidth: '800px' }).maxWidth);
  await figure.nextFrames();
  const height = await figure.inside(({ host }) => host.offsetHeight);
  await figure.inside(({ host }) =>
    document.querySelector('iframe').contentDocument.body.append(host),
  );
  const moved = await figure.framed();
  await moved.nextFrames();
  assert.ok(Math.abs((await moved.inside(({ host }) => host.offsetHeight)) - height) < 20);
  assert.equal(await moved.colorOf(2), PALETTES.light.losing);
  await moved.tabTo('grid');
  await moved.keys('ArrowRight');
  assert.equal(await moved.status(), 'Alice wins by taking 1.');
  await figure.page.$eval('iframe', (frame) => frame.setAttribute('width', 400));
  await moved.frame.waitForFunction(() => {
    const grid = document.querySelector('stone-game').shadowRoot.querySelector('[part~=grid]');
    return innerWidth === 400 && grid.querySelector('canvas').clientWidth === grid.clientWidth;
  });
});
