// What a page costs Chromium's main thread, in processor time, which a busy machine disturbs little.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const SCREEN = { width: 390, height: 780 };
/** A page is quiet once it has worked for less than `BUSY_MS` in `QUIET_MS`. */
const QUIET_MS = 400;
const BUSY_MS = 2;
const PATIENCE_MS = 120_000;

/** Gives `work` a page with its own process and empty caches. An error in the page is thrown. */
export async function inFreshPage(browser, work) {
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.setDefaultTimeout(PATIENCE_MS);
    await page.setViewport(SCREEN);
    const result = await work(page);
    assert.deepEqual(errors, []);
    return result;
  } finally {
    await context.close();
  }
}

/** The cost of an action, and of all that the page puts off until after it. */
export async function costOf(page, action) {
  const session = await page.createCDPSession();
  const costSoFar = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const metric = (name) => metrics.find((each) => each.name === name).value;
    return {
      ms: 1000 * metric('TaskDuration'),
      layouts: metric('LayoutCount'),
      styles: metric('RecalcStyleCount'),
    };
  };
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await action();
  let [earlier, cost] = [undefined, await costSoFar()];
  for (let waited = 0; !earlier || cost.ms - earlier.ms >= BUSY_MS; waited += QUIET_MS) {
    assert.ok(waited < PATIENCE_MS, `${page.url()} never goes quiet`);
    await sleep(QUIET_MS);
    [earlier, cost] = [cost, await costSoFar()];
  }
  await session.detach();
  return cost;
}

/** The longest task of an action and its aftermath. A slowed thread spins, so its clock runs on. */
export async function longestTaskOf(page, slowdown, action) {
  await page.emulateCPUThrottling(slowdown);
  await page.tracing.start({ categories: ['-*', 'disabled-by-default-devtools.timeline'] });
  await costOf(page, action);
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const { frames } = traceEvents.find(({ name }) => name === 'TracingStartedInBrowser').args.data;
  const committed = traceEvents.findLast(({ name }) => name === 'FrameCommittedInBrowser');
  const { processId } = committed?.args.data ?? frames[0];
  const { tid } = traceEvents.find(
    ({ pid, args }) => pid === processId && args?.name === 'CrRendererMain',
  );
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && event.pid === processId && event.tid === tid,
  );
  return { ms: tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000 };
}
