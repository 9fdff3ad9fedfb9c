// What differs on macOS and Windows, imitated here.
import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { tool } from '../../src/build/tools.js';
import { causeOfEnd } from '../../src/check/hosts/command/endings.js';
import { scratchFolder } from '../support/run.js';
import { check, folder, report, saved, script } from './command.js';
import * as c from './solutions/c.js';
import * as python from './solutions/python.js';

const STUB = 'echo "xcode-select: note: No developer tools were found." >&2; exit 1';

test('replies may end in CRLF', async () => {
  const crlf = `static int windows_printf(const char *format, const char *kind, const char *text) {
  return format ? printf("\\036stone-game %s 0 %s\\r\\n", kind, text) : 0;
}
#define printf windows_printf\n`;
  const file = saved('crlf.c', crlf + c.SOLUTIONS['the largest square'][0]);
  assert.match((await report([file])).message, /^Wrong at n = 8: your code says false\./);
});

test('Windows’ exit codes for a crash are named', () => {
  const endedWith = (code) => causeOfEnd({ code, signal: null }, '');
  assert.deepEqual(endedWith(3221225477), { kind: 'fault', text: 'Access violation' });
  assert.deepEqual(endedWith(3221225725), { kind: 'stack' });
  assert.deepEqual(endedWith(3221226505), { kind: 'fault', text: '0xC0000409' });
  assert.deepEqual(endedWith(3), { kind: 'exit', text: 'Exit code 3' });
});

test('a stub is not blamed on the code', async () => {
  for (const name of ['cc', 'c++', 'javac', 'python3']) script(name, STUB);
  const env = { PATH: folder, CC: '', CXX: '', PYTHON: '', JAVAC: '' };
  for (const extension of ['c', 'cpp', 'java', 'py']) {
    const { code, stderr } = await check([saved(`fine.${extension}`, '')], env);
    assert.equal(code, 2, extension);
    assert.match(stderr, /does not work.*No developer tools.*Install it/s);
  }
});

test('a real tool behind a stub is found', async () => {
  const real = scratchFolder();
  script('python3', STUB);
  symlinkSync(tool('python'), join(real, 'python'));
  const env = { PATH: [folder, real, process.env.PATH].join(delimiter), PYTHON: '' };
  assert.equal((await report([saved('dp.py', python.TEXTBOOK), '--limit=9'], env)).code, 0);
});

test('without AddressSanitizer, that is said, and crashes are still named', async () => {
  const CC = script(
    'unsanitized',
    `case "$*" in *-fsanitize=address*) echo "cannot find libasan" >&2; exit 1;; esac
exec '${tool('cc')}' "$@"`,
  );
  const said = async (source, env) =>
    (await report([saved('plain.c', source), '--limit=600'], env)).message;
  assert.match(await said(c.TEXTBOOK, { CC }), /^Right.*has no AddressSanitizer/s);
  for (const name of ['endless recursion', 'too much memory', 'a null pointer', 'a cell too few']) {
    const [source, { says }] = c.SOLUTIONS[name];
    assert.match(await said(source, { CC }), says, name);
  }
});

test('a compiler that works is started only to name itself and to build', async () => {
  const log = join(scratchFolder(), 'log');
  const CC = script('counted', `echo "$*" >> '${log}'\nexec '${tool('cc')}' "$@"`);
  const { message } = await report([saved('dp.c', c.TEXTBOOK), '--limit=9'], { CC });
  assert.match(message, /^Right on all 9 cases\.\s*$/);
  assert.equal(readFileSync(log, 'utf8').trim().split('\n').length, 3);
});
