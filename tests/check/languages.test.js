// The languages that are quick to check. The rest are in languages.check.js.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { check, report, saved } from './command.js';
import * as c from './solutions/c.js';
import * as javascript from './solutions/javascript.js';
import { testEach } from './solutions/suite.js';
import * as typescript from './solutions/typescript.js';

describe('JavaScript', () => testEach(javascript.SOLUTIONS, 'js'));
describe('C', () => testEach(c.SOLUTIONS, 'c'));

describe('TypeScript', () => {
  testEach(typescript.SOLUTIONS, 'ts');

  test('.mts and .cts', async () => {
    for (const name of ['mine.mts', 'mine.cts'])
      assert.equal((await report([saved(name, typescript.TYPED), '--limit=3'])).verdict, 'right');
  });

  test('what needs more than stripping is refused, and gets no verdict', async () => {
    for (const [source, says] of typescript.LIMITS) {
      const { code, stdout, stderr } = await check([saved('limit.ts', source)]);
      assert.deepEqual([code, stdout], [2, '']);
      assert.match(stderr, /Line 2: /);
      assert.match(stderr, says);
    }
  });
});
