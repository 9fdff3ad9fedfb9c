// Gives each job a Python that has run nobody's code. Python takes seconds to start, so that is done
// once, and the rest begin from a snapshot of its memory. The next is begun before it is needed.
import { loadFiles } from '../../../hosts/page/loader.js';
import { Sandbox } from '../../../hosts/page/sandbox.js';
import { download, PYODIDE_FILES } from './files.js';

/** @import { Job } from '../../../hosts/page/index.js' */
/** @import { Runner } from '../../../hosts/page/sandbox.js' */

/** @type {Runner | undefined} */
let runner;
/** @type {Sandbox | undefined} */
let spare;

/** @param {Job} job */
async function loadPython({ signal, onLoading }) {
  const [names, total] = [['worker.js', ...PYODIDE_FILES], download.megabytes * 1e6];
  const files = await loadFiles(
    names.map((name) => `${download.folder}/${name}`),
    signal,
    (bytes) => onLoading(Math.min(bytes, total), total),
  );
  // The stated size is rounded up.
  onLoading(total, total);
  return Object.fromEntries(names.map((name, at) => [name, files[at]]));
}

/** @param {Job} job @returns {Promise<Runner>} */
async function firstStart(job) {
  job.onLoading(0);
  const { 'worker.js': script, ...files } = await loadPython(job);
  const sandbox = new Sandbox({ script, supplies: { files } }).giveTo(job);
  const snapshot = await sandbox.ready.finally(() => sandbox.close());
  return { script, supplies: { files, snapshot: new Blob([/** @type {BlobPart} */ (snapshot)]) } };
}

/** @param {Job} job */
export async function freshPython(job) {
  runner ??= await firstStart(job);
  const taken = spare?.giveTo(job);
  spare = undefined;
  // Code that filled the memory may have ended the process that the spare was in.
  const isAlive = await taken?.isAlive();
  if (!isAlive) taken?.close();
  const sandbox = taken && isAlive ? taken : new Sandbox(runner).giveTo(job);
  await sandbox.ready;
  spare ??= new Sandbox(runner);
  return sandbox;
}
