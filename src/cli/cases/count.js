// The number that judges put before their cases to say how many there are.

/** @import { Position } from '../positions.js' */
/** @import { Entry } from './reader.js' */

/** Holds the cases to the count before them. */
export class Count {
  /** @type {Position | undefined} */
  #promised;
  #line = 0;
  #seen = 0;

  /** Whether the entry is a case, and not the count. @param {Entry} entry @param {number} line */
  admits({ n, expected }, line) {
    if (this.#promised === undefined) {
      if (expected !== null)
        throw new RangeError(
          '--count-first needs a count here, but this is a case with its answer.',
        );
      [this.#promised, this.#line, this.#seen] = [n, line, 0];
      return false;
    }
    if (++this.#seen <= this.#promised) return true;
    throw new RangeError(
      `There are more cases than the count of ${this.#promised} on line ${this.#line}.`,
    );
  }

  /** A count on this line or a later one has had all its cases, and another may follow.
   * @param {number} [line] */
  close(line = 0) {
    if (this.#promised === undefined || this.#line < line) return;
    if (this.#seen < this.#promised)
      throw new RangeError(
        `The count on line ${this.#line} is ${this.#promised}, but the cases after it number ${this.#seen}.`,
      );
    this.#promised = undefined;
  }
}
