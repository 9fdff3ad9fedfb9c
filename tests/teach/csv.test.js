import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { csvOf } from '../../web/teach/csv.js';

test('a spreadsheet has a byte order mark, CRLF, and any name whole', () => {
  assert.equal(
    csvOf(Papa, [
      ['Name', 'Score'],
      ['小红', 0],
      ['Lee, "Jo"', undefined],
    ]),
    '\ufeffName,Score\r\n小红,0\r\n"Lee, ""Jo""",\r\n',
  );
});

test('text that would be taken for a formula or a date stays text', () => {
  for (const text of ['=1+1', '+1', '-x', '@SUM(A1)', ' =1', '=1\n+2', '2/3', '1-2'])
    assert.equal(csvOf(Papa, [[text]]), `\ufeff"'${text}"\r\n`);
});
