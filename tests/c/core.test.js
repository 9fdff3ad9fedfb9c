import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { solve } from '../../src/lib/index.js';
import { examples } from '../support/manual.js';
import { compileWithLibrary, run } from '../support/run.js';

const WARNINGS = ['-O1', '-g', '-Wall', '-Wextra', '-Wconversion', '-Werror'];
const WITH_FAULTY_MEMORY = [
  ...[...WARNINGS, '-fsanitize=address,undefined', '-fno-sanitize-recover=all'],
  ...['-include', fromRoot('tests/c/faulty_memory.h'), fromRoot('tests/c/faulty_memory.c')],
];

test('the kernels agree with the definitions natively, under ASan and UBSan', () => {
  const program = compileWithLibrary('tests/c/core_test.c', WITH_FAULTY_MEMORY);
  assert.match(run(program, []), /^\d{7,} checks passed/);
});

test('so does the library, where each failure gives a status and leaks nothing', () => {
  const program = compileWithLibrary('tests/c/library_test.c', WITH_FAULTY_MEMORY);
  assert.match(run(program, []), /^\d{6,} checks passed/);
});

test('threads give the wasm’s result under TSan, on a processor without AVX2', () => {
  const flags = [...WARNINGS, '-fsanitize=thread', '-D__builtin_cpu_supports(feature)=0'];
  const program = compileWithLibrary('tests/c/threads_test.c', flags);
  // GCC's TSan cannot start where addresses are as random as a new kernel makes them.
  const command = process.platform === 'linux' ? ['setarch', ['-R', program]] : [program, []];
  assert.equal(Number(run(...command)), solve(6e6).losingCount);
});

test('the README shows the reference as it is', () => {
  assert.deepEqual(examples('README.md', 'c').slice(-1), [
    readFileSync(fromRoot('src/core/reference.c'), 'utf8'),
  ]);
});
