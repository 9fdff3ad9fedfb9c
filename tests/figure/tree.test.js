// Tree, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Machine } from '../support/machine.js';

const tree = (attributes) => new Machine({ mode: 'tree', n: '29', ...attributes });

test('the headline is the verdict for n, wherever the line of play goes', () => {
  for (const played of ['9', '4', '4 1', '9 16 4'])
    assert.equal(tree({ played }).status, 'Alice wins by taking 9.');
});

test('a branch says what is taken, and no count goes unexplained', () => {
  assert.match(tree().svg, />take 9</);
  for (const attributes of [{}, { n: '1000' }, { n: '99', played: '1 '.repeat(40) }])
    assert.doesNotMatch(tree(attributes).svg, />[−+⋮]\d/);
});

test('the legend names only what is drawn', () => {
  const legend = (attributes) => tree(attributes).picture.legend.join(' ');
  assert.equal(legend({ n: '0' }), 'losing');
  assert.equal(legend({ played: '9' }), 'winning losing');
  assert.equal(legend({ played: '4' }), 'winning losing slip');
});
