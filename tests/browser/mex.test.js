// The working of a nim value, as a reader meets it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isFirefox } from '../support/browser.js';
import { PHONE, useSite } from '../support/figure.js';

const { open } = useSite();
const row = (figure) =>
  figure.inside((root) =>
    [...root.querySelectorAll('[part~=strip] text')].map((text) => text.textContent).join('|'),
  );

test('mex is stepped through by keys, and survives a link', async (t) => {
  const figure = await open(t, '/?mode=steps&n=5');
  await figure.choose('Algorithm', 'mex');
  await figure.tabTo('grid');
  await figure.keys('End', 'ArrowLeft');
  assert.doesNotMatch(await row(figure), /first gap/);
  await figure.keys('ArrowRight');
  await figure.visit((await figure.shared()).link);
  assert.equal(await figure.status(), 'Alice loses: 5 has nim value 0.');
  assert.match(await row(figure), /^Values reached from 5\|0\|first gap\|1\|at 1\|2\|at 4/);
  assert.equal(await figure.text('mark'), 'while value[i] in seen:');
  assert.match(await figure.text('[part~=variables]'), /seen = \{1, 2\}/);
  await figure.assertAccessible();
  await t.test('and the printer', { skip: isFirefox && 'Firefox cannot emulate print' }, async () =>
    assert.ok((await figure.printed()).texts.includes('first gap')),
  );
});

test('on a phone, Explore keeps the first gap of a large pile in view', async (t) => {
  const figure = await open(t, '/?n=200&moves=any&color=nim-value', { viewport: PHONE });
  assert.match(await figure.text('.reason'), /values 0 to 199\. The first one missing is 200/);
  assert.match(await row(figure), /\|200\|first gap/);
  await figure.assertAccessible();
});

test('the menu says which algorithms do not suit the rules', async (t) => {
  const figure = await open(t, '/?mode=steps&moves=half&misere');
  assert.deepEqual(
    await figure.inside((root) =>
      [...root.querySelectorAll('.algorithm option:disabled')].map((option) => option.text),
    ),
    ['Sieve: needs fixed moves', 'Mex: needs normal play'],
  );
});
