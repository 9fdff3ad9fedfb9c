// The worker's side of a run. It answers for a moment, and then pauses until the page wants more,
// so that a run which is no longer wanted leaves its worker free.
import { OUTPUT_KEPT } from '../../asking/inbox.js';

/** @import { HarnessMessage, TraceEntry } from '../../asking/inbox.js' */

/**
 * @typedef {TraceEntry | { told: HarnessMessage } | { paused: true }} Post
 * @typedef {(text: string) => void} Send
 * @typedef {{ told: HarnessMessage, ask: (input: string) => HarnessMessage }} Loaded
 * @typedef {(load: any, print: Send, note: Send) => Loaded | Promise<Loaded>} Loader
 */

const MS_BETWEEN_PAUSES = 5;
// What will be shown is sent at once, since the code may never return. A flood goes in large
// pieces, so that it cannot bury the page in messages.
const PIECE = 50_000;
const ANSWERS = ['true', 'false', 'number', 'none'];

/** @param {MessagePort} port @param {Loader} loader */
export function serve(port, loader) {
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
  /** Returns whether it is an answer. @param {HarnessMessage} told */
  function tell(told) {
    flush();
    sent = 0;
    port.postMessage({ told });
    return ANSWERS.includes(told.kind);
  }
  port.onmessage = async ({ data: { load, cases } }) => {
    const { told, ask } = await loader(load, print, (note) => port.postMessage({ note }));
    let at = 0;
    port.onmessage = () => {
      const until = performance.now() + MS_BETWEEN_PAUSES;
      while (at < cases.length && tell(ask(cases[at++])) && performance.now() < until);
      port.postMessage({ paused: true });
    };
    tell(told);
    port.postMessage({ paused: true });
  };
}
