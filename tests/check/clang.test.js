// The main flows of C on the Practice page, which Firefox runs too.
import { before, test } from 'node:test';
import { assertChecked } from './in-page.js';
import { openAt } from './page.js';
import { SOLUTIONS } from './solutions/c.js';

let page;
before(async () => {
  page = await openAt('?exercise=squares&code=c');
});

for (const name of [
  'the largest square',
  'a compile error',
  'a cell too few on the heap',
  'endless recursion',
  'the textbook DP, with no includes',
])
  test(`C in the page: ${name}`, () => assertChecked(page, ...SOLUTIONS[name]));
