// Python is Pyodide, in a worker that is loaded on first use and kept for as long as it is sound.
import { startRun, Unavailable, unlessStopped } from './run.js';

/** @import { Kind } from '../../src/check/inbox.js' */
/** @import { Job, Language } from './languages.js' */

const WORKER = 'python/worker.js';
/** After these the worker is still busy, or may be broken. @type {Kind[]} */
const UNSOUND = ['timeout', 'flood', 'memory', 'stack', 'fault'];

/** @type {Worker | undefined} */
let kept;

/** A worker's error event does not say why its script did not load. */
async function whyNoWorker() {
  const response = await fetch(WORKER).catch(() => null);
  if (!response) return new Unavailable('offline');
  // Some hosts answer every unknown address with their front page.
  const isScript = response.ok && !response.headers.get('content-type')?.includes('html');
  return new Unavailable(isScript ? 'refused' : 'absent');
}

/** @param {Job} job */
async function loadWorker({ signal, onLoading }) {
  if (location.protocol === 'file:') throw new Unavailable('fromFile');
  onLoading(0);
  const worker = new Worker(WORKER, { type: 'module' });
  const ready = new Promise((resolve, reject) => {
    worker.onerror = async () => reject(await whyNoWorker());
    worker.onmessage = ({ data }) => {
      if (data.ready) resolve(worker);
      else if (data.cause) reject(new Unavailable(data.cause, data.error));
      else onLoading(data.loaded, data.total);
    };
  });
  try {
    await unlessStopped(ready, signal);
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    worker.onmessage = worker.onerror = null;
  }
}

/** @type {Language['start']} */
export async function startPython(job) {
  const worker = kept ?? (await loadWorker(job));
  kept = undefined;
  return startRun(
    job,
    (port) => worker.postMessage(0, [port]),
    (last) => {
      if (!last || UNSOUND.includes(last.kind)) worker.terminate();
      else kept = worker;
    },
  );
}
