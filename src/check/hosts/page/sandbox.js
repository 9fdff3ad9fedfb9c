// Every submission runs in a worker inside a sandboxed frame. The frame has an origin of its own, which
// keeps it from the page, the site's storage and other frames, and a policy that lets it load nothing.
// Where a browser gives such frames their own process, code that fills the memory ends only that.
import { policyAgainstSandbox } from './policy.js';
import { RELAY } from './relay.js';
import { startRun, unlessStopped } from './run.js';
import { Unavailable } from './unavailable.js';

/** @import { Run } from '../../languages/language.js' */
/** @import { Job } from './index.js' */

/**
 * @typedef {object} Runner What a sandbox is made from.
 * @property {string | Blob} script The worker's text, which calls `serveInSandbox`.
 * @property {unknown} [supplies] What the worker needs to start, since it can download nothing.
 * @property {boolean} [needsEval]
 */

/** Long enough that a busy computer is not taken for a frame that has died. */
const MS_TO_ECHO = 2000;
/** Nothing tells the page that a frame's process has ended, so it must not wait for ever. */
const MS_TO_START = 120_000;

/** A worker that is made from text has its frame's policy, and the frame has the host's as well. */
const frameText = () =>
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '${RELAY_HASH}' 'unsafe-eval'; worker-src blob:"><script>${RELAY}</script>`;

export class Sandbox {
  #frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: frameText() });
  #loaded = new Promise((resolve) => this.#frame.addEventListener('load', resolve));
  #channel = new MessageChannel();
  #life = new AbortController();

  /** @param {Runner} runner */
  constructor(runner) {
    /** Gives what the worker made as it started, before it had seen any learner's code. */
    this.ready = this.#start(runner);
    this.ready.catch(() => this.close());
  }

  /** @param {Runner} runner @returns {Promise<unknown>} */
  async #start({ script, supplies, needsEval = false }) {
    const { signal } = this.#life;
    const blocked = await unlessStopped(policyAgainstSandbox(needsEval), signal);
    if (blocked) throw blocked;
    const [frame, { port1, port2 }] = [this.#frame, this.#channel];
    const timer = setTimeout(() => this.#life.abort(new Unavailable('refused')), MS_TO_START);
    const started = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) =>
        data.reason ? reject(new Unavailable(data.reason, data.detail)) : resolve(data.made);
    });
    this.#loaded.then(() => frame.contentWindow?.postMessage(script, '*', [port2]));
    port1.postMessage(supplies);
    frame.sandbox.add('allow-scripts');
    document.body.append(frame);
    return unlessStopped(started, signal).finally(() => {
      clearTimeout(timer);
      port1.onmessage = null;
    });
  }

  close() {
    this.#life.abort();
    this.#channel.port1.close();
    this.#frame.remove();
  }

  /** It is then closed when the job ends, if not before. @param {Pick<Job, 'signal'>} job */
  giveTo({ signal }) {
    if (signal.aborted) this.close();
    signal.addEventListener('abort', () => this.close(), { signal: this.#life.signal });
    return this;
  }

  /** @returns {Promise<boolean>} */
  isAlive() {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      port1.onmessage = () => resolve(true);
      this.#loaded.then(() => this.#frame.contentWindow?.postMessage(null, '*', [port2]));
      setTimeout(resolve, MS_TO_ECHO, false);
    }).finally(() => port1.close());
  }

  /** @param {object} load @param {string[]} cases @param {Job} job
   * @param {(isFit: Promise<boolean>) => void} release As in `startRun`. @returns {Promise<Run>} */
  async run(load, cases, job, release) {
    await this.ready;
    /** @param {MessagePort} port */
    const connect = (port) => this.#channel.port1.postMessage(null, [port]);
    const run = startRun(load, cases, job, connect, release);
    return {
      ...run,
      next: async (seconds) => {
        const reply = await run.next(seconds);
        const died = reply.kind === 'timeout' && !(await unlessStopped(this.isAlive(), job.signal));
        return died ? { ...reply, kind: 'memory' } : reply;
      },
    };
  }
}

/** A run in a sandbox that ends with it.
 * @param {Runner} runner @param {object} load @param {string[]} cases @param {Job} job */
export function runAlone(runner, load, cases, job) {
  const sandbox = new Sandbox(runner).giveTo(job);
  return sandbox.run(load, cases, job, () => sandbox.close());
}

/** The runs of one job, which share a sandbox for as long as it is fit.
 * @param {() => Promise<Sandbox>} open Gives one that has run nothing. @param {Job} job */
export function runsSharing(open, job) {
  /** @type {Promise<Sandbox | void> | undefined} */
  let kept;
  /** @param {object} load @param {string[]} cases */
  return async (load, cases) => {
    const taken = kept;
    kept = undefined;
    const sandbox = (await taken) ?? (await open()).giveTo(job);
    return sandbox.run(load, cases, job, (isFit) => {
      kept = isFit.then((fit) => (fit ? sandbox : sandbox.close()));
    });
  };
}
