// Loads what a language needs from the site's own folder, and says why if it cannot.
import { download } from './download.js';
import { policyAgainstDownloads } from './policy.js';
import { unlessStopped } from './run.js';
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

/** @param {unknown} error */
const causeOf = async (error) =>
  (error instanceof Unavailable && (await policyAgainstDownloads())) || error;

/** It has the site's rights, so it is only for a tool that runs no learner's code.
 * @param {string} script @param {Pick<Job, 'signal' | 'onLoading'>} job */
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
    throw await causeOf(error);
  } finally {
    worker.onmessage = worker.onerror = null;
  }
}

/** The files that the page hands to a sandbox.
 * @param {string[]} addresses @param {AbortSignal} signal @param {(bytes: number) => void} [onLoaded] */
export async function loadFiles(addresses, signal, onLoaded) {
  if (location.protocol === 'file:') throw new Unavailable('fromFile');
  let loaded = 0;
  /** @param {number} bytes */
  function onChunk(bytes) {
    loaded += bytes;
    onLoaded?.(loaded);
  }
  try {
    return await Promise.all(addresses.map((address) => download(address, onChunk, signal)));
  } catch (error) {
    signal.throwIfAborted();
    throw await causeOf(error);
  }
}
