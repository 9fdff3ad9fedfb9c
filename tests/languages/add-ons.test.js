// How words reach a figure: the add-ons, `lang`, and an author's own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { MODES, SCRIPT, useSite } from '../support/figure.js';
import { examples } from '../support/manual.js';
import { TAGS } from './words.js';

const site = useSite();
const addOn = (tag) => `<script src="/lang/${tag}.js"></script>`;
const LOSES = {
  en: 'Alice loses whatever she takes.',
  zh: 'Alice 必败：怎么取都会输。',
  ko: 'Alice 필패: 몇 개를 가져가도 집니다.',
  es: 'Alice pierde quite lo que quite.',
};

test('an add-on is ASCII, so the encoding of a page cannot spoil it', () => {
  for (const path of TAGS.flatMap((tag) => [`lang/${tag}.js`, `site/lang/site/${tag}.js`]))
    assert.match(readFileSync(fromRoot(`dist/${path}`), 'latin1'), /^[\n -~]+$/, path);
});

test('with no add-on, lang changes nothing', async (t) => {
  const figure = await site.host(t, `<stone-game n="7" controls="full"></stone-game>${SCRIPT}`);
  const view = () => figure.inside((root) => [root.innerHTML, root.host.toSvg()]);
  await figure.nextFrames();
  const english = await view();
  await figure.page.evaluate(() => document.documentElement.setAttribute('lang', 'zh'));
  await figure.nextFrames();
  assert.deepEqual(await view(), english);
  assert.equal(await figure.status(), LOSES.en);
});

test('an add-on may come before the element, after it, or once it is drawn', async (t) => {
  const tag = '<stone-game n="7" lang="ko"></stone-game>';
  for (const scripts of [addOn('ko') + SCRIPT, SCRIPT + addOn('ko')])
    assert.equal(await (await site.host(t, scripts + tag)).status(), LOSES.ko);
  const figure = await site.host(t, SCRIPT + tag);
  assert.equal(await figure.status(), LOSES.en);
  await figure.page.addScriptTag({ url: '/lang/ko.js' });
  assert.equal(await figure.status(), LOSES.ko);
});

test('a figure follows the nearest lang that is loaded, and keeps its game', async (t) => {
  const figure = await site.host(
    t,
    `${SCRIPT + addOn('zh') + addOn('es')}<div><p><stone-game n="7"></stone-game></p></div>`,
  );
  const setLang = (selector, lang) =>
    figure.page.$eval(selector, (node, lang) => node.setAttribute('lang', lang), lang);
  for (const [selector, lang, spoken] of [
    ['div', 'zh-Hans-CN', 'zh'],
    ['p', 'ko', 'zh'],
    ['p', 'ES-mx', 'es'],
    ['stone-game', 'en-US', 'en'],
    ['stone-game', 'not a tag', 'es'],
  ]) {
    await setLang(selector, lang);
    assert.equal(await figure.status(), LOSES[spoken], `${selector} ${lang}`);
    assert.equal(await figure.inside((root) => root.querySelector('.figure').lang), spoken);
  }
  await figure.set({ mode: 'play', side: 'both' });
  await figure.click('Quita 4');
  await setLang('stone-game', 'zh');
  assert.equal(await figure.status(), '轮到 Bob：还剩 3 颗。');
});

test("a move's controls name the pile first in Chinese, and last in Spanish", async (t) => {
  const figure = await site.host(t, `${SCRIPT + addOn('zh') + addOn('es')}<stone-game>`);
  for (const [lang, mode, selector, order] of [
    ['zh', 'play', '.takes button', /^从 A 取 1/],
    ['es', 'play', '.takes button', /^Quita 1 de A/],
    ['zh', 'piles', '.entry', /从.*取/s],
    ['es', 'piles', '.entry', /Quita.*de/s],
  ]) {
    await figure.replace({ lang, mode, piles: '500 7' });
    assert.match(await figure.text(selector), order);
  }
});

test("the manual's page is in Chinese, with its own players", async (t) => {
  const [example] = examples('docs/languages.md', 'html');
  const figure = await site.host(t, example);
  assert.equal(await figure.status(), '小红 必败：怎么取都会输。');
});

test("an author's copy of the English works before or after the element, in any encoding", async (t) => {
  const copy = readFileSync(fromRoot('dist/lang/en.js'), 'utf8')
    .replace("addLanguage('en'", "addLanguage('de'")
    .replace(/'\*\*\{mover\} loses\*\* whatever.*'/, "'**{mover} verliert**, natürlich.'")
    .replace(/ +stones: 'Stones',\n/, '');
  const headers = { 'content-type': 'text/javascript; charset=windows-1252' };
  const own = `<script src="${site.publish(copy, { extension: 'js', headers })}"></script>`;
  for (const scripts of [own + SCRIPT, SCRIPT + own]) {
    const figure = await site.host(t, `<stone-game n="7" lang="de"></stone-game>${scripts}`);
    assert.equal(await figure.status(), 'Alice verliert, natürlich.');
    assert.equal(await figure.text('[part~=stones] label'), 'Stones');
  }
});

test('later words take the place of earlier ones, entry by entry', async (t) => {
  const figure = await site.host(t, `${SCRIPT + addOn('zh')}<stone-game n="7" lang="zh-TW">`);
  await figure.page.evaluate(() => StoneGame.addLanguage('zh-TW', { frame: { stones: '石子數' } }));
  assert.equal(await figure.text('[part~=stones] label'), '石子數');
  assert.equal(await figure.status(), LOSES.zh);
});

test('markup in words and in names stays text, in the page and in its picture', async (t) => {
  const [markup, name] = ['</text></style><img src=x>&amp;"', '<img>**{n}**&lt;'];
  // Every entry of the starting file, with markup put before it.
  const copy = readFileSync(fromRoot('dist/lang/en.js'), 'utf8').replace(
    /(?<=^ +\S+: ')/gm,
    markup,
  );
  const own = `<script src="${site.publish(copy, { extension: 'js' })}"></script>`;
  const figure = await site.host(t, `<stone-game></stone-game>${SCRIPT}${own}`);
  for (const mode of MODES) {
    await figure.replace({ mode, n: 7, controls: 'full', players: `${name}, Blue` });
    const views = await figure.inside((root) =>
      [
        root.querySelector('.figure'),
        new DOMParser().parseFromString(root.host.toSvg(), 'image/svg+xml').documentElement,
      ].map((node) => [node.textContent, node.querySelectorAll('img, parsererror').length]),
    );
    for (const [text, strays] of views) {
      assert.ok(text.includes(markup) && text.includes(name), mode);
      assert.equal(strays, 0, mode);
    }
  }
});
