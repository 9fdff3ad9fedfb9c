// Builds the languages' classic scripts, and the English that an author starts from.
import { writeFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { build } from 'esbuild';
import { ENGLISH } from '../figure/speaker.js';
import { BUILT_IN } from '../lang/all.js';
import { copyFolder } from './copy.js';
import { fromRoot } from './paths.js';

const TAGS = Object.keys(BUILT_IN);

/** The package's entries: `stone-game-iv/lang`, and one for each language. */
export const LANGUAGE_ENTRIES = [
  'src/lang/index.js',
  ...TAGS.map((tag) => `src/lang/${tag}/index.js`),
];

const GUIDE = `// All of the words of <stone-game>. Copy this file, change the tag 'en' to your language's, and
// translate or reword what you like. Whatever you delete is said in English. Load your copy with a
// <script> tag, before or after stone-game.js. Its byte order mark has it read as UTF-8 on any page.
//
//   {take}            A fact. Use those that the English has, in any order, or leave some out.
//   **wins**          Bold. Everything else is plain text: HTML is shown as it is written.
//   {n:stones}        A number in a phrase of the section \`counts\`, to give "7 stones".
//   {moves:or}        A list, to give "1, 3 or 4". There is also :and.
//   {text:quoted}     Text in quotation marks.
//   {mover:pronoun}   A pronoun of the section \`players\`, or a name from the attribute \`players\`.
//   { one, other }    Plural forms, chosen by {count}. Any entry with a {count} may have them, and
//                     also zero, two, few and many, as your language needs.
//
// Where the package is installed, an editor or tsc marks a misspelt key.
// @ts-check`;

function startingFile() {
  const words = inspect(ENGLISH, { depth: null, compact: false, breakLength: Infinity });
  return `\ufeff${GUIDE}
customElements.whenDefined('stone-game').then(() => {
  /** @type {typeof import('stone-game-iv/lang')} */
  const { addLanguage } = Reflect.get(globalThis, 'StoneGame');
  addLanguage('en', ${words.replaceAll('\n', '\n  ')});
});
`;
}

/** @param {string} tag @param {string} source @param {string} path */
const buildScript = (tag, source, path) =>
  build({
    stdin: { contents: source, resolveDir: fromRoot('') },
    outfile: fromRoot(`${path}/${tag}.js`),
    banner: { js: `// Words for stone-game in "${tag}". Model-translated.` },
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
  });

export async function buildLanguages() {
  for (const tag of TAGS)
    await buildScript(tag, `import './src/lang/${tag}/index.js';`, 'dist/lang');
  writeFileSync(fromRoot('dist/lang/en.js'), startingFile());
  copyFolder(fromRoot('dist/lang'), fromRoot('dist/site/lang'));
  for (const tag of TAGS)
    await buildScript(
      tag,
      `import { addLanguage } from './src/text/languages.js';
      import words from './web/site/lang/${tag}.js';
      addLanguage('${tag}', words);`,
      'dist/site/lang/site',
    );
}
