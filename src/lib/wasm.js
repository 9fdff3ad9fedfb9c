// The one file that touches WebAssembly memory. Results are always copied out: a view would go
// empty when the memory grows, and would keep the instance alive.
import { gameUpTo } from './game.js';
import { countUpTo } from './search.js';
import { WASM_BASE64 } from './wasm-binary.js';

/** @import { Game, MoveLists } from './game.js' */
/** @import { AnyRules } from './rules.js' */
/** @import { Work } from './slices.js' */
/** @typedef {Record<string, (...args: number[]) => number> & { memory: WebAssembly.Memory }} Exports */

/** `sg_status` in C. */
export const Status = { done: 0, more: 1, noMemory: 2, tooLong: 3, tooDeep: 4 };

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
    this.#pointer = this.#wasm.newJob(limit, Number(game.misere));
    if (!this.#pointer) throw outOfMemory();
    openJobs++;
    if ('family' in game ? this.call('addFamily', game.family) : this.#addLists(game)) return;
    this.close();
    throw outOfMemory();
  }

  /** @param {MoveLists} lists */
  #addLists({ moves, spans = new Uint32Array() }) {
    if (!this.call('addLists', moves.length, spans.length)) return false;
    this.#write('moves', moves);
    this.#write('spans', spans);
    return true;
  }

  /** @param {string} name @param {ArrayLike<number>} items */
  #write(name, items) {
    new Uint32Array(this.#wasm.memory.buffer, this.call(name), items.length).set(items);
  }

  /** Hands the solver what an earlier job found. @param {{ limit: number, losing: Uint32Array }} table */
  resume({ limit, losing }) {
    const count = countUpTo(losing, limit);
    if (!this.call('resume', count, limit + 1)) throw outOfMemory();
    this.#write('losing', losing.subarray(0, count));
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
   * Runs one of the core's computations to its end, reporting it as a share of the whole work.
   * @param {'general' | 'solver' | 'query' | 'replies' | 'remoteness' | 'bestMoves' | 'nim'} part
   * @param {number} total What its progress counts up to.
   * @param {[from: number, to: number]} share
   * @param {number[]} args
   * @returns {Work<void>}
   */
  *finish(part, total, [from, to], ...args) {
    while (this.run(`${part}Advance`, ...args) === Status.more) {
      // Later positions have more moves, so time grows faster than the count.
      const done = Math.min(this.call(`${part}Progress`) / (total + 1), 1) ** 1.3;
      yield from + (to - from) * done;
    }
  }

  /**
   * Copies out the array that an export points at, pausing between pieces of a long one.
   * @template {Uint32Array | Uint16Array} Items
   * @param {string} name
   * @param {{ new (length: number): Items, new (buffer: ArrayBuffer, at: number, length: number): Items }} Type
   * @param {number} length
   * @returns {Generator<undefined, Items>}
   */
  *copy(name, Type, length) {
    const items = allocate(() => new Type(length));
    for (let at = 0; at < length; at += ITEMS_PER_COPY) {
      if (at) yield;
      const view = new Type(this.#wasm.memory.buffer, this.call(name), length);
      items.set(view.subarray(at, at + ITEMS_PER_COPY), at);
    }
    return items;
  }

  close() {
    this.call('freeJob');
    if (--openJobs === 0 && this.#wasm.memory.buffer.byteLength > MAX_IDLE_BYTES)
      instance = undefined;
  }
}

/**
 * Does some work on a job, and closes it however the work ends.
 * @template Result
 * @param {number} limit @param {Game} game @param {(job: Job, game: Game) => Work<Result>} work
 * @returns {Work<Result>}
 */
export function* withGame(limit, game, work) {
  const job = new Job(limit, game);
  try {
    return yield* work(job, game);
  } finally {
    job.close();
  }
}

/**
 * The same, from rules.
 * @template Result
 * @param {number} limit @param {AnyRules} rules @param {(job: Job, game: Game) => Work<Result>} work
 * @returns {Work<Result>}
 */
export function* withJob(limit, rules, work) {
  return yield* withGame(limit, yield* gameUpTo(limit, rules), work);
}
