// Compilers other than the machine's own: Clang with libc++, as on macOS, and the newest Java.
import { dirname, join } from 'node:path';
import { describe } from 'node:test';
import { tool } from '../../src/build/tools.js';
import { script } from './command.js';
import * as c from './solutions/c.js';
import * as cpp from './solutions/cpp.js';
import { recognised, right } from './solutions/expect.js';
import { testEach } from './solutions/suite.js';

const CC = tool('clang');
const libraries = join(dirname(CC), '../lib');
const CXX = script(
  'clang-with-libcxx',
  `exec '${CC}++' -Qunused-arguments -stdlib=libc++ -Wl,-rpath,'${libraries}' "$@"`,
);
const usualLimit = 3000;

// GCC runs every solution. These are the ones for which Clang's flags or words differ.
describe('C under Clang', () => {
  const names = [
    'signed overflow',
    'a cell too few',
    'a cell too few on the heap',
    'a helper with no return on one path',
    'a helper that is declared and never written',
    'endless recursion',
    'too much memory',
  ];
  testEach(c.pick(c.SOLUTIONS, ...names), 'c', { usualLimit, env: { CC } });
});

describe('C++ under Clang with libc++', () => {
  const names = ['GNU’s header and functions', 'an exception', 'a vector with a cell too few'];
  const newest = [`${cpp.DEDUCING_THIS}static_assert(_LIBCPP_VERSION);`, recognised()];
  const solutions = { ...c.pick(cpp.SOLUTIONS, ...names), 'a lambda that calls itself': newest };
  testEach(solutions, 'cpp', { usualLimit, env: { CXX } });
});

describe('Java 25', () => {
  const compact = `void main() {
  int n = Integer.parseInt(IO.readln().trim());
  IO.println(List.of(1, 3, 4, 6).contains(n));
}`;
  testEach({ 'a main with no class': [compact, right()] }, 'java', {
    usualLimit: 7,
    env: { JAVAC: tool('newest-javac') },
  });
});
