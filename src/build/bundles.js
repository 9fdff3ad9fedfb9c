// Builds what a browser loads: dist/stone-game.js, the bare wasm, and the site.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, transformSync } from 'esbuild';
import { PALETTES } from '../figure/drawing/palette.js';
import { LOOKS, NAMES } from '../figure/settings/names.js';
import { wasmBytes } from '../lib/wasm.js';
import { buildLanguages } from './languages.js';
import { appendLicences } from './licences.js';
import { buildPages, listSteps } from './pages/index.js';
import { fromRoot } from './paths.js';
import { buildPractice } from './practice.js';

/** A script in ASCII reads the same on a page in any encoding. esbuild escapes strings, but not
 * regular expressions or tagged templates. @param {string} path */
function escapeToAscii(path) {
  /** @param {string} unit */
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\x80-\uffff]/g, escaped));
}

/** The names are gathered from the modes, which a page's own script has no other need of.
 * @type {import('esbuild').Plugin} */
const listNames = {
  name: 'list-names',
  setup: ({ onLoad }) =>
    onLoad({ filter: /figure.settings.names\.js$/ }, () => ({
      contents: `export const NAMES = ${JSON.stringify(NAMES)}, LOOKS = ${JSON.stringify(LOOKS)};`,
    })),
};

/** To the bundler a style sheet is only a string, comments and all. @type {import('esbuild').Plugin} */
const minifyStyles = {
  name: 'minify-styles',
  setup: ({ onLoad }) =>
    onLoad({ filter: /web.element.*styles.*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/\bcss`([^`]*)`/g, (_, sheet) =>
        JSON.stringify(transformSync(sheet, { loader: 'css', minifyWhitespace: true }).code),
      ),
    })),
};

/** The pages take their colours from the figure's palette. */
function colorSheet() {
  /** @param {'light' | 'dark'} theme */
  const colors = (theme) =>
    Object.entries(PALETTES[theme]).reduce(
      (rule, [name, color]) => `${rule} --${name}: ${color};`,
      `color-scheme: ${theme};`,
    );
  return `:root { ${colors('light')} }
@media screen { :root[data-theme="dark"] { ${colors('dark')} } }
@media screen and (prefers-color-scheme: dark) { :root:not([data-theme="light"]) { ${colors('dark')} } }
`;
}

export async function buildSite() {
  const site = fromRoot('dist/site');
  mkdirSync(site, { recursive: true });
  await build({
    entryPoints: {
      'stone-game': 'web/script.js',
      page: 'web/site/page.js',
      embed: 'web/site/embed.js',
      'fit-frames': 'web/site/fit-frames.js',
      learn: 'web/site/learn.js',
      lesson: 'web/site/lesson.js',
      teach: 'web/teach/page.js',
      'teach-csv': 'web/teach/csv-library.js',
    },
    absWorkingDir: fromRoot(''),
    outdir: site,
    bundle: true,
    minify: true,
    format: 'iife',
    plugins: [listNames, listSteps, minifyStyles, appendLicences],
    target: 'es2022',
  });
  for (const name of readdirSync(fromRoot('web')).filter((name) => /\.(css|svg|json)$/.test(name)))
    copyFileSync(fromRoot(`web/${name}`), `${site}/${name}`);
  await buildPages(site);
  writeFileSync(`${site}/site.css`, colorSheet() + readFileSync(fromRoot('web/site.css'), 'utf8'));
  escapeToAscii(`${site}/stone-game.js`);
  const hasCompilers = await buildPractice(site);
  await buildLanguages();
  copyFileSync(`${site}/stone-game.js`, fromRoot('dist/stone-game.js'));
  writeFileSync(fromRoot('dist/stone-game.wasm'), wasmBytes());
  return {
    site,
    hasCompilers,
    gzippedSize: gzipSync(readFileSync(`${site}/stone-game.js`), { level: 9 }).length,
  };
}

/** For `require`: each entry of the package as one CommonJS file. @param {string[]} entries */
export async function buildCommonJs(entries) {
  await build({
    entryPoints: entries,
    absWorkingDir: fromRoot(''),
    outdir: 'dist/cjs',
    outbase: '.',
    bundle: true,
    format: 'cjs',
    plugins: [appendLicences],
    platform: 'node',
    target: 'es2022',
  });
  writeFileSync(fromRoot('dist/cjs/package.json'), '{ "type": "commonjs" }\n');
}
