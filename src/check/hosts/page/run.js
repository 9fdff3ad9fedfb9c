// The page's side of a run. It talks to a worker (serve.js) over a port of their own.
import { Inbox } from '../../asking/inbox.js';

/** @import { Kind, TraceEntry } from '../../asking/inbox.js' */
/** @import { Run } from '../../languages/language.js' */
/** @import { Job } from './index.js' */
/** @import { Post } from './serve.js' */

/** A worker that takes longer than this to pause is stuck in a case. */
const MS_TO_PAUSE = 300;
/** After these a worker may be broken. @type {Kind[]} */
const UNSOUND = ['memory', 'fault'];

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
 * @param {object} load What the worker's loader is given.
 * @param {string[]} cases @param {Job} job
 * @param {(port: MessagePort) => void} connect Hands the port to a worker.
 * @param {(isFit: Promise<boolean>) => void} release Hears whether the worker can serve another run.
 * @returns {Run}
 */
export function startRun(load, cases, { signal, isWatched }, connect, release) {
  const { port1: port, port2 } = new MessageChannel();
  const inbox = new Inbox();
  /** @type {TraceEntry[]} */
  const trace = [];
  let [isIdle, isSound, onIdle] = [false, true, () => {}];
  /** @param {MessageEvent<Post>} event */
  port.onmessage = ({ data }) => {
    if ('paused' in data) {
      isIdle = true;
      return onIdle();
    }
    if ('told' in data) {
      isSound &&= !data.told.some(({ kind }) => UNSOUND.includes(kind));
      for (const told of data.told) inbox.tell({ ...told, trace: trace.splice(0) });
      return;
    }
    if (isWatched) trace.push(data);
    if ('printed' in data) inbox.print(data.printed);
  };
  function resume() {
    isIdle = false;
    port.postMessage(null);
  }
  connect(port2);
  port.postMessage({ load, cases });
  return {
    async next(seconds) {
      signal.throwIfAborted();
      if (!inbox.isEmpty) return inbox.next(seconds);
      onIdle = () => inbox.isEmpty && resume();
      if (isIdle) resume();
      const reply = await unlessStopped(inbox.next(seconds), signal).finally(() => {
        onIdle = () => {};
      });
      // A run that never ended still has its steps.
      return { trace, ...reply };
    },
    stop() {
      /** @type {Promise<boolean>} */
      const isFit = new Promise((resolve) => {
        onIdle = () => resolve(isSound);
        if (isIdle) onIdle();
        else setTimeout(resolve, MS_TO_PAUSE, false);
      });
      release(isFit.finally(() => port.close()));
    },
  };
}
