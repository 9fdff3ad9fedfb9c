// The main flows of C on the Practice page, which Firefox runs too.
import assert from 'node:assert/strict';
import { before, test } from 'node:test';
import { cppLanguage } from '@codemirror/lang-cpp';
import { widen } from '../../src/check/languages/c/page/widen.js';
import { assertChecked } from './in-page.js';
import { openAt } from './page.js';
import { SOLUTIONS } from './solutions/c.js';

let page;
before(async () => {
  page = await openAt('?exercise=squares&code=c');
});

for (const name of [
  'a cell too few on the heap',
  'recursion n deep, with large frames and a static table',
])
  test(`C in the page: ${name}`, () => assertChecked(page, ...SOLUTIONS[name]));

test('C in the page: endless recursion, with its line', () => {
  const [source, expected] = SOLUTIONS['endless recursion'];
  return assertChecked(page, source, { ...expected, line: 2 });
});

test('a long is widened, with its constants, functions and formats, and nothing else is', () => {
  const widened = (source) => widen(source, cppLanguage.parser);
  for (const [narrow, wide] of [
    ['unsigned long int a = 0xFFul;', 'unsigned long long int a = 0xFFuLL;'],
    ["auto a = 1'000 + (1L << 40) + 1'000;", "auto a = 1'000 + (1LL << 40) + 1'000;"],
    [
      '#define ll long\nlong a = long(LONG_MAX);',
      '#define ll long long\nlong long a = int64_t(LLONG_MAX);',
    ],
    ['std::size_t a = labs(atol(s));', 'std::uint64_t a = llabs(atoll(s));'],
    ['int a = printf("%5ld %zu\\n %%ld %lf");', 'int a = printf("%5lld %llu\\n %%ld %lf");'],
  ])
    assert.equal(widened(narrow), wide);
  for (const same of [
    'long /* very */ long a = 1LL; long double b = 1.0L; // long',
    'char *belong = "long 1L";',
    '#define long long long\nlong a;',
  ])
    assert.equal(widened(same), same);
});
