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
  #life = new AbortController();
  ended = this.#life.signal;
  #worker;
  /** Of the calls in hand. @type {Set<Promise<unknown>>} */
  #replies = new Set();

  /** @param {Worker} worker */
  constructor(worker) {
    this.#worker = worker;
  }

  #end() {
    this.#worker.terminate();
    this.#life.abort(new Unfinished());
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
    const { port1, port2 } = new MessageChannel();
    const answered = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) =>
        data.error ? reject(new Unfinished(data.error)) : resolve(data.result);
    });
    const reply = unlessStopped(answered, this.ended);
    this.#replies.add(reply);
    this.#worker.postMessage({ method, args }, [port2]);
    return this.#within(reply, SECONDS_TO_COMPILE).finally(() => {
      this.#replies.delete(reply);
      port1.close();
    });
  }

  /** Waits out the work of an earlier check, or else ends. */
  settle() {
    return this.#within(Promise.allSettled(this.#replies), SECONDS_FOR_ABANDONED);
  }
}

/** Gives a function that gives the tool, once it is loaded and idle.
 * @template {Record<string, (...args: any[]) => any>} Methods @param {string} script */
export function toolIn(script) {
  /** @type {Tool<Methods> | undefined} */
  let kept;
  return async (/** @type {Job} */ job) => {
    if (kept) await unlessStopped(kept.settle(), job.signal);
    if (!kept || kept.ended.aborted) kept = new Tool(await loadWorker(script, job));
    return kept;
  };
}
