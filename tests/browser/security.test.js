// Pages that restrict what a script may do: by Content-Security-Policy, or in a sandbox.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colorOf, valueColor } from '../../src/figure/drawing/palette.js';
import { SCRIPT, useSite } from '../support/figure.js';

const { open, host, publish, origin } = useSite();
const csp = (rest) => ({
  headers: { 'content-security-policy': `default-src 'none'; script-src ${rest}` },
});
const FOR_THE_FIGURE =
  "'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types lit-html";

/** A script that notes in `violations` what the policy blocks. */
function watcher() {
  const source =
    "violations = []; addEventListener('securitypolicyviolation', (event) => event.blockedURI.endsWith('.ico') || violations.push(event.violatedDirective));";
  return `<script src="${publish(source, { extension: 'js' })}"></script>`;
}

test('a strict Content-Security-Policy with Trusted Types sees no violation, in any mode', async (t) => {
  const tag = '<stone-game controls="full" limit="2000" color="nim-value"></stone-game>';
  const figure = await host(t, watcher() + SCRIPT + tag, csp(FOR_THE_FIGURE));
  const sample = await figure.inside((root) => {
    const { fill } = getComputedStyle(root.querySelector('.scale rect'));
    return fill.match(/\d+/g).map(Number);
  });
  assert.equal(colorOf(sample), valueColor(0));
  for (const label of ['Tree', 'Step through', 'Compare costs', 'Play', 'Quiz'])
    await figure.click(label);
  assert.match(await figure.status(), /Does she win/);
  assert.deepEqual(await figure.page.evaluate(() => violations), []);
});

test("the site's page and its downloads work under the figure's policy, with styles and images", async (t) => {
  const page = (await (await fetch(origin())).text()).replace('<title>', `${watcher()}<title>`);
  const policy = csp(`${FOR_THE_FIGURE}; style-src 'self'; img-src 'self' data:`);
  const figure = await open(t, `${publish(page, { ...policy, whole: true })}?n=7`);
  await figure.shared();
  const { svg, png } = await figure.downloads();
  assert.match(svg, /7 stones: Alice loses/);
  assert.equal(png.type, 'image/png');
  assert.deepEqual(await figure.page.evaluate(() => violations), []);
});

test('where WebAssembly is blocked or missing, the fallback shows with the cause', async (t) => {
  const tag = '<stone-game mode="steps"><p>Fallback</p></stone-game>';
  const blocked = await host(t, SCRIPT + tag.replace('steps', 'explore'), csp("'self'"));
  assert.match(await blocked.alert(), /WebAssembly is blocked.*'wasm-unsafe-eval'/);
  assert.ok(await blocked.page.$eval('p', (fallback) => fallback.offsetHeight));
  const missing = await host(t, `<script>delete window.WebAssembly</script>${SCRIPT}${tag}`);
  assert.match(await missing.alert(), /WebAssembly is missing/);
  const working = await host(t, SCRIPT + tag);
  await working.status();
  assert.equal(await working.page.$eval('p', (fallback) => fallback.offsetHeight), 0);
});

test('the site works under sandbox="allow-scripts", where storage and history throw', async (t) => {
  const driver = `addEventListener('load', async () => {
    const figure = document.querySelector('stone-game');
    await figure.ready;
    history.pushState = history.replaceState = () => localStorage;
    figure.shadowRoot.querySelector('.why .good').click();
    await figure.ready;
    parent.postMessage(figure.shadowRoot.querySelector('[role=status]').textContent, '*');
  }); onerror = (message) => parent.postMessage(message, '*');`;
  const inner = publish(`${await (await fetch(origin())).text()}<script>${driver}</script>`);
  const listener =
    '<script>said = new Promise((resolve) => (onmessage = ({ data }) => resolve(data)))</script>';
  const { page } = await host(
    t,
    `${listener}<iframe sandbox="allow-scripts" src="${inner}"></iframe>`,
  );
  assert.equal(await page.evaluate('said'), 'Alice loses whatever she takes.');
});
