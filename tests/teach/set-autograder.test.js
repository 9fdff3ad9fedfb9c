// The manual's script for Gradescope, run in a folder that is laid out as /autograder is.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { TEXTBOOK } from '../bench/solutions.js';
import { examples } from '../support/manual.js';
import { run, scratchFolder } from '../support/run.js';

for (const [name, source, score, output] of [
  ['solution.py', TEXTBOOK.python, 10, /right/i],
  ['misnamed.py', TEXTBOOK.python, 0, /solution\.py/],
])
  test(`the autograder gives ${name} ${score} points`, () => {
    const cwd = scratchFolder();
    for (const folder of ['submission', 'results']) mkdirSync(join(cwd, folder));
    symlinkSync(fromRoot('src/cli/main.js'), join(cwd, 'stone-game'));
    writeFileSync(join(cwd, 'submission', name), source);
    const [script] = examples('docs/teaching.md', 'sh');
    writeFileSync(join(cwd, 'run_autograder'), script, { mode: 0o755 });
    const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
    run('./run_autograder', [], { cwd, env });
    const results = JSON.parse(readFileSync(join(cwd, 'results/results.json'), 'utf8'));
    assert.deepEqual(Object.keys(results), ['score', 'output']);
    assert.equal(results.score, score);
    assert.match(results.output, output);
  });
