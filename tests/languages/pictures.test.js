// Languages with no browser: renderSvg, the command, and the package's entries.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { fromRoot } from '../../src/build/paths.js';
import { renderSvg } from '../../src/figure/render-svg.js';
import { wordingFor } from '../../src/text/languages.js';
import { run } from '../support/run.js';
import { TAGS, textOf } from './words.js';

test('renderSvg has every language, and loads none into the page', () => {
  const titles = {
    zh: '29 颗石子，Alice 必胜：取 9 颗即可。',
    ko: '돌 29개, Alice 필승: 9개를 가져가면 이깁니다.',
    es: '29 piedras: Alice gana quitando 9.',
  };
  for (const lang of TAGS) {
    const svg = renderSvg({ n: 29, lang });
    assert.ok(textOf(svg).includes(titles[lang]), lang);
    assert.ok(svg.includes(`lang="${lang}"`));
    assert.equal(wordingFor(lang).known, false);
  }
  assert.equal(renderSvg({ lang: 'fr' }), renderSvg());
  assert.throws(() => renderSvg({ n: 'x', lang: 'es' }), /no es un número/);
});

test('the command draws the same picture', () => {
  const printed = run(process.execPath, [fromRoot('src/cli/main.js'), 'svg', '7', '--lang', 'zh']);
  assert.equal(printed.trim(), renderSvg({ n: 7, lang: 'zh' }).trim());
  assert.match(textOf(printed), /必败态/);
});

test('named players leave no Alice, no Bob and no pronoun', () => {
  for (const lang of ['en', ...TAGS])
    for (const mode of ['explore', 'tree', 'play', 'quiz'])
      for (const n of [0, 1, 7]) {
        const text = textOf(renderSvg({ n, mode, lang, players: ['Irene', '민준'] }));
        assert.match(text, /Irene.*민준/s);
        assert.doesNotMatch(text, /Alice|Bob|\b(s?he|ella)\b|él|[她他]|그녀/);
      }
});

test('a bundler keeps an add-on, which brings one language and nothing of the figure', async () => {
  const { metafile } = await build({
    stdin: { contents: "import 'stone-game-iv/lang/ko'", resolveDir: fromRoot('') },
    absWorkingDir: fromRoot(''),
    bundle: true,
    write: false,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  assert.deepEqual(Object.keys(inputs).sort(), [
    '<stdin>',
    'src/lang/index.js',
    'src/lang/ko/index.js',
    'src/lang/ko/words.js',
    'src/text/languages.js',
  ]);
});

test('an add-on adds its words, by import and by require', () => {
  const script = `require('stone-game-iv/lang/zh');
    import('stone-game-iv/lang/es').then(async () => {
      const { wordingFor } = await import('./src/text/languages.js');
      console.log(['zh', 'ko', 'es'].filter((tag) => wordingFor(tag).known).join());
    });`;
  assert.equal(run(process.execPath, ['-e', script], { cwd: fromRoot('') }), 'zh,es\n');
});
