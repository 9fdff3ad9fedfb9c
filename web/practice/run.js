// The page's side of a run: it asks a worker for one reply at a time, over a port of their own.
import { Inbox } from '../../src/check/inbox.js';

/** @import { Reply } from '../../src/check/inbox.js' */
/** @import { Run } from '../../src/check/judge.js' */
/** @import { Job } from './languages.js' */
/** @import { Post, Request } from './workers/serve.js' */

/** A language cannot run here. `reason` is the name of the words that say why. */
export class Unavailable extends Error {
  /** @param {'fromFile' | 'absent' | 'offline' | 'refused'} reason @param {string} [detail] */
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

/** @template Value @param {Promise<Value>} promise @param {AbortSignal} signal
 * @returns {Promise<Value>} */
export const unlessStopped = (promise, signal) =>
  new Promise((resolve, reject) => {
    const stop = () => reject(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  });

/**
 * @param {Job} job
 * @param {(port: MessagePort) => void} connect Hands the port to a worker.
 * @param {(last?: Reply) => void} release Gets the last reply, unless one is still awaited.
 * @returns {Run}
 */
export function startRun(job, connect, release) {
  const { source, functionName, takesPiles, cases, mode, signal, watch } = job;
  const load = { source, functionName, takesPiles, mode, watched: watch?.input };
  const { port1: port, port2 } = new MessageChannel();
  const inbox = new Inbox();
  /** @param {MessageEvent<Post>} event */
  port.onmessage = ({ data }) => {
    watch?.onPost(data);
    if ('told' in data) inbox.tell(data.told);
    else if ('printed' in data) inbox.print(data.printed);
  };
  connect(port2);
  let asked = -1;
  /** @type {Reply | undefined} */
  let last;
  return {
    async next(seconds) {
      last = undefined;
      /** @type {Request} */
      const request = asked < 0 ? load : { n: cases[asked] };
      asked++;
      port.postMessage(request);
      last = await unlessStopped(inbox.next(seconds), signal);
      return last;
    },
    stop() {
      port.close();
      release(last);
    },
  };
}
