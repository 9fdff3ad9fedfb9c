// Builds dist/, with Node alone. npm runs this when it packs the project or installs it from git.
import { execFile } from 'node:child_process';
import { appendFileSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { buildCommonJs, buildSite } from './bundles.js';
import { copyFolder } from './copy.js';
import { LANGUAGE_ENTRIES } from './languages.js';
import { accessorTypes, customElementsManifest } from './manifest.js';
import { fromRoot } from './paths.js';

const ENTRIES = [
  'src/lib/index.js',
  'src/figure/render-svg.js',
  'web/element/index.js',
  ...LANGUAGE_ENTRIES,
];

async function buildTypes() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const output = [
    '--declaration',
    '--emitDeclarationOnly',
    '--rootDir',
    '.',
    '--outDir',
    'dist/types',
  ];
  const input = [
    '--allowJs',
    '--strict',
    '--noCheck',
    '--skipLibCheck',
    '--module',
    'nodenext',
    ...ENTRIES,
  ];
  await promisify(execFile)(process.execPath, [tsc, ...output, ...input], { cwd: fromRoot('') });
  copyFileSync(
    fromRoot('web/element/globals.d.ts'),
    fromRoot('dist/types/web/element/globals.d.ts'),
  );
  writeFileSync(fromRoot('dist/types/web/element/accessors.d.ts'), accessorTypes());
  appendFileSync(fromRoot('dist/types/web/element/index.d.ts'), "import './globals.js';\n");
  copyFolder(fromRoot('dist/types'), fromRoot('dist/cjs'));
}

rmSync(fromRoot('dist'), { recursive: true, force: true });
const [, , { gzippedSize, hasCompilers }] = await Promise.all([
  buildTypes(),
  buildCommonJs(ENTRIES),
  buildSite(),
]);
writeFileSync(
  fromRoot('dist/custom-elements.json'),
  JSON.stringify(customElementsManifest(), null, 2),
);
const outcome = hasCompilers
  ? 'dist/site is ready to upload.'
  : 'The package is built. To upload dist/site, run `make site`, which adds Python and Clang to it.';
// On stderr, because `npm pack --json` shares stdout with this script.
console.error(`${outcome} stone-game.js is ${(gzippedSize / 1000).toFixed(1)} kB gzipped.`);
