// Squares past 32 bits, which takes a quarter of a minute. Run by `make test-check`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compileWithLibrary, run } from '../support/run.js';

test('past 2^32 the table still obeys the definition, and has the published count at 2^30', () => {
  const program = compileWithLibrary('tests/c/far_test.c', ['-O2']);
  const printed = run(program, [`${2 ** 32 + 1e6}`, '2', '10']);
  assert.match(printed, /^2\^30 1816355$/m);
  assert.match(printed, /^\d{6,} checks passed$/m);
});
