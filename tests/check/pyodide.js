// The page's Python, behind the page's own worker code, on this thread.
import { pathToFileURL } from 'node:url';
import { python as syntax } from '@codemirror/lang-python';
import { fromRoot } from '../../src/build/paths.js';
import { solutionIn } from '../../src/check/hosts/page/index.js';
import { startRun } from '../../src/check/hosts/page/run.js';
import { serve } from '../../src/check/hosts/page/serve.js';
import { python } from '../../src/check/languages/python/index.js';
import { pythonModules } from '../../src/check/languages/python/page/build.js';
import { executableFor } from '../../src/check/languages/python/page/executable.js';
import { loaderFor } from '../../src/check/languages/python/page/handler.js';

const PYODIDE = fromRoot('web/practice/compilers/node_modules/pyodide/pyodide.mjs');
const { loadPyodide } = await import(pathToFileURL(PYODIDE));
const loader = loaderFor(await loadPyodide({ env: { PYTHONUNBUFFERED: '1' } }), pythonModules());

export function inPyodide(source, exercise, isWatched = false) {
  const job = { signal: new AbortController().signal, isWatched };
  async function start(load, cases) {
    const run = startRun(load, cases, job, (port) => serve(port, loader), Boolean);
    // The code runs on this thread, so a timer could fire only after it had answered.
    return { ...run, next: () => run.next(600) };
  }
  const prepare = async (submission) => executableFor(submission, isWatched, start);
  return solutionIn({ ...python, syntax, prepare }, source, exercise, job);
}
