// Runs the effects that take time, and reports back with events.
import { computing } from '../../src/figure/work/compute.js';
import { nextTurn, runInSlices } from '../../src/lib/slices.js';

/** @import { Lookup } from '../../src/figure/work/needs.js' */
/** @import { FigureEvent } from '../../src/figure/state/next.js' */

// Work that is done this soon is done at once, so that nothing flickers.
const AT_ONCE_MS = 8;

export class Runner {
  /** Its value is set directly: rendering the figure for every slice would slow the work. */
  progressBar = document.createElement('progress');
  /** Settles when the work in hand has ended, one way or another. @type {Promise<void> | undefined} */
  ended;
  /** @type {AbortController | undefined} */
  #stop;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #send;

  /** @param {(event: FigureEvent) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {number | null} ms */
  setTimer(ms) {
    clearTimeout(this.#timer);
    if (ms !== null) this.#timer = setTimeout(() => this.#send({ type: 'timer' }), ms);
  }

  /** Drops the work in hand, and takes up the next if there is any. @param {Lookup | null} lookup */
  load(lookup) {
    this.#stop?.abort();
    this.ended = undefined;
    this.progressBar.value = 0;
    if (!lookup) return;
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    /** @param {FigureEvent} event */
    const report = (event) => {
      if (!signal.aborted) this.#send(event);
    };
    /** @param {unknown} error */
    const fail = (error) => report({ type: 'failed', cause: /** @type {Error} */ (error).message });
    /** @param {number} fraction */
    const onProgress = (fraction) => {
      this.progressBar.value = fraction;
    };

    const work = computing(lookup);
    let step;
    try {
      const end = performance.now() + AT_ONCE_MS;
      do step = work.next();
      while (!step.done && performance.now() < end);
    } catch (error) {
      return fail(error);
    }
    if (step.done) return report({ type: 'loaded', results: step.value });
    this.ended = runInSlices(work, { signal, onProgress }).then(async (results) => {
      // The first drawing is long enough without the last slice.
      await nextTurn();
      report({ type: 'loaded', results });
    }, fail);
  }
}
