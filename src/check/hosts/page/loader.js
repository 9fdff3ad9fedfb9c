// Starts a worker from the site's own folder, and says why if it cannot.
import { policyAgainstDownloads } from './policy.js';
import { startRun, unlessStopped } from './run.js';
import { problemWith, Unavailable } from './unavailable.js';

/** @import { Job } from './index.js' */

/** A worker's error event does not say why its script did not load. @param {string} script */
const whyNoWorker = (script) =>
  fetch(script).then(
    (response) =>
      problemWith(response) ??
      response.arrayBuffer().then(
        () => new Unavailable('refused'),
        () => new Unavailable('cutOff'),
      ),
    () => new Unavailable('offline'),
  );

/** @param {string} script @param {Pick<Job, 'signal' | 'onLoading'>} job */
export async function loadWorker(script, { signal, onLoading }) {
  if (location.protocol === 'file:') throw new Unavailable('fromFile');
  onLoading(0);
  const worker = new Worker(script, { type: 'module' });
  const ready = new Promise((resolve, reject) => {
    worker.onerror = async () => reject(await whyNoWorker(script));
    worker.onmessage = ({ data }) => {
      if (data.ready) resolve(worker);
      else if (data.reason) reject(new Unavailable(data.reason, data.detail));
      else onLoading(data.loaded, data.total);
    };
  });
  try {
    await unlessStopped(ready, signal);
    return worker;
  } catch (error) {
    worker.terminate();
    throw (error instanceof Unavailable && (await policyAgainstDownloads())) || error;
  } finally {
    worker.onmessage = worker.onerror = null;
  }
}

/** Runs in a worker that is loaded on first use, and kept for as long as it is fit.
 * @param {string} script */
export function runsIn(script) {
  /** @type {Promise<Worker | void> | undefined} */
  let kept;
  /** @param {object} load @param {string[]} cases @param {Job} job */
  return async (load, cases, job) => {
    const taken = kept;
    kept = undefined;
    const worker = (await taken) ?? (await loadWorker(script, job));
    return startRun(
      load,
      cases,
      job,
      (port) => worker.postMessage(null, [port]),
      (isFit) => {
        kept = isFit.then((fit) => (fit ? worker : worker.terminate()));
      },
    );
  };
}
