// The page's side of a worker that holds Clang or Binaryen. It is loaded on first use, and then kept.
import { loadWorker } from '../../../hosts/page/loader.js';
import { unlessStopped } from '../../../hosts/page/run.js';
import { SECONDS_TO_COMPILE } from '../../compiling.js';

/** @import { Job } from '../../../hosts/page/index.js' */

/** A compile cannot be interrupted. One that was stopped mostly ends sooner than Clang would load. */
const SECONDS_FOR_ABANDONED = 15;

/** The tool crashed, or took too long. */
export class Unfinished extends Error {}

/** @template {Record<string, (...args: any[]) => any>} Methods */
class Tool {
  isEnded = false;
  #worker;
  /** The calls in hand, each with the way to fail it. @type {Map<Promise<unknown>, Function>} */
  #calls = new Map();

  /** @param {Worker} worker */
  constructor(worker) {
    this.#worker = worker;
  }

  #end() {
    this.isEnded = true;
    this.#worker.terminate();
    for (const reject of this.#calls.values()) reject(new Unfinished());
  }

  /** @template Value @param {Promise<Value>} work @param {number} seconds */
  #within(work, seconds) {
    const timer = setTimeout(() => this.#end(), seconds * 1000);
    return work.finally(() => clearTimeout(timer));
  }

  /** @template {keyof Methods} Method
   * @param {Method} method @param {Parameters<Methods[Method]>} args
   * @returns {Promise<Awaited<ReturnType<Methods[Method]>>>} */
  call(method, ...args) {
    if (this.isEnded) return Promise.reject(new Unfinished());
    const { port1, port2 } = new MessageChannel();
    /** @type {Function} */
    let fail = () => {};
    const reply = new Promise((resolve, reject) => {
      fail = reject;
      port1.onmessage = ({ data }) =>
        data.error ? reject(new Unfinished(data.error)) : resolve(data.result);
    });
    this.#calls.set(reply, fail);
    this.#worker.postMessage({ method, args }, [port2]);
    return this.#within(reply, SECONDS_TO_COMPILE).finally(() => {
      this.#calls.delete(reply);
      port1.close();
    });
  }

  /** Waits out the work of an earlier check, or else ends. */
  settle() {
    return this.#within(Promise.allSettled(this.#calls.keys()), SECONDS_FOR_ABANDONED);
  }
}

/** Gives a function that gives the tool, once it is loaded and idle.
 * @template {Record<string, (...args: any[]) => any>} Methods @param {string} script */
export function toolIn(script) {
  /** @type {Tool<Methods> | undefined} */
  let kept;
  return async (/** @type {Job} */ job) => {
    if (kept) await unlessStopped(kept.settle(), job.signal);
    if (!kept || kept.isEnded) kept = new Tool(await loadWorker(script, job));
    return kept;
  };
}
