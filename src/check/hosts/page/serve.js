// The worker's side of a run. It answers for a moment, and then pauses until the page wants more,
// so that a run which is no longer wanted leaves its worker free.
import { FLOOD, OUTPUT_KEPT } from '../../asking/inbox.js';

/** @import { HarnessMessage, TraceEntry } from '../../asking/inbox.js' */

/**
 * @typedef {TraceEntry | { told: HarnessMessage[] } | { paused: true }} Post
 * @typedef {(text: string) => void} Send
 * @typedef {{ told: HarnessMessage, ask: (input: string) => HarnessMessage }} Loaded
 * @typedef {(load: any, print: Send, note: Send) => Loaded | Promise<Loaded>} Loader
 */

const MS_BETWEEN_PAUSES = 5;
// What will be shown is sent at once, since the code may never return. A flood goes in large
// pieces, so that it cannot bury the page in messages.
const PIECE = 50_000;
// A message costs more than a quick answer, so the rest of a long run is sent in batches. A case
// that hangs there is blamed on the first of its batch, until a fresh run from that one finds it.
const SENT_SINGLY = 1000;
const BATCH = 200;
const ANSWERS = ['true', 'false', 'number', 'none'];

/** @param {MessagePort} port @param {Loader} loader */
export function serve(port, loader) {
  let [waiting, sent] = ['', 0];
  /** @type {HarnessMessage[]} */
  const batch = [];
  function sendBatch() {
    if (batch.length) port.postMessage({ told: batch.splice(0) });
  }
  function flush() {
    if (!waiting) return;
    sendBatch();
    port.postMessage({ printed: waiting.slice(0, FLOOD + 1) });
    [waiting, sent] = ['', sent + waiting.length];
  }
  /** @param {string} text */
  function print(text) {
    waiting += text;
    if (sent <= OUTPUT_KEPT || waiting.length > PIECE) flush();
  }
  /** Returns whether it is an answer. @param {HarnessMessage} told */
  function tell(told, mayWait = false) {
    flush();
    sent = 0;
    if (batch.push(told) === BATCH || !mayWait) sendBatch();
    return ANSWERS.includes(told.kind);
  }
  port.onmessage = async ({ data: { load, cases, isWatched } }) => {
    const { told, ask } = await loader(load, print, (note) => {
      if (isWatched) port.postMessage({ note });
    });
    let at = 0;
    port.onmessage = () => {
      let start = performance.now();
      for (const until = start + MS_BETWEEN_PAUSES; at < cases.length && start < until; ) {
        const answer = ask(cases[at++]);
        const seconds = (performance.now() - start) / 1000;
        if (!tell({ seconds, ...answer }, at > SENT_SINGLY)) break;
        start = performance.now();
      }
      sendBatch();
      port.postMessage({ paused: true });
    };
    tell(told);
    port.postMessage({ paused: true });
  };
}
