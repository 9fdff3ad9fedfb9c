// What the code from transform.js knows as `$deep`.
import { BUILT_INS } from './callbacks.js';
import { call, drive, result, twins } from './calls.js';
import { advance, cursorOn, delegate, drain, Stepper } from './generators.js';

/** @import { Twin } from './calls.js' */

for (const [method, twin] of BUILT_INS) twins.set(method, twin);

/** @type {WeakMap<Twin, Function>} */
const wrappers = new WeakMap();

/** Calls a twin as if it were the function that it was made from.
 * @param {Twin} twin @param {boolean} isGenerator @param {unknown} self @param {any} args */
function run(twin, isGenerator, self, args) {
  const frame = twin.apply(self, args);
  return isGenerator ? new Stepper(frame) : drive(frame);
}

/** A generator function returns at once, so a call of it has no use for the twin.
 * @param {Function} plain @param {Twin} twin @param {boolean} isGenerator */
function pair(plain, twin, isGenerator) {
  if (!isGenerator) twins.set(plain, twin);
  return Object.defineProperty(plain, 'length', { value: twin.length });
}

/** The plain function of a twin. @param {Twin} twin @param {boolean} isGenerator */
const wrap = (twin, isGenerator) =>
  pair(
    /** @this {unknown} @param {unknown[]} args */
    function (...args) {
      return run(twin, isGenerator, this, args);
    },
    twin,
    isGenerator,
  );

/** @param {Twin} twin @param {boolean} isGenerator */
function wrapOnce(twin, isGenerator) {
  if (!wrappers.has(twin)) wrappers.set(twin, wrap(twin, isGenerator));
  return wrappers.get(twin);
}

/** @param {any} plain @param {[unknown, ...unknown[]]} args */
function bind(plain, args) {
  const [bound, twin] = [plain.bind(...args), twins.get(plain)];
  if (twin) twins.set(bound, twin.bind(...args));
  return bound;
}

/** Stands in for brackets, which could join a line to the one before it. @param {unknown} value */
const same = (value) => value;

export const $deep = {
  ...{ call, result, run, pair, wrap, wrapOnce, bind, same },
  ...{ advance, cursorOn, delegate, drain },
};
