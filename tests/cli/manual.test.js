// The tables of docs/command-line.md. Its transcript is run by tests/package/manual.test.js.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { casesIn } from '../../src/cli/cases.js';
import { HELP } from '../../src/cli/help.js';
import { parseExact, parseList } from '../../src/text/numbers.js';

const PAGE = readFileSync(fromRoot('docs/command-line.md'), 'utf8');

/** Each text that a table shows, with what its row says of it. */
function examplesUnder(heading) {
  const rows = PAGE.split(`\n| ${heading} |`)[1].split('\n\n')[0].split('\n').slice(2);
  assert.ok(rows.length > 3);
  return rows.flatMap((row) =>
    [...row.matchAll(/`(.*?)`/g)].map(([, text]) => [text, row.split('|').at(-2).trim()]),
  );
}

test('numbers and lists are read as the manual says', () => {
  const parsers = {
    'A number': (text) => `${parseExact(text, 10n ** 18n)}`,
    'A list': (text) => parseList(text).join(', '),
  };
  for (const [heading, parse] of Object.entries(parsers))
    for (const [text, reading] of examplesUnder(heading)) {
      const [, cause] = reading.split('Refused: ');
      if (cause) assert.throws(() => parse(text), new RegExp(cause), text);
      else assert.equal(parse(text), reading, text);
    }
});

test('no example has a comma or a -- that PowerShell would take for its own', () => {
  const commands = [
    ...PAGE.match(/^\$ .*|`check .*?`/gm),
    ...HELP.split('\n').filter((line) => !line.includes('PowerShell')),
  ];
  for (const command of commands)
    assert.doesNotMatch(command.replace(/".*?"/g, ''), /\d,\d| -- /, command);
});

test('files are read as the manual says', async () => {
  for (const [text, reading] of examplesUnder('Layout')) {
    const cases = [];
    for await (const batch of casesIn([Buffer.from(text.replaceAll(' ⏎ ', '\n'))], 1e9))
      cases.push(...batch);
    assert.equal(
      cases.map(({ n, expected }) => `${n} ${expected ?? ''}`.trim()).join(', '),
      reading,
    );
  }
});
