// Every mode and every error, in each language, on a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CODES } from '../../src/figure/modes/steps/listings/index.js';
import { renderSvg } from '../../src/figure/render-svg.js';
import { NAMES } from '../../src/figure/settings/names.js';
import { FAMILIES } from '../../src/lib/rules.js';
import { MODES, SCRIPT, useSite } from '../support/figure.js';
import { clippedIn, textsIn } from './inspect.js';
import { ERROR_SCENES, MODE_SCENES } from './scenes.js';
import { FIGURE, foreignTo, TAGS } from './words.js';

const site = useSite();
const viewport = { width: 360, height: 1100 };
const PAGE = `<style>body { margin: 16px } h1 { display: none }</style><stone-game></stone-game>${SCRIPT}
  ${TAGS.map((tag) => `<script src="/lang/${tag}.js"></script>`).join('')}
  <script type="module">StoneGame.addRules('x', { moves() { throw new Error('?'); } })</script>`;
// What an author types, which an error repeats as it is, and formulas.
const TYPED = [NAMES, MODES, FAMILIES, Object.values(CODES), 'colour', 'O(nm) O(n + Lm)'].join();
const said = new Set();
const withoutMotion = (page) =>
  page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);

/** Draws a scene, and reads it in each language. */
async function walk({ query, keys, tags }, textsIn, clippedIn) {
  const said = new Set();
  if (!window.listener) {
    // A wording with no entries, which notes those that are asked of it.
    const section = (name) => new Proxy({}, { get: (_, key) => listener(`${name}.${key}`) });
    StoneGame.addLanguage(tags[0], new Proxy({}, { get: (_, name) => section(name) }));
  }
  window.listener = (key) => void said.add(key);
  const figure = document.createElement('stone-game');
  for (const [name, text] of new URLSearchParams(`controls=full&${query}`))
    figure.setAttribute(name, text);
  document.querySelector('stone-game').replaceWith(figure);
  await figure.ready;
  // The pictures are drawn once they have been measured.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const root = figure.shadowRoot;
  for (const key of keys)
    root.querySelector('.figure').dispatchEvent(new KeyboardEvent('keydown', { key }));

  const found = {};
  for (const tag of tags) {
    document.body.lang = tag;
    await Promise.resolve();
    await figure.ready;
    const svg = new DOMParser().parseFromString(figure.toSvg() ?? '<svg/>', 'image/svg+xml');
    const clipped = clippedIn(root);
    for (const menu of root.querySelectorAll('details')) {
      menu.open = true;
      clipped.push(...clippedIn(menu));
      menu.open = false;
    }
    const texts = [figure.caption, ...textsIn(root), ...textsIn(svg)];
    // The words around the saved picture are wrapped by an estimate of their width.
    for (const part of svg.querySelectorAll('svg svg')) part.remove();
    const sheet = document.body.appendChild(svg.documentElement);
    clipped.push(...clippedIn(sheet));
    sheet.remove();
    found[tag] = {
      lang: root.querySelector('.figure').lang,
      texts,
      alert: root.querySelector('[role=alert]')?.textContent,
      clipped,
    };
  }
  return { found, said: [...said] };
}

async function faultsIn(t, scenes, isError) {
  const { page } = await site.host(t, PAGE, { viewport, prepare: withoutMotion });
  const faults = [];
  for (const scene of scenes) {
    const [query, ...keys] = scene.split(' ');
    const given = JSON.stringify({ query, keys, tags: TAGS });
    const result = await page.evaluate(`(${walk})(${given}, ${textsIn}, ${clippedIn})`);
    for (const key of result.said) said.add(key);
    for (const [tag, { lang, texts, alert, clipped }] of Object.entries(result.found)) {
      const note = (what, list) => list.length && faults.push(`${tag} ${scene}: ${what}: ${list}`);
      assert.equal(lang, tag);
      if (!keys.length && Boolean(alert) !== isError) note('alert', [alert]);
      note('English', foreignTo(tag, texts, TYPED));
      note('unfilled', texts.join().match(/\{\w+.*?\}|\*\*|undefined|NaN/g) ?? []);
      note('clipped', [...new Set(clipped)]);
    }
  }
  return faults;
}

test('every mode is wholly translated, and fits', async (t) => {
  assert.deepEqual(await faultsIn(t, MODE_SCENES, false), []);
});

test('every error is wholly translated, and fits', async (t) => {
  assert.deepEqual(await faultsIn(t, ERROR_SCENES, true), []);
});

test('so are the warning, and the errors of a blocked solver and of too large a picture', async (t) => {
  const headers = { 'content-security-policy': "script-src 'self'" };
  for (const tag of TAGS) {
    const warnings = [];
    const body = `<script src="/lang/${tag}.js"></script>${SCRIPT}<stone-game lang="${tag}" step="1">`;
    const prepare = (page) =>
      page.on('console', (line) => line.type() === 'warn' && warnings.push(line.text()));
    const figure = await site.host(t, body, { viewport, headers, prepare });
    assert.deepEqual([await figure.alert()], FIGURE[tag].get('problems.failed'));
    assert.deepEqual(await figure.inside(clippedIn), []);
    assert.match(warnings.join(), /step/);
    assert.deepEqual(foreignTo(tag, warnings, TYPED), []);
    assert.throws(
      () => renderSvg({ limit: 50_000, lang: tag }),
      ({ message }) => /50.001/.test(message) && !foreignTo(tag, [message], '').length,
    );
  }
  for (const name of ['failed', 'ignored', 'tooLargeToDraw']) said.add(`problems.${name}`);
});

test('the scenes reached every error, and nearly every other entry', () => {
  const unsaid = [...FIGURE.en.keys()].filter((key) => !said.has(key));
  assert.deepEqual(
    unsaid.filter((key) => /^(input|problems)\./.test(key)),
    [],
  );
  assert.ok(unsaid.length < 0.05 * FIGURE.en.size, `${unsaid}`);
});
