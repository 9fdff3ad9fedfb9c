// What is read as it is written, but was probably meant otherwise. Each is worth a note.

/** @import { Case, Entry } from './reader.js' */

const LONE_NUMBER = /^[\s"]*\d+[\s",;]*$/;
const TOTAL = /^(?:(?:grand )?total|sum|suma|合计|总计|합계):?$/i;

/** @param {string[]} cells @param {Entry} entry */
export const isTotal = (cells, { expected }) =>
  expected === null && cells.some((cell) => TOTAL.test(cell));

/** Watches the shape of a whole file. */
export class Doubts {
  #total = 0;
  /** @type {Case | undefined} The first, if it is a number alone on its line. */
  #first;
  /** Whether every line so far is a number and then 1 or 0. */
  #arePairs = true;

  /** @param {Case[]} cases @param {string} text The line of plain numbers that they make up, if any. */
  see(cases, text) {
    if (!this.#total && LONE_NUMBER.test(text)) [this.#first] = cases;
    this.#arePairs &&= Boolean(text) && cases.length === 2 && cases[1].n <= 1;
    this.#total += cases.length;
  }

  /** Every one of these has had an answer of its own, so none is a count. @param {Case[]} cases */
  answered(cases) {
    if (cases[0] === this.#first) this.#first = undefined;
  }

  /** Once the file has ended. */
  note() {
    const first = this.#first;
    if (first?.n && first.n === this.#total - 1)
      return `line ${first.line}: ${first.n} was read as a case, but looks like a count of the cases after it. If it is one, add --count-first.`;
    if (this.#arePairs && this.#total > 2)
      return 'The 1 or 0 that ends each line was read as a case. If it is an answer, name the columns in a first line, as in: n,expected';
  }
}
