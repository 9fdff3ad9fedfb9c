// The one file that touches WebAssembly memory. Results are always copied out: a view would go
// empty when the memory grows, and would keep the instance alive.
import { gameUpTo } from './game.js';
import { countUpTo } from './search.js';
import { WASM_BASE64 } from './wasm-binary.js';

/** @import { Game } from './game.js' */
/** @import { AnyRules } from './rules.js' */
/** @import { Work } from './slices.js' */
/** @typedef {Record<string, (...args: number[]) => number> & { memory: WebAssembly.Memory }} Exports */

// Each of these is in the order of its enum in src/core/kernels.h, job.h or wasm.c.
export const Status = { done: 0, more: 1, noMemory: 2, tooLong: 3, tooDeep: 4 };
const GOALS = /** @type {const} */ ([
  'outcomes',
  'lastOutcome',
  'bestPlay',
  'replies',
  'nimValues',
  'period',
  'periodOfNimValues',
]);
const ARRAYS = /** @type {const} */ ([
  'moves',
  'spans',
  'losing',
  'replies',
  'steps',
  'remoteness',
  'bestRanks',
  'nimValues',
]);
const NUMBERS = /** @type {const} */ ([
  'decided',
  'lastWins',
  'periodStart',
  'periodLength',
  'probes',
  'nimSum',
  'sumWins',
]);

// A memory never shrinks, so a larger one is let go once it is idle. A smaller one saves the next
// call from making an instance.
const MAX_IDLE_BYTES = 16 << 20;
const ITEMS_PER_COPY = 1 << 19;

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** All jobs share it, because browsers allow few live memories. @type {Exports | undefined} */
let instance;
let openJobs = 0;

/** @param {unknown} [cause] */
const outOfMemory = (cause) =>
  new Error('Out of memory: there is no room for a table this large', { cause });

export function wasmBytes() {
  const text = atob(WASM_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

function compile() {
  const policy = "a page's Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src";
  if (typeof WebAssembly === 'undefined')
    throw new Error(
      `WebAssembly is missing: it is turned off here, as in Lockdown Mode, or not supported. Also, ${policy}`,
    );
  const bytes = wasmBytes();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    if (!WebAssembly.validate(bytes))
      throw new Error('WebAssembly SIMD is missing: a newer browser or runtime is needed', {
        cause,
      });
    const server =
      typeof document === 'undefined'
        ? '. A server that compiles no bytes, such as Cloudflare Workers, can import stone-game-iv/dist/stone-game.wasm'
        : '';
    throw new Error(`WebAssembly is blocked: ${policy}${server}`, { cause });
  }
}

/**
 * Engines report a failed allocation as a RangeError, which here would mean a bad argument.
 * @template T @param {() => T} make
 */
function allocate(make) {
  try {
    return make();
  } catch (cause) {
    throw outOfMemory(cause);
  }
}

function instantiate() {
  compiled ??= compile();
  const module = compiled;
  return /** @type {Exports} */ (allocate(() => new WebAssembly.Instance(module)).exports);
}

/** A game held in WebAssembly memory, with the work done on it. See `withJob`. */
export class Job {
  #wasm;
  #pointer;

  /** @param {number} limit @param {Game} game */
  constructor(limit, game) {
    instance ??= instantiate();
    this.#wasm = instance;
    /** @readonly */
    this.game = game;
    this.#pointer = this.#wasm.new(limit, Number(game.misere), game.kind);
    if (!this.#pointer) throw outOfMemory();
    openJobs++;
    if (this.#write('moves', game.moves) && this.#write('spans', game.spans)) return;
    this.close();
    throw outOfMemory();
  }

  /** Returns whether there was room. @param {typeof ARRAYS[number]} name @param {Uint32Array} [items] */
  #write(name, items) {
    if (!items) return true;
    const array = ARRAYS.indexOf(name);
    if (!this.call('resize', array, items.length)) return false;
    new Uint32Array(this.#wasm.memory.buffer, this.call('items', array), items.length).set(items);
    return true;
  }

  /** Hands the solver what an earlier job found.
   * @param {{ limit: number, losing: Uint32Array }} table @param {number} position The one asked about. */
  resume({ limit, losing }, position) {
    if (!this.#write('losing', losing.subarray(0, countUpTo(losing, limit)))) throw outOfMemory();
    this.call('resume', limit + 1, position);
  }

  /** @param {typeof NUMBERS[number]} name */
  number(name) {
    return this.call('number', NUMBERS.indexOf(name));
  }

  /** Calls an export of src/core/wasm.c on this job. @param {string} name @param {number[]} args */
  call(name, ...args) {
    return this.#wasm[name](this.#pointer, ...args);
  }

  /** The same, for an export that returns a status. @param {string} name @param {number[]} args */
  run(name, ...args) {
    const status = this.call(name, ...args);
    if (status === Status.noMemory) throw outOfMemory();
    return status;
  }

  /**
   * Works towards a goal, reporting that as a share of the whole work. Returns whether it was reached.
   * @param {typeof GOALS[number]} name @param {[from: number, to: number]} [share]
   * @returns {Work<boolean>}
   */
  *reach(name, [from, to] = [0, 1]) {
    const goal = GOALS.indexOf(name);
    for (;;) {
      const status = this.run('advance', goal);
      if (status !== Status.more) return status === Status.done;
      yield from + (to - from) * this.call('progress', goal);
    }
  }

  /**
   * Copies out an array, pausing between pieces of a long one. The items of `bestRanks` may have
   * only 16 bits.
   * @template {typeof ARRAYS[number]} Name
   * @param {Name} name @returns {Generator<undefined, Name extends 'nimValues' ? Uint16Array : Uint32Array>}
   */
  *copy(name) {
    const array = ARRAYS.indexOf(name);
    const length = this.call('count', array);
    /** @type {any} */
    const Type = this.call('itemSize', array) === 2 ? Uint16Array : Uint32Array;
    const items = allocate(() => new Type(length));
    for (let at = 0; at < length; at += ITEMS_PER_COPY) {
      if (at) yield;
      const view = new Type(this.#wasm.memory.buffer, this.call('items', array), length);
      items.set(view.subarray(at, at + ITEMS_PER_COPY), at);
    }
    return items;
  }

  close() {
    this.call('free');
    if (--openJobs === 0 && this.#wasm.memory.buffer.byteLength > MAX_IDLE_BYTES)
      instance = undefined;
  }
}

/**
 * Does some work on a job, and closes it however the work ends.
 * @template Result
 * @param {number} limit @param {Game} game @param {(job: Job) => Work<Result>} work
 * @returns {Work<Result>}
 */
export function* withGame(limit, game, work) {
  const job = new Job(limit, game);
  try {
    return yield* work(job);
  } finally {
    job.close();
  }
}

/**
 * The same, from rules.
 * @template Result
 * @param {number} limit @param {AnyRules} rules @param {(job: Job) => Work<Result>} work
 * @returns {Work<Result>}
 */
export function* withJob(limit, rules, work) {
  return yield* withGame(limit, yield* gameUpTo(limit, rules), work);
}
