// The page's side of a run. It talks to a worker (serve.js) over a port of their own.
import { FLOOD, Inbox } from '../../asking/inbox.js';
import { postIn } from './posts.js';

/** @import { Kind, TraceEntry } from '../../asking/inbox.js' */
/** @import { Run } from '../../languages/language.js' */
/** @import { Job } from './index.js' */

/** A worker that takes longer than this to pause is stuck in a case. */
const MS_TO_PAUSE = 300;
/** After these a worker may be broken. @type {Kind[]} */
const UNSOUND = ['memory', 'fault'];
/** Between two replies. A harness sends far fewer, even for Watch. */
const MOST_POSTS = 20_000;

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
  let [owed, posts, printed] = [cases.length + 1, 0, 0];
  /** Once the page has stopped listening, this is the reply to every case. @type {Kind | undefined} */
  let ending;
  function hangUp() {
    port.onmessage = null;
    port.close();
    signal.removeEventListener('abort', hangUp);
  }
  /** @param {Kind} kind */
  function cutOff(kind) {
    [ending, isSound] = [kind, false];
    hangUp();
    inbox.tell({ kind });
  }
  signal.addEventListener('abort', hangUp);
  port.onmessage = ({ data }) => {
    const post = postIn(data, owed);
    if (!post) return cutOff('fault');
    if (++posts > MOST_POSTS) return cutOff('flood');
    if ('paused' in post) {
      isIdle = true;
      return onIdle();
    }
    if ('told' in post) {
      [owed, posts, printed] = [owed - post.told.length, 0, 0];
      isSound &&= !post.told.some(({ kind }) => UNSOUND.includes(kind));
      for (const told of post.told) inbox.tell({ ...told, trace: trace.splice(0) });
      return;
    }
    if (isWatched) trace.push(post);
    if (!('printed' in post)) return;
    inbox.print(post.printed);
    printed += post.printed.length;
    if (printed > FLOOD) cutOff('flood');
  };
  function resume() {
    isIdle = false;
    port.postMessage(null);
  }
  connect(port2);
  port.postMessage({ load, cases, isWatched });
  return {
    async next(seconds) {
      signal.throwIfAborted();
      if (ending && inbox.isEmpty) inbox.tell({ kind: ending });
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
        if (isIdle || !isSound) onIdle();
        else setTimeout(resolve, MS_TO_PAUSE, false);
      });
      release(isFit.finally(hangUp));
    },
  };
}
