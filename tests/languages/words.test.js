// The translations as data, against the English.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { renderSvg } from '../../src/figure/render-svg.js';
import { DECLARED } from '../../src/figure/settings/declared.js';
import { figureSpeaker } from '../../src/figure/speaker.js';
import { BUILT_IN } from '../../src/lang/all.js';
import { parseList } from '../../src/text/numbers.js';
import { message } from '../../src/text/speaker.js';
import { readLesson } from '../../web/lessons/files.js';
import { LESSONS } from '../../web/site/course.js';
import { FIGURE, latinWords, SITE, TAGS, textOf } from './words.js';

// Names of people, keys, files and programs, pieces of code, and the field's abbreviations.
const UNTRANSLATED = new Set(
  `alice bob nim mex sg dp xor esc ctrl tab enter home end page up down stone game mode iv mb http svg png
  iframe embed fit frames leetcode html js css dist site make check npm python java javascript webassembly
  winnersquaregame solution true false recursionerror range self def return this gcc clang utf
  addresssanitizer piles pilessize int vector catch if qsort and or long size constructor sort replace
  gnu pb ds setjmp typescript moodle canvas csv zip py store`.split(/\s+/),
);
// Spelt alike in English and Spanish.
const ALSO_SPANISH = new Set(
  'no base editor triangular misère fibonacci script tutorial normal original global variable variables error divisor'.split(
    ' ',
  ),
);

const factsIn = (forms) => new Set(forms.join().match(/\{[\w:]+\}/g));
const nameOf = (fact) => fact.match(/\w+/)[0];

for (const [part, words] of Object.entries({ figure: FIGURE, site: SITE }))
  for (const tag of TAGS) {
    const pairs = [...words[tag]].map(([key, forms]) => [key, forms, words.en.get(key) ?? []]);

    test(`${tag}: the ${part} has every entry of the English, and no other`, () => {
      const lacking = (from, to) => [...from.keys()].filter((key) => !to.has(key));
      assert.deepEqual(
        { missing: lacking(words.en, words[tag]), extra: lacking(words[tag], words.en) },
        { missing: [], extra: [] },
      );
    });

    test(`${tag}: the ${part} gives the same facts in the same bold, with no pronoun`, () => {
      for (const [key, forms, english] of pairs) {
        const [given, wanted] = [factsIn(forms), factsIn(english)];
        const names = [...given].map(nameOf);
        for (const fact of given) {
          assert.ok([...wanted].map(nameOf).includes(nameOf(fact)), `${key} has no ${fact}`);
          assert.ok(!fact.includes(':') || wanted.has(fact), `${key}: the format of ${fact}`);
          assert.doesNotMatch(fact, /pronoun/, key);
        }
        // A cause is in the browser's English.
        for (const fact of [...wanted].filter((fact) => !/:pronoun|cause/.test(fact)))
          assert.ok(names.includes(nameOf(fact)), `${key} leaves out ${fact}`);
        for (const form of forms)
          assert.equal(form.split('**').length, english[0]?.split('**').length, key);
      }
    });

    test(`${tag}: the ${part} has no English left`, () => {
      for (const [key, forms, english] of pairs) {
        const inEnglish = latinWords(english.join());
        const isLeft = (word) =>
          !UNTRANSLATED.has(word) &&
          (tag !== 'es' || (inEnglish.includes(word) && !ALSO_SPANISH.has(word)));
        assert.deepEqual(latinWords(forms.join()).filter(isLeft), [], key);
      }
    });
  }

test('the figure and the site share no key, since a page loads both under one tag', () => {
  assert.deepEqual(
    [...SITE.en.keys()].filter((key) => FIGURE.en.has(key)),
    [],
  );
});

test('in Korean, no particle depends on how a fact sounds', () => {
  const particle =
    /\{\w+(:(or|and|quoted))?\}(\*\*)?([이가은는을를과와로]|으로|이?[라나랑]|이?며)(?![가-힣])/;
  for (const [key, forms] of [...FIGURE.ko, ...SITE.ko])
    assert.doesNotMatch(forms.join(), particle, key);
});

const entriesOf = (tag) => [...FIGURE[tag], ...SITE[tag]];
const keysSaying = (tag, pattern) =>
  entriesOf(tag).flatMap(([key, forms]) => (pattern.test(forms.join()) ? [key] : []));

test('Spanish has one word for a pile, and keeps "pila" for the call stack', () => {
  const stacks = keysSaying('en', /stack/i);
  assert.deepEqual(
    keysSaying('es', /\bpilas?\b/i).filter((key) => !stacks.includes(key)),
    [],
  );
  assert.deepEqual(keysSaying('es', /\bposici[oó]n/i), []);
});

test('no language has one label for two of Undo, Back and Restart', () => {
  const labels = ['Undo', 'Back', 'Restart'];
  for (const tag of TAGS) {
    const said = labels.flatMap((label) => {
      const keys = keysSaying('en', new RegExp(`^${label}$`));
      assert.ok(keys.length, label);
      return [...new Set(keys.map((key) => new Map(entriesOf(tag)).get(key)[0]))];
    });
    assert.deepEqual(said, [...new Set(said)], tag);
  }
});

test('in Chinese, a move names its pile before what it takes', () => {
  assert.deepEqual(keysSaying('zh', /取了? ?\{\w+\}[^，。：；]*(从|\{pile\})/), []);
  const say = figureSpeaker({ lang: 'zh', builtIn: BUILT_IN });
  const move = message('play.fromPile', { take: 4, pile: 'A' });
  const keys = keysSaying('en', /:taken\}/);
  assert.ok(keys.length > 5);
  for (const key of keys) {
    assert.match(say(key, { take: move, better: move }), /^([^取]|从 A 取 4 颗)+$/, key);
    assert.match(say(key, { take: 4, better: 4 }), /^([^取]|取 4 颗)+$/, key);
  }
  for (const mode of ['play', 'piles'])
    assert.match(
      textOf(renderSvg({ mode, piles: [5, 7], played: 'A4', side: 'both', lang: 'zh' })),
      /从 A 取 4/,
    );
});

test('the examples in errors can be typed as they stand', () => {
  for (const tag of TAGS) {
    const entry = (name) => FIGURE[tag].get(`input.${name}`)[0];
    const example = (name) => entry(name).match(/\d[\d,. ]*\d/)[0];
    const read = (name, text) => DECLARED[name].read(text, name);
    assert.equal(read('n', example('oddGroups')), 100_000);
    assert.deepEqual(parseList(example('fragment')), [1000, 2000]);
    assert.deepEqual(read('moves', example('emptyList')), [1, 3, 4]);
    assert.deepEqual(read('moves', example('unknownMoves')), [1, 3, 4]);
    assert.equal(parseList(example('openEllipsis')).length, 10);
    assert.equal(
      read('players', entry('notTwoNames').match(/\p{L}+[,，] ?\p{L}+\P{L}?$/u)[0]).length,
      2,
    );
  }
});

for (const { id } of LESSONS)
  test(`each translation of ${id}.md has the same figures, sections and answers`, () => {
    const [english, ...translations] = readLesson(id).map(({ markdown }) =>
      markdown.match(/<stone-game[^>]*>|^## |- \[[ x]\]|^```\w+/gm),
    );
    assert.ok(english.length > 0);
    for (const translation of translations) assert.deepEqual(translation, english);
  });
