// Runs a worker inside a sandboxed frame. That keeps it from the site's storage, and where a browser
// gives such a frame its own process, code that fills the memory ends only that.
import { policyAgainstSandbox } from './policy.js';
import { RELAY } from './relay.js';
import { startRun, unlessStopped } from './run.js';

/** @import { Run } from '../../languages/language.js' */
/** @import { Job } from './index.js' */

const MS_TO_ECHO = 500;

/** @type {Promise<Error | undefined> | undefined} */
let obstacle;

/** @param {HTMLIFrameElement} frame @returns {Promise<boolean>} */
const isAlive = (frame) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(true);
    frame.contentWindow?.postMessage(null, '*', [port2]);
    setTimeout(resolve, MS_TO_ECHO, false);
  });

/** @param {string} script The worker's text. @param {object} load @param {string[]} cases
 * @param {Job} job @returns {Promise<Run>} */
export async function startInSandbox(script, load, cases, job) {
  obstacle ??= policyAgainstSandbox();
  if (await obstacle) throw await obstacle;
  const srcdoc = `<script>${RELAY}</script>`;
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc });
  frame.sandbox.add('allow-scripts');
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  document.body.append(frame);
  await loaded;
  /** @param {MessagePort} port */
  const connect = (port) => frame.contentWindow?.postMessage(script, '*', [port]);
  const run = startRun(load, cases, job, connect, () => frame.remove());
  return {
    ...run,
    async next(seconds) {
      const reply = await run.next(seconds);
      const died = reply.kind === 'timeout' && !(await unlessStopped(isAlive(frame), job.signal));
      return died ? { ...reply, kind: 'memory' } : reply;
    },
  };
}
