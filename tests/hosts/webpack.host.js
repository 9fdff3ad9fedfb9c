import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Project } from './project.js';
import { painted, verdict } from './reader.js';

test('webpack: with no configuration and no warning, the library and then the figure load', async () => {
  const project = new Project();
  assert.match(project.follow('webpack'), /compiled successfully/);

  await project.visit('.', '/', async (page, requests) => {
    await painted(page);
    assert.match(await verdict(page), /^Alice wins/);
    assert.equal(await page.$eval('output', (node) => node.textContent), 'Take 9.');
    assert.match(requests.join(' '), /^\/ \/dist\/main\.js \/dist\/\w+\.js$/);
  });
});

test('webpack: one script holds the figure, and a language that is only imported', async () => {
  const project = new Project();
  project.write('src/index.js', "import 'stone-game-iv/element';\nimport 'stone-game-iv/lang/es';");
  project.write(
    'index.html',
    '<stone-game lang="es" n="7"></stone-game><script src="dist/main.js"></script>',
  );
  project.run('npx webpack --mode production');

  await project.visit('.', '/', async (page, requests) => {
    assert.match(await verdict(page), /^Alice pierde/);
    assert.deepEqual(requests, ['/', '/dist/main.js']);
  });
});
