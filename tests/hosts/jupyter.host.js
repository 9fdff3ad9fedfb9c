import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { Project, recipe } from './project.js';
import { assertPlays, attribute, browse, painted, pressOnGrid } from './reader.js';

const FLAGS = [
  ...['--no-browser', '--allow-root', '--ip=127.0.0.1', '--expose-app-in-browser'],
  // These would go to the network.
  '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
  '--LabApp.extension_manager=readonly',
  '--LabApp.news_url=None',
];

const notebook = (source) =>
  JSON.stringify({
    nbformat: 4,
    nbformat_minor: 4,
    metadata: { kernelspec: { name: 'python3', display_name: 'Python 3' } },
    cells: [{ cell_type: 'code', source, metadata: {}, outputs: [], execution_count: null }],
  });

/** Starts JupyterLab for the length of a test, and returns the address of a notebook in it. */
async function startLab(t, project, file) {
  // Its settings and its record of trusted notebooks stay out of the user's home.
  const env = { ...project.env, HOME: join(project.folder, 'home') };
  const lab = spawn('jupyter-lab', FLAGS, { cwd: project.folder, env });
  const exited = once(lab, 'exit');
  // Asked politely, it sometimes hangs as it shuts down. Its kernel ends when it does.
  t.after(() => lab.kill('SIGKILL') && exited);
  for await (const line of createInterface(lab.stderr)) {
    const [, base, query] = line.match(/(http:\/\/127\.0\.0\.1:\d+\/lab)(\?token=\w+)/) ?? [];
    if (!base) continue;
    lab.stderr.resume();
    return `${base}/tree/${file}${query}`;
  }
  assert.fail('JupyterLab did not start');
}

test('Jupyter: the figure plays in a cell, keeps its keys, and is saved with the notebook', async (t) => {
  const project = new Project({ programs: ['jupyter-lab'] });
  project.follow('Jupyter');
  project.write('game.ipynb', notebook(recipe('Jupyter').at(-1).text));

  await browse(await startLab(t, project, 'game.ipynb'), async (page) => {
    await page.waitForFunction(`window.jupyterapp?.shell.currentWidget?.sessionContext?.isReady`);
    await page.evaluate(`void jupyterapp.commands.execute('notebook:run-all-cells')`);
    await assertPlays(page);

    // Outside the figure, the notebook takes the arrows.
    await page.$eval(
      'stone-game',
      (figure) => Object.assign(figure, { mode: 'explore', n: 29 }).ready,
    );
    await pressOnGrid(page, 'ArrowUp', 'ArrowLeft');
    assert.equal(await attribute(page, 'n'), '18');

    await page.evaluate(() => jupyterapp.shell.currentWidget.context.save());
    await page.reload();
    await painted(page);

    // Jupyter trusts only the very notebook that its user saved.
    project.write('game.ipynb', project.read('game.ipynb').replaceAll('whatever', 'whichever'));
    await page.reload();
    await page.waitForSelector('.jp-OutputArea ::-p-text(From 7, Alice loses whichever)');
    assert.equal(await page.$('stone-game >>> [role=status]'), null);
  });
});
