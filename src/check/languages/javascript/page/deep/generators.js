// The learner's own generators. Their twins yield `[value]` for a value, and nothing for a pause.
import { call, drive, enter, result, twins } from './calls.js';

/** @import { Frame } from './calls.js' */

export const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** What the learner's code gets in place of a generator object. */
export class Stepper {
  #frame;

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  static {
    Object.setPrototypeOf(Stepper.prototype, ITERATOR);
    for (const method of /** @type {const} */ (['next', 'return', 'throw'])) {
      /** @this {Stepper} @param {unknown} sent @returns {Frame} */
      function* twin(sent) {
        let step = this.#frame[method](sent);
        while (!step.done && !step.value) {
          try {
            yield;
          } catch (error) {
            step = this.#frame.throw(error);
            continue;
          }
          step = this.#frame.next();
        }
        return { value: step.done ? step.value : step.value[0], done: step.done };
      }
      /** @this {Stepper} @param {unknown} sent */
      function value(sent) {
        return drive(twin.call(this, sent));
      }
      twins.set(value, twin);
      Object.defineProperty(Stepper.prototype, method, { value });
    }
  }
}

/** @param {any} iterable @returns {Frame} */
function* itemsOf(iterable) {
  if (!(iterable instanceof Stepper)) return iterable;
  const items = [];
  for (const cursor of cursorOn(iterable))
    if (result(advance(cursor) && (yield))) items.push(cursor.value);
    else return items;
}

/** Its result is a list in place of such a generator, and anything else as it is.
 * @param {unknown} iterable */
export const drain = (iterable) => enter(itemsOf(iterable));

/** @typedef {{ iterator: Iterator<unknown>, isOpen: boolean, value?: unknown }} Cursor */

/** For a loop that takes its own steps. It gives one cursor until the loop is left. @param {any} iterable */
export function* cursorOn(iterable) {
  /** @type {Cursor} */
  const cursor = { iterator: iterable[Symbol.iterator](), isOpen: false };
  try {
    for (;;) yield cursor;
  } finally {
    if (cursor.isOpen) cursor.iterator.return?.();
  }
}

/** @param {Cursor} cursor @returns {Frame} */
function* step(cursor) {
  cursor.isOpen = false;
  const { done, value } = result(call(cursor.iterator, cursor.iterator.next, []) && (yield));
  cursor.value = value;
  cursor.isOpen = !done;
  return !done;
}

/** Its result is whether there is another value. @param {Cursor} cursor */
export const advance = (cursor) => enter(step(cursor));

/** For `yield*`. @param {any} iterable @returns {Frame} */
export function* delegate(iterable) {
  const iterator = iterable[Symbol.iterator]();
  let [method, sent, isOpen] = [iterator.next, /** @type {unknown} */ (undefined), false];
  try {
    for (;;) {
      isOpen = false;
      const { done, value } = result(call(iterator, method, [sent]) && (yield));
      if (done) return value;
      isOpen = true;
      try {
        [method, sent] = [iterator.next, yield [value]];
      } catch (error) {
        if (!iterator.throw) throw error;
        [method, sent] = [iterator.throw, error];
      }
    }
  } finally {
    if (isOpen) iterator.return?.();
  }
}
