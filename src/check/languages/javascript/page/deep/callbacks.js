// Twins of the built-in methods that call the learner's code. The methods themselves are not changed.
import { call, result, twins } from './calls.js';
import { advance, cursorOn, drain, ITERATOR } from './generators.js';

/** @import { Twin } from './calls.js' */

/** Each method, with its twin. @type {[Function, Twin][]} */
export const BUILT_INS = [];

/** @param {any} owner @param {string} name @param {Twin} twin */
const follow = (owner, name, twin) => owner[name] && BUILT_INS.push([owner[name], twin]);

follow(Function.prototype, 'call', function* (self, ...args) {
  return result(call(self, this, args) && (yield));
});
follow(Function.prototype, 'apply', function* (self, args) {
  return result(call(self, this, Array.from(args ?? [])) && (yield));
});
follow(Reflect, 'apply', function* (callee, self, args) {
  return result(call(self, callee, Array.from(args)) && (yield));
});

const TYPED = Object.getPrototypeOf(Int8Array);

/** Each search stops at an answer that is `stopsAt`, and then gives what was found, or else `none`.
 * @type {Record<string, { stopsAt?: boolean, found?: (item: unknown, at: number) => unknown, none?: unknown }>} */
const SEARCHES = {
  forEach: {},
  some: { stopsAt: true, found: () => true, none: false },
  every: { stopsAt: false, found: () => false, none: true },
  find: { stopsAt: true, found: (item) => item },
  findLast: { stopsAt: true, found: (item) => item },
  findIndex: { stopsAt: true, found: (_, at) => at, none: -1 },
  findLastIndex: { stopsAt: true, found: (_, at) => at, none: -1 },
};

for (const owner of [Array.prototype, TYPED.prototype]) {
  for (const [name, { stopsAt, found, none }] of Object.entries(SEARCHES)) {
    const [visitsHoles, isBackward] = [name.startsWith('find'), name.includes('Last')];
    follow(owner, name, function* (callback, self) {
      const list = Object(this);
      for (let count = 0, { length } = list; count < length; count++) {
        const at = isBackward ? length - 1 - count : count;
        if (!visitsHoles && !(at in list)) continue;
        const item = list[at];
        const answer = result(call(self, callback, [item, at, list]) && (yield));
        if (Boolean(answer) === stopsAt) return found?.(item, at);
      }
      return none;
    });
  }

  // The answers are gathered first. The real method then builds the right kind of list from them.
  for (const name of ['map', 'filter', 'flatMap'])
    follow(owner, name, function* (callback, self) {
      if (!twins.has(callback)) return owner[name].call(this, callback, self);
      const [list, answers] = [Object(this), /** @type {unknown[]} */ ([])];
      for (let at = 0, { length } = list; at < length; at++)
        if (at in list) answers[at] = result(call(self, callback, [list[at], at, list]) && (yield));
      return owner[name].call(list, (/** @type {unknown} */ _, at = 0) => answers[at]);
    });

  for (const name of ['reduce', 'reduceRight'])
    follow(owner, name, function* (callback, ...total) {
      const list = Object(this);
      for (let count = 0, { length } = list; count < length; count++) {
        const at = name === 'reduce' ? count : length - 1 - count;
        if (!(at in list)) continue;
        total[0] = total.length
          ? result(call(undefined, callback, [total[0], list[at], at, list]) && (yield))
          : list[at];
      }
      // With nothing to reduce, the real method throws its own error.
      return total.length ? total[0] : owner[name].call(list, callback);
    });
}

for (const owner of [Array, TYPED])
  follow(owner, 'from', function* (source, callback, self) {
    const iterable = result(drain(source) && (yield));
    if (!twins.has(callback)) return owner.from.call(this, iterable, callback, self);
    const items = Array.from(iterable);
    for (let at = 0; at < items.length; at++)
      items[at] = result(call(self, callback, [items[at], at]) && (yield));
    return owner.from.call(this, items);
  });

for (const owner of [Set.prototype, Map.prototype])
  follow(owner, 'forEach', function* (callback, self) {
    for (const [key, value] of this.entries()) call(self, callback, [value, key, this]) && (yield);
  });

// Newer browsers give iterators these methods too.
for (const [name, { stopsAt, found, none }] of Object.entries(SEARCHES))
  follow(ITERATOR, name, function* (callback) {
    let at = 0;
    for (const cursor of cursorOn(this)) {
      if (!result(advance(cursor) && (yield))) return none;
      const answer = result(call(undefined, callback, [cursor.value, at++]) && (yield));
      if (Boolean(answer) === stopsAt) return found?.(cursor.value, at);
    }
  });
