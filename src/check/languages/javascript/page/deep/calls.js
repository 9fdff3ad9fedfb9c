// Makes calls without filling the browser's stack. A function that was adapted has a twin: a generator
// that yields wherever it must wait for a call. The waiting twins are kept in a list.

/** @typedef {Generator<any, any, any>} Frame @typedef {(this: any, ...args: any[]) => Frame} Twin */

/** Most calls return soon, and so need never pause. This many may nest on the real stack. */
const MOST_NESTED = 64;
/** Enough for recursion 100,000 deep through a memoizer, a callback and some helpers. */
const MOST_FRAMES = 1_000_000;

/** The recursion has outgrown even the list, so it is the code that is at fault. */
export class TooDeep extends RangeError {}

/** Each closure gives its generators a prototype of their own, which makes `frame.next` slow to find. */
const resume = (function* () {})().next;

/** @type {WeakMap<Function, Twin>} */
export const twins = new WeakMap();
/** Those that have just paused, the innermost first. @type {Frame[]} */
const paused = [];
let nested = 0;
let waiting = 0;
/** @type {any} */
let last;
/** @type {TooDeep | undefined} */
let overflow;

/** What the last call returned. @param {unknown} [_pause] Lets a caller pause first. */
export const result = (_pause) => last;

/** Returns whether the caller must yield before it takes the result. @param {Frame} frame */
export function enter(frame) {
  // It is made here, where the stack shows the learner's line.
  if (waiting > MOST_FRAMES) overflow ??= new TooDeep('Maximum call stack size exceeded');
  else if (nested < MOST_NESTED) {
    nested++;
    try {
      const { done, value } = resume.call(frame);
      last = value;
      if (done) return false;
    } finally {
      nested--;
    }
  }
  paused.push(frame);
  return true;
}

/** As `enter`, for any function. @param {unknown} self @param {any} callee @param {unknown[]} args */
export function call(self, callee, args) {
  const twin = twins.get(callee);
  if (twin) return enter(twin.apply(self, args));
  if (typeof callee !== 'function') throw new TypeError(`${String(callee)} is not a function`);
  last = Reflect.apply(callee, self, args);
  return false;
}

/** Runs a twin to its end, for a caller that cannot pause. @param {Frame} first */
export function drive(first) {
  const [frames, outside] = [[first], waiting];
  /** @type {{ error: unknown } | undefined} */
  let thrown;
  while (frames.length && !overflow) {
    waiting = outside + frames.length;
    const frame = frames[frames.length - 1];
    try {
      const { done, value } = thrown ? frame.throw(thrown.error) : resume.call(frame);
      thrown = undefined;
      last = value;
      if (done) frames.pop();
      while (paused.length) frames.push(/** @type {Frame} */ (paused.pop()));
    } catch (error) {
      thrown = { error };
      frames.pop();
    }
  }
  // Throwing it through a million frames would take seconds.
  if (overflow) thrown = { error: overflow };
  [waiting, overflow] = [outside, undefined];
  if (thrown) throw thrown.error;
  return last;
}
