import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { examples, PAGES } from '../support/manual.js';
import { run, scratchFolder } from '../support/run.js';

test('the JavaScript examples give the values that they show', () => {
  const all = PAGES.flatMap((page) => examples(page, 'js'));
  assert.ok(all.length >= 8);
  for (const code of all) {
    const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, 'assert.deepEqual($1, $2);');
    assert.notEqual(checked, code);
    run(process.execPath, ['--input-type=module'], {
      input: `import assert from 'node:assert/strict';\n${checked}`,
      cwd: fromRoot(''),
    });
  }
});

test('the commands print what the manual shows', () => {
  const cwd = scratchFolder();
  symlinkSync(fromRoot('src/cli/main.js'), join(cwd, 'stone-game'));
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  const [transcript] = examples('docs/command-line.md', 'console');
  const commands = [...transcript.matchAll(/^\$ (.*)\n/gm)];
  assert.equal(
    commands.map(([line, command]) => line + run('sh', ['-c', command], { cwd, env })).join(''),
    transcript,
  );
});

test('every link within the manual leads somewhere', () => {
  for (const page of PAGES)
    for (const [, path, anchor] of readFileSync(fromRoot(page), 'utf8').matchAll(
      /\]\((?!http)([^)#]+)#?([^)]*)\)/g,
    )) {
      const target = join(dirname(fromRoot(page)), path);
      assert.ok(existsSync(target), `${page}: ${path}`);
      if (anchor)
        assert.match(
          readFileSync(target, 'utf8'),
          new RegExp(`^#+ ${anchor.replaceAll('-', '.')}$`, 'im'),
        );
    }
});

test("the library's page names each type that it exports", () => {
  const namesIn = (path, pattern) => readFileSync(fromRoot(path), 'utf8').match(pattern).sort();
  assert.deepEqual(
    namesIn('docs/library.md', /(?<=^\| `)[A-Z]\w+(?=` \|)/gm),
    namesIn('dist/types/src/lib/index.d.ts', /(?<=^export type )\w+/gm),
  );
});
