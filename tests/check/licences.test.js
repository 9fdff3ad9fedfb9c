// What is built carries the notices of the software in it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';

const MIT = 'this permission notice shall be included in all copies or substantial portions';
const BSD = 'Redistributions in binary form must reproduce the above copyright notice';
const LLVM = ['The LLVM Project', 'You must give any other recipients of the Work'];
const MUSL = ['Rich Felker', MIT];

/** Each file's holders, and a sentence of its terms. Some texts name no holder. */
const NOTICES = {
  python: {
    bzip2: ['Julian R Seward', 'The origin of this software must not be misrepresented'],
    emscripten: ['Emscripten authors', MIT],
    expat: ['Expat maintainers', MIT],
    hacl: ['INRIA, CMU and Microsoft Corporation', 'HACL* Contributors', MIT],
    hiwire: ['github.com/hoodmane/hiwire', 'It is under the Mozilla Public License Version 2.0'],
    libffi: ['Anthony Green', MIT],
    libmpdec: ['Stefan Krah', BSD],
    musl: MUSL,
    pyodide: ['Mozilla Public License Version 2.0', 'must also be made available in Source Code'],
    python: ['Python Software Foundation', 'PSF hereby grants Licensee a nonexclusive'],
    'python-parts': [
      ...['Makoto Matsumoto', 'Marek Majkowski', 'Lucent Technologies', 'Don Owens'],
      ...['Daan Leijen', 'MagicStack', 'Jeffrey Roberson', 'Ma Lin', MIT, BSD],
    ],
    zlib: ['Jean-loup Gailly and Mark Adler', 'This notice may not be removed or altered'],
    zstd: ['Meta Platforms', BSD],
  },
  clang: {
    binaryen: ['The Binaryen Authors', 'You must give any other recipients of the Work'],
    browser_wasi_shim: [MIT],
    libcxx: LLVM,
    llvm: LLVM,
    musl: MUSL,
    nanotar: ['Pooya Parsa', MIT],
    'wasi-libc': ['wasi-libc as a whole is multi-licensed', 'the Apache License v2.0'],
    'wasi-libc-parts': ['Dan Gohman', BSD],
    yowasp: ['Catherine', 'this permission notice appear in all copies'],
  },
};

const read = (path) => readFileSync(fromRoot(path), 'utf8');

for (const [compiler, notices] of Object.entries(NOTICES))
  test(`${compiler}/licenses names the holder and the terms of each part`, () => {
    const folder = `dist/site/${compiler}/licenses`;
    assert.deepEqual(
      readdirSync(fromRoot(folder)).sort(),
      Object.keys(notices)
        .map((name) => `${name}.txt`)
        .sort(),
    );
    for (const [name, phrases] of Object.entries(notices)) {
      const text = read(`${folder}/${name}.txt`).replace(/\s+/g, ' ');
      for (const phrase of phrases) assert.ok(text.includes(phrase), `${name} lacks: ${phrase}`);
    }
  });

test("Lit's licence is in each file that holds Lit", () => {
  const licence = read('node_modules/lit-html/LICENSE').trim();
  for (const file of ['stone-game.js', 'site/stone-game.js', 'cjs/web/element/index.js'])
    assert.ok(read(`dist/${file}`).includes(licence), file);
});
