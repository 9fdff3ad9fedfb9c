// Starts a worker from the site's own folder, and says why if it cannot.
import { startRun, Unavailable, unlessStopped } from './run.js';

/** @import { Kind } from '../../src/check/inbox.js' */
/** @import { Job } from './languages.js' */

/** After these a worker is still busy, or may be broken. @type {Kind[]} */
const UNSOUND = ['timeout', 'flood', 'memory', 'stack', 'fault'];

/** A worker's error event does not say why its script did not load. @param {string} script */
async function whyNoWorker(script) {
  const response = await fetch(script).catch(() => null);
  if (!response) return new Unavailable('offline');
  // Some hosts answer every unknown address with their front page.
  const isScript = response.ok && !response.headers.get('content-type')?.includes('html');
  return new Unavailable(isScript ? 'refused' : 'absent');
}

/** @param {string} script @param {Pick<Job, 'signal' | 'onLoading'>} job */
export async function loadWorker(script, { signal, onLoading }) {
  if (location.protocol === 'file:') throw new Unavailable('fromFile');
  onLoading(0);
  const worker = new Worker(script, { type: 'module' });
  const ready = new Promise((resolve, reject) => {
    worker.onerror = async () => reject(await whyNoWorker(script));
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

/** Runs in a worker that is loaded on first use, and kept for as long as it is sound.
 * @param {string} script */
export function runsIn(script) {
  /** @type {Worker | undefined} */
  let kept;
  /** @param {Job} job @param {unknown} [given] What the worker gets with the run's port. */
  return async (job, given) => {
    const worker = kept ?? (await loadWorker(script, job));
    kept = undefined;
    return startRun(
      job,
      (port) => worker.postMessage(given, [port]),
      (last) => {
        if (!last || UNSOUND.includes(last.kind)) worker.terminate();
        else kept = worker;
      },
    );
  };
}
