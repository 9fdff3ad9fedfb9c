// What running code sends back, as a queue of replies that can be waited on for a limited time.

/** @import { Message } from '../../text/speaker.js' */

/**
 * A harness says `ready` once the code has loaded, and then answers each case in turn. A `number`
 * is any whole number, with its digits as the text, and `none` is Python's None.
 * @typedef {'ready' | 'true' | 'false' | 'number' | 'none' | Failure} Kind
 *
 * @typedef {'value' | 'silent' | 'syntax' | 'missing' | 'exception' | 'stack' | 'memory' | 'fault'
 *   | 'bounds' | 'overflow' | 'unreturned' | 'exit' | 'flood' | 'timeout' | 'pace' | 'unsupported'} Failure
 *   `value` is something that is no answer, such as text. `pace` is the checker's finding that a
 *   larger n would take too long. `unsupported` is a limit of the page, and no fault of the code.
 *
 * @typedef {object} HarnessMessage
 * @property {Kind} kind
 * @property {string} [text] The answer as the language prints it, or the error.
 * @property {string} [lastLine] Of what a whole program printed.
 * @property {number} [line] In the learner's source.
 * @property {number} [seconds] What the call alone took, if the harness timed it. Without this, a
 *   quick answer is charged with the time that the checker takes to read it.
 * @property {Message} [advice] Takes the place of the usual advice. `unsupported` names its limit here.
 *
 * @typedef {{ printed: string } | { note: string }} TraceEntry A note comes from Watch's recorder.
 *
 * @typedef {HarnessMessage & { output: string, seconds: number, trace?: TraceEntry[] }} Reply
 *   With the start of what was printed since the last reply, and the time that has been used since.
 */

export const OUTPUT_KEPT = 2000;
// In characters a case. Printing is slow in some languages, so far less explains a timeout.
export const FLOOD = 4_000_000;
const SLOW_FLOOD = 100_000;

export const wallClock = () => performance.now() / 1000;

export class Inbox {
  /** @type {Reply[]} */
  #replies = [];
  #taken = 0;
  #output = '';
  #printed = 0;
  #clock;
  #since;
  #wake = () => {};

  /** @param {() => number} [clock] In seconds. It may run slower than the wall's. */
  constructor(clock = wallClock) {
    this.#clock = clock;
    this.#since = clock();
  }

  get isEmpty() {
    return this.#taken === this.#replies.length;
  }

  /** @param {string} text */
  print(text) {
    if (this.#printed < OUTPUT_KEPT) this.#output += text.slice(0, OUTPUT_KEPT - this.#printed);
    this.#printed += text.length;
    if (this.#printed > FLOOD) this.tell({ kind: 'flood' });
  }

  /** @param {HarnessMessage & Pick<Reply, 'trace'>} told */
  tell(told) {
    const now = Math.max(this.#clock(), this.#since);
    const output = this.#output + (this.#printed > OUTPUT_KEPT ? '…' : '');
    const seconds = Math.min(now - this.#since, told.seconds ?? Infinity);
    this.#replies.push({ ...told, output, seconds });
    [this.#output, this.#printed, this.#since] = ['', 0, now];
    this.#wake();
  }

  /** @param {number} seconds @returns {Promise<Reply>} */
  async next(seconds) {
    const deadline = this.#clock() + seconds;
    while (this.isEmpty) {
      [this.#replies, this.#taken] = [[], 0];
      const left = deadline - this.#clock();
      if (left > 0) await this.#sleep(left);
      else this.tell({ kind: this.#printed > SLOW_FLOOD ? 'flood' : 'timeout' });
    }
    return this.#replies[this.#taken++];
  }

  /** Until a reply comes, or the time is up. @param {number} seconds @returns {Promise<void>} */
  #sleep(seconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, seconds * 1000);
      this.#wake = () => resolve(clearTimeout(timer));
    });
  }
}
