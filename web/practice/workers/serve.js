// The worker's side of a run: one reply to each request, and what the code prints in between.
import { OUTPUT_KEPT } from '../../../src/check/inbox.js';

/** @import { Told } from '../../../src/check/inbox.js' */
/** @import { RunMode } from '../../../src/check/judge.js' */

/**
 * @typedef {{ source: string, functionName: string, mode: RunMode } | { n: number }} Request
 * @typedef {{ printed: string } | { told: Told }} Post
 */

// What will be shown is sent at once, since the code may never return. A flood goes in large
// pieces, so that it cannot bury the page in messages.
const PIECE = 50_000;

/**
 * @param {MessagePort} port
 * @param {(request: Request, print: (text: string) => void) => Told | Promise<Told>} handle
 */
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
    const told = await handle(data, print);
    flush();
    port.postMessage({ told });
  };
}
