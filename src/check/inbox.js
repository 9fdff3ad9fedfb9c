// What running code sends back, as a queue of replies that can be waited on for a limited time.
import { answerOf } from '../text/answers.js';

/**
 * A run says `ready` once the code has loaded, with any names that it uses but never imports,
 * and then answers each of its cases in turn.
 * @typedef {'ready' | 'true' | 'false' | Failure} Kind
 * @typedef {'value' | 'silent' | 'syntax' | 'missing' | 'exception' | 'stack' | 'memory' | 'fault'
 *   | 'bounds' | 'unreturned' | 'exit' | 'flood' | 'timeout' | 'pace'} Failure `value` is an answer
 *   that is not a truth value. `pace` is the judge's finding that a larger n would take too long.
 * @typedef {{ kind: Kind, text?: string, line?: number, isUncatchable?: boolean }} Told `line` is in
 *   the learner's source. An uncatchable exception ended the run wherever it was thrown.
 * @typedef {Told & { output: string, seconds: number }} Reply With the start of what was printed
 *   since the last reply, and the time since then.
 */

export const OUTPUT_KEPT = 2000;
// In characters a case. Printing is slow in some languages, so far less explains a timeout.
const FLOOD = 4_000_000;
const SLOW_FLOOD = 100_000;

export class Inbox {
  /** @type {Reply[]} */
  #replies = [];
  #output = '';
  #printed = 0;
  #since = performance.now();
  #wake = () => {};

  /** @param {string} text */
  print(text) {
    if (this.#printed < OUTPUT_KEPT) this.#output += text.slice(0, OUTPUT_KEPT - this.#printed);
    this.#printed += text.length;
    if (this.#printed > FLOOD) this.tell({ kind: 'flood' });
  }

  /** @param {Told} told */
  tell(told) {
    const now = performance.now();
    const output = this.#output + (this.#printed > OUTPUT_KEPT ? '…' : '');
    this.#replies.push({ ...told, output, seconds: (now - this.#since) / 1000 });
    [this.#output, this.#printed, this.#since] = ['', 0, now];
    this.#wake();
  }

  /** @param {number} seconds @returns {Promise<Reply>} */
  async next(seconds) {
    if (!this.#replies.length) {
      const giveUp = () => this.tell({ kind: this.#printed > SLOW_FLOOD ? 'flood' : 'timeout' });
      const timer = setTimeout(giveUp, seconds * 1000);
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
      });
      clearTimeout(timer);
    }
    return /** @type {Reply} */ (this.#replies.shift());
  }
}

/** A whole program's answer: the last word that it printed, which may follow a prompt.
 * @param {string} output @returns {Told} */
export function answerIn(output) {
  const text = output.trim().split('\n').at(-1)?.trim();
  if (!text) return { kind: 'silent' };
  const word = text.split(/[\s:=>?]/).at(-1) ?? '';
  // In "Bob wins", the last word alone would say the opposite.
  const hasSubject = /\p{L}\s+(win|lose)s?\W*$/iu.test(text);
  const answer = hasSubject ? undefined : answerOf(word);
  return answer === undefined ? { kind: 'value', text } : { kind: `${answer}`, text: word };
}
