// Compilers other than the machine's own: Clang with libc++, as on macOS, and the newest Java.
import { dirname, join } from 'node:path';
import { describe } from 'node:test';
import { tool } from '../../src/build/tools.js';
import { script } from './command.js';
import * as c from './solutions/c.js';
import * as cpp from './solutions/cpp.js';
import { right } from './solutions/expect.js';
import { testEach } from './solutions/suite.js';

const CC = tool('clang');
const libraries = join(dirname(CC), '../lib');
const CXX = script(
  'clang-with-libcxx',
  `exec '${CC}++' -Qunused-arguments -stdlib=libc++ -Wl,-rpath,'${libraries}' "$@"`,
);
const usualLimit = 3000;

describe('C under Clang', () => testEach(c.SOLUTIONS, 'c', { usualLimit, env: { CC } }));

describe('C++ under Clang with libc++', () => {
  const newest = {
    'a lambda that calls itself, as C++23 allows': [cpp.DEDUCING_THIS, right()],
    'the library is libc++': [`${cpp.TEXTBOOK}static_assert(_LIBCPP_VERSION);`, right()],
  };
  testEach({ ...cpp.SOLUTIONS, ...newest }, 'cpp', { usualLimit, env: { CXX } });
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
