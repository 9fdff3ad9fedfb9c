// Runs many listings of one language as one program, since starting a compiler is the slow part.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tool } from '../../src/build/tools.js';
import { compileNative, run, scratchFolder } from '../support/run.js';

const STRICT = [
  '-Wall',
  '-Wextra',
  '-Werror',
  '-fsanitize=address,undefined',
  '-fno-sanitize-recover',
];
const HEADER = /^(#include|import).*\n/gm;

const FOLDER = scratchFolder();

export function saved(name, text) {
  const path = join(FOLDER, name);
  writeFileSync(path, text);
  return path;
}

const each = (jobs, write) => jobs.map(write).join('\n');
const headers = (jobs) =>
  [...new Set(jobs.flatMap(({ source }) => source.match(HEADER) ?? []))].join('');
const printing = (jobs, call) =>
  `#include <stdio.h>\nint main(void) {${each(
    jobs,
    ({ sizes }, id) => `{ int sizes[] = {${sizes}};
    for (int i = 0; i < ${sizes.length}; i++) printf("%d", ${call(id)}(sizes[i]));
    puts(""); }`,
  )}}`;

/** Each takes `{ source, sizes }` jobs, and prints a line for each, with a 1 or a 0 for each size. */
export const RUNNERS = {
  javascript: (jobs) =>
    each(jobs, ({ source, sizes }) =>
      new Function(`${source}return [${sizes}].map((n) => +winnerSquareGame(n)).join('')`)(),
    ),
  python: (jobs) => {
    const scripts = jobs.map(
      ({ source, sizes }) =>
        `${source}print(*(int(Solution().winnerSquareGame(n)) for n in [${sizes}]), sep='')`,
    );
    return run(tool('python'), [
      saved('main.py', `for script in ${JSON.stringify(scripts)}: exec(script, {})`),
    ]);
  },
  c(jobs) {
    const renamed = each(jobs, ({ source }, id) =>
      source.replace(/\b(winnerSquareGame|wins|cache|moves|Moves|count)\b/g, `$1${id}`),
    );
    const main = printing(jobs, (id) => `winnerSquareGame${id}`);
    return run(compileNative([saved('main.c', renamed + main)], STRICT), []);
  },
  cpp(jobs) {
    const spaces = each(
      jobs,
      ({ source }, id) => `namespace job${id} {${source.replace(HEADER, '')} Solution solution; }`,
    );
    const main = printing(jobs, (id) => `job${id}::solution.winnerSquareGame`);
    const path = saved('main.cpp', `${headers(jobs)}${spaces}\n${main}`);
    run(tool('c++'), ['-std=c++11', ...STRICT, path, '-o', `${path}.out`]);
    return run(`${path}.out`, []);
  },
  java(jobs) {
    const classes = each(jobs, ({ source }, id) =>
      source.replace(HEADER, '').replace('Solution', `Solution${id}`),
    );
    const calls = each(
      jobs,
      ({ sizes }, id) => `print(new Solution${id}()::winnerSquareGame, "${sizes}");`,
    );
    const main = `public class Main {
      static void print(java.util.function.IntPredicate wins, String sizes) {
        for (String n : sizes.split(",")) System.out.print(wins.test(Integer.parseInt(n)) ? 1 : 0);
        System.out.println();
      }
      public static void main(String[] args) { ${calls} }
    }`;
    return run(join(dirname(tool('javac')), 'java'), [
      saved('Main.java', `${headers(jobs)}${main}\n${classes}`),
    ]);
  },
};
