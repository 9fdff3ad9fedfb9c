// The worker's side of a run: one reply to each request, and what the code prints in between.
import { OUTPUT_KEPT } from '../../../src/check/inbox.js';

/** @import { Told } from '../../../src/check/inbox.js' */
/** @import { Case } from '../../../src/check/input.js' */
/** @import { RunMode } from '../../../src/check/judge.js' */

/**
 * @typedef {object} Load
 * @property {string} source
 * @property {string} functionName
 * @property {boolean} takesPiles
 * @property {RunMode} mode
 * @property {Case} [watched] The case to come, if the run is to be recorded.
 *
 * @typedef {Load | { n: Case }} Request
 * @typedef {{ printed: string } | { note: string } | { told: Told }} Post A note is the recorder's.
 * @typedef {(text: string) => void} Send
 * @typedef {(request: Request, print: Send, note: Send) => Told | Promise<Told>} Handler
 */

// What will be shown is sent at once, since the code may never return. A flood goes in large
// pieces, so that it cannot bury the page in messages.
const PIECE = 50_000;

/** @param {MessagePort} port @param {Handler} handle */
export function serve(port, handle) {
  let [waiting, sent] = ['', 0];
  function flush() {
    if (waiting) port.postMessage({ printed: waiting });
    [waiting, sent] = ['', sent + waiting.length];
  }
  /** @param {string} text */
  function print(text) {
    waiting += text;
    if (sent <= OUTPUT_KEPT || waiting.length > PIECE) flush();
  }
  port.onmessage = async ({ data }) => {
    sent = 0;
    const told = await handle(data, print, (note) => port.postMessage({ note }));
    flush();
    port.postMessage({ told });
  };
}
