// Holds what the lessons say to the solver. The claims of NAME.md are in claims/NAME.js:
//
//   sentences    pieces of the text, built from the solver's answers
//   givens       pieces whose numbers only set up a question or define a term
//   predictions  for each prediction, whether each of its answers is right
//   figures      for each figure, a function from its attributes to its fallback text
//   listings     for each Python listing, the function to call, its inputs and the solver's answers
//
// A lesson with no such file has only its figures and its translations checked.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { describe, test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { tool } from '../../src/build/tools.js';
import { renderSvg } from '../../src/figure/render-svg.js';
import { run } from '../support/run.js';
import { readSections } from './claims/support/read.js';

const FILES = readdirSync(fromRoot('web/lessons')).filter((file) => file.endsWith('.md'));
const NUMBER = /\d+(?:,\d{3})*/g;

/** Finds a piece of text, but not where it would begin or end in the middle of a number. */
const patternOf = (piece) =>
  new RegExp(`(?<!\\d,?)${piece.replace(/[^\w\s]/g, '\\$&')}(?!,?\\d)`, 'g');

function testClaims(sections, claims) {
  const { sentences, givens, predictions, figures = [], listings = [] } = claims;
  const all = (part) => sections.flatMap((section) => section[part]);
  const text = all('paragraphs').join('\n');
  const pieces = [...sentences, ...givens];

  test('says each thing that is claimed, once', () => {
    const notOnce = pieces.filter((piece) => text.match(patternOf(piece))?.length !== 1);
    assert.deepEqual(notOnce, []);
  });

  test('has no number that no claim covers', () => {
    const found = pieces.flatMap((piece) => [...text.matchAll(patternOf(piece))]);
    const isCovered = (at) =>
      found.some(({ index, 0: piece }) => at >= index && at < index + piece.length);
    const uncovered = [...text.matchAll(NUMBER)]
      .filter(({ index }) => !isCovered(index))
      .map(
        ({ index, 0: number }) =>
          `${number} in: ${text.slice(Math.max(0, index - 30), index + 30)}`,
      );
    assert.deepEqual(uncovered, []);
  });

  test('marks the right answers', () => {
    const marked = all('predictions').map((answers) =>
      Object.fromEntries(answers.map(({ label, isRight }) => [label, isRight])),
    );
    assert.deepEqual(marked, predictions);
  });

  test('gives each figure a true fallback text', () => {
    assert.equal(all('figures').length, figures.length);
    for (const [at, { attributes, fallback }] of all('figures').entries())
      assert.equal(fallback, figures[at](attributes));
  });

  test('has listings that agree with the solver', () => {
    assert.equal(all('listings').length, listings.length);
    for (const [at, { source }] of all('listings').entries()) {
      const { name, inputs, answers } = listings[at];
      const calls = `[${name}(each) for each in ${JSON.stringify(inputs)}]`;
      const program = `${source}\nimport json\nprint(json.dumps(${calls}))`;
      assert.deepEqual(JSON.parse(run(tool('python'), ['-c', program])), answers);
    }
  });
}

/** What a translation must keep of a section. Its numbers may come in another order. */
function factsOf({ paragraphs, figures, predictions, listings }) {
  const fallbacks = figures.map(({ fallback }) => fallback);
  const labels = predictions.flat().map(({ label }) => label);
  return {
    figures: figures.map(({ attributes }) => attributes),
    rightAnswers: predictions.map((answers) => answers.map(({ isRight }) => isRight)),
    numbers: ([...paragraphs, ...fallbacks, ...labels].join('\n').match(NUMBER) ?? []).sort(),
    code: listings.map(({ source }) => source.replace(/ *(#|\/\/) .*/g, '')),
  };
}

for (const file of FILES) {
  const [name] = file.split('.');
  const english = `${name}.md`;
  const sections = readSections(file);

  if (file !== english) {
    test(`${file} has the figures, answers, numbers and code of ${english}`, () => {
      assert.deepEqual(sections.map(factsOf), readSections(english).map(factsOf));
    });
    continue;
  }

  const claimsFile = new URL(`claims/${name}.js`, import.meta.url);
  const claims = existsSync(claimsFile) && (await import(claimsFile));
  describe(file, () => {
    for (const { attributes } of sections.flatMap(({ figures }) => figures))
      test(`draws ${Object.values(attributes).join(', ')}`, () => {
        assert.match(renderSvg(attributes), /<svg/);
      });
    if (claims) testClaims(sections, claims);
  });
}
