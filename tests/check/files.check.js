// Source files as their authors saved them, beside the other files of their projects.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folder, report, saved } from './command.js';
import * as c from './solutions/c.js';
import * as cpp from './solutions/cpp.js';
import * as java from './solutions/java.js';
import * as python from './solutions/python.js';

const checked = (name, source, env) => report([saved(name, source), '--limit=3'], env);
async function assertRight(...given) {
  const { verdict, message } = await checked(...given);
  assert.equal(verdict, 'right', message);
}

test('a header is C++', () => assertRight('only.hpp', `#pragma once\n${cpp.TEXTBOOK}`));

test('an error in the learner’s own header is shown as that', async () => {
  saved('helpers.h', '\n#include "lost.h"\n');
  const { verdict, message } = await checked('uses.c', `\n\n#include "helpers.h"\n${c.TEXTBOOK}`);
  assert.equal(verdict, 'invalid');
  assert.match(message, /does not compile.*uses\.c:3: in helpers\.h:2: .*lost\.h/s);
});

test('Python’s imports are found on PYTHONPATH first, and then beside the file', async () => {
  for (const name of ['common', 'problem']) mkdirSync(join(folder, name));
  saved('common/solution.py', 'class Solution: pass');
  saved('problem/beside.py', '');
  saved('problem/random.py', 'raise SystemError');
  const source = `import solution, beside\n${python.TEXTBOOK.replace(':', '(solution.Solution):')}`;
  await assertRight('problem/solution.py', source, { PYTHONPATH: join(folder, 'common') });
});

test('bytes reach the compiler as they are', async () => {
  const latin = (text) => Buffer.from(text, 'latin1');
  await assertRight('latin.c', latin(`_Static_assert(sizeof "é" == 2, "");\n${c.TEXTBOOK}`));
  const proof = 'if ord("é") != 233: raise ValueError\n';
  await assertRight('latin.py', latin(`# coding: latin-1\n${proof}${python.TEXTBOOK}`));
  await assertRight('Latin.java', latin(`// é\n${java.TEXTBOOK}`));
  assert.match((await checked('bare.py', latin(proof))).message, /Save the file as UTF-8/);
});

test('a byte-order mark and any line ending change nothing', async () => {
  for (const [extension, source, encoding, ending] of [
    ['py', python.TEXTBOOK, 'utf16le', '\r'],
    ['c', c.TEXTBOOK, 'utf16le', '\r\n'],
    ['java', java.TEXTBOOK, 'utf8', '\r'],
  ])
    await assertRight(
      `marked.${extension}`,
      Buffer.from(`\ufeff${source.replaceAll('\n', ending)}`, encoding),
    );
});
