// Makes the calls of a deepened program (deepen.js) that find no room on the browser's stack. The
// callers are unwound into an array, the callee runs from an empty stack, and the callers are then
// rewound to take its result.

/** The module of the imports that defer a call, and the global that counts the calls that still fit. */
export const [DEFERRED, ROOM] = ['deferred', 'room'];

/** Twice this many calls fit on the stack of every browser. */
const CALLS_AT_ONCE = 100;
/** Past either of these, the recursion is taken to be endless. */
const [MOST_CALLS, MOST_BYTES] = [2_000_000, 2 ** 28];
const [PAGE, PAGES_TO_UNWIND_INTO] = [2 ** 16, 64];
const [UNWINDING, REWINDING] = [1, 2];

/**
 * @typedef {object} Call
 * @property {() => unknown} run
 * @property {number} bytesBelow How much has been put aside for its callers.
 * @property {Uint8Array} [unwound] It and its callees, while they wait for a deferred call.
 * @property {boolean} [hasWaited]
 */

/** The imports that a deepened program needs, and any other has no use for.
 * @param {WebAssembly.Module} module @param {() => any} exportsOf */
export function deferredCalls(module, exportsOf) {
  /** @type {Call[]} */
  const calls = [];
  /** @type {unknown} */
  let result;
  /** Where Asyncify keeps two addresses: the top of its data, and the end. The data comes next. */
  let place = 0;
  const bounds = () => new Uint32Array(exportsOf().memory.buffer, place, 2);
  const data = () => new Uint8Array(exportsOf().memory.buffer, place + 8);
  /** @param {number} length */
  const holding = (length) =>
    bounds().set([place + 8 + length, place + PAGES_TO_UNWIND_INTO * PAGE]);

  /** Runs the innermost call until it returns, or defers another. @param {Call} call */
  function advance(call) {
    const wasm = exportsOf();
    if (call.unwound) {
      data().set(call.unwound);
      holding(call.unwound.length);
      wasm.asyncify_start_rewind(place);
    }
    // A function that has waited gets more room once, so that its next calls are not deferred too.
    wasm[ROOM].value = call.hasWaited ? 0 : CALLS_AT_ONCE;
    call.hasWaited = Boolean(call.unwound);
    const returned = call.run();
    if (wasm.asyncify_get_state() !== UNWINDING) {
      result = returned;
      return calls.pop();
    }
    wasm.asyncify_stop_unwind();
    call.unwound = data().slice(0, bounds()[0] - place - 8);
    const bytes = call.bytesBelow + call.unwound.length;
    calls[calls.length - 1].bytesBelow = bytes;
    if (calls.length * CALLS_AT_ONCE > MOST_CALLS || bytes > MOST_BYTES)
      throw new RangeError('Too much recursion');
  }

  /** @param {string} name @param {unknown[]} args */
  function defer(name, args) {
    const wasm = exportsOf();
    if (wasm.asyncify_get_state() === REWINDING) {
      wasm.asyncify_stop_rewind();
      return result;
    }
    if (calls.push({ run: () => wasm[name](...args), bytesBelow: 0 }) > 1) {
      holding(0);
      wasm.asyncify_start_unwind(place);
      // It is ignored, but must be a value that every type of result accepts.
      return false;
    }
    // There is no room until the outermost call comes here, and this loop then makes all the rest.
    place ||= wasm.memory.grow(PAGES_TO_UNWIND_INTO) * PAGE;
    try {
      while (calls.length) advance(calls[calls.length - 1]);
      return result;
    } finally {
      [calls.length, wasm[ROOM].value] = [0, 0];
    }
  }

  const names = WebAssembly.Module.imports(module).filter((each) => each.module === DEFERRED);
  return Object.fromEntries(
    names.map(({ name }) => [name, (/** @type {unknown[]} */ ...args) => defer(name, args)]),
  );
}
