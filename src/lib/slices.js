// Runs work that is written as a generator, either at once or a few milliseconds at a time.
import { wrongType } from './validate.js';

/**
 * Pauses about once a millisecond, with the fraction done if it has a new one.
 * @template Result
 * @typedef {Generator<number | undefined, Result, void>} Work
 */

/**
 * @typedef {object} AsyncOptions
 * @property {AbortSignal} [signal] Stops the work; the promise rejects with the signal's reason.
 * @property {(fraction: number) => void} [onProgress] Called with a rising fraction, last with 1.
 */

export const ASYNC_OPTIONS = ['signal', 'onProgress'];

// Half a frame at 60 Hz, which leaves a page time to draw.
const SLICE_MS = 8;

/** @template Result @param {Work<Result>} work */
export function runAtOnce(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** @param {() => void} task */
function postMessageTask(task) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    task();
  };
  port2.postMessage(0);
}

/** In Node, messages starve timers. In a background tab, timers are throttled.
 * @returns {(task: () => void) => unknown} */
const bestTimer = () =>
  globalThis.setImmediate ??
  (typeof MessageChannel === 'undefined' ? globalThis.setTimeout : postMessageTask);
const timerAtImport = bestTimer();

/** One queue for all work, so that many jobs hold the thread no longer than one does.
 * @type {((value?: unknown) => void)[]} */
const waiting = [];
let turnsTaken = 0;

// A test's fake timer may never fire, so the queue trusts no one timer: every request sets its own,
// and the first to fire takes the turn.
function requestTurn() {
  const turn = turnsTaken;
  for (const setTimer of new Set([timerAtImport, bestTimer()]))
    setTimer(() => {
      if (turn !== turnsTaken) return;
      turnsTaken++;
      waiting.shift()?.();
      if (waiting.length) requestTurn();
    });
}

export const nextTurn = () =>
  new Promise((resolve) => {
    waiting.push(resolve);
    requestTurn();
  });

/**
 * @template Result
 * @param {Work<Result>} work
 * @param {AsyncOptions} options
 * @returns {Promise<Result>}
 */
export async function runInSlices(work, { signal, onProgress }) {
  if (signal !== undefined && typeof signal?.aborted !== 'boolean')
    throw wrongType('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw wrongType('onProgress', 'a function', onProgress);

  function stopIfAborted() {
    if (signal?.aborted) throw signal.reason;
  }

  try {
    for (let fraction = 0; ; onProgress?.(fraction)) {
      if (!signal?.aborted) await nextTurn();
      stopIfAborted();
      for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
        const step = work.next();
        if (step.done) {
          // The caller's own code, a move function or onProgress, may abort within a slice.
          stopIfAborted();
          onProgress?.(1);
          stopIfAborted();
          return step.value;
        }
        fraction = Math.max(fraction, step.value ?? 0);
      }
    }
  } finally {
    work.return(/** @type {Result} */ (undefined)); // Lets abandoned work free its memory.
  }
}
