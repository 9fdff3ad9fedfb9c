// One life of a compiled solution. It has standard input and output, and no files.
import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { OUTPUT_KEPT } from '../../../asking/inbox.js';
import { DEFERRED, deferredCalls } from './deep-calls.js';

/** @import { Kind, HarnessMessage } from '../../../asking/inbox.js' */
/** @import { Told } from '../../../hosts/page/posts.js' */

const CALLS_TRACED = 50;
/** @type {Record<string, string | undefined>} */
const MANGLED = { i: 'int', x: 'long long', b: 'bool', c: 'char', d: 'double', PKc: 'const char*' };

Object.assign(Error, { stackTraceLimit: CALLS_TRACED });

/** Thrown through the program when guards.c ends it. */
class Failed extends Error {
  /** @param {HarnessMessage} told */
  constructor(told) {
    super();
    this.told = told;
  }
}

/** The types that solutions throw have short mangled names. @param {string} name */
const typeNamed = (name) =>
  MANGLED[name] ??
  (name.includes('basic_string')
    ? 'std::string'
    : name.replace(/^(N?St3__\d|St)\d+/, 'std::').replace(/^\d+|E$/g, ''));

/** @param {string} type @returns {HarnessMessage} */
const thrown = (type) =>
  /bad_alloc|bad_array_new_length/.test(type)
    ? { kind: 'memory' }
    : { kind: 'exception', text: type };

/** @param {unknown} error @param {string} errors The end of standard error. @returns {HarnessMessage} */
function causeOf(error, errors) {
  if (error instanceof WASIProcExit) return { kind: 'exit', text: `Exit code ${error.code}` };
  if (error instanceof Failed) {
    const { kind, text = '' } = error.told;
    // Where the library's own compiled code would throw, it says so and aborts.
    const [, type] = errors.match(/(\w+) was thrown in -fno-exceptions mode/) ?? [];
    if (type) return thrown(`std::${type}`);
    return kind === 'exception' ? thrown(typeNamed(text)) : error.told;
  }
  const text = error instanceof Error ? error.message : `${error}`;
  if (/call stack|recursion/i.test(text)) return { kind: 'stack' };
  if (error instanceof RangeError || /out of memory/i.test(text)) return { kind: 'memory' };
  // libc++ ends in a trap when an index is outside a container.
  return /unreachable/i.test(text) ? { kind: 'bounds' } : { kind: 'fault', text };
}

export class Process {
  /** @type {any} */
  #exports;
  #errors = '';
  #module;
  #wasi;

  /** @param {WebAssembly.Module} module @param {string} input
   * @param {(text: string) => void} onOutput @param {(text: string) => void} onError */
  constructor(module, input, onOutput, onError) {
    /** @param {(text: string) => void} print */
    function stream(print) {
      const decoder = new TextDecoder();
      return new ConsoleStdout((bytes) => print(decoder.decode(bytes, { stream: true })));
    }
    const streams = [
      new OpenFile(new File(new TextEncoder().encode(input))),
      stream(onOutput),
      stream((text) => {
        this.#errors = (this.#errors + text).slice(-OUTPUT_KEPT);
        onError(text);
      }),
    ];
    this.#module = module;
    this.#wasi = new WASI(['solution'], [], streams, { debug: false });
  }

  /** @param {number} address */
  #textAt(address) {
    const bytes = new Uint8Array(this.#exports.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {() => void} work @returns {Told | undefined} */
  #attempt(work) {
    try {
      work();
    } catch (error) {
      const trace = error instanceof Error ? `${error.stack}` : '';
      const offsets = trace.match(/(?<=wasm-function\[\d+\]:)0x[\da-f]+/g)?.slice(0, CALLS_TRACED);
      return {
        ...(this.#exports?.isOutOfStack() ? { kind: 'stack' } : causeOf(error, this.#errors)),
        offsets,
        isWhollyTraced: trace.split('\n').length < CALLS_TRACED,
      };
    }
  }

  /** Runs a whole program, or readies a function for `ask`. Returns what went wrong, if anything. */
  start() {
    /** @param {number} kind @param {number} text @param {number} line */
    const fail = (kind, text, line) => {
      const name = /** @type {Kind} */ (this.#textAt(kind));
      throw new Failed({ kind: name, text: this.#textAt(text), line });
    };
    return this.#attempt(() => {
      const imports = {
        wasi_snapshot_preview1: this.#wasi.wasiImport,
        page: { fail },
        [DEFERRED]: deferredCalls(this.#module, () => this.#exports),
      };
      this.#exports = new WebAssembly.Instance(this.#module, imports).exports;
      const instance = { exports: this.#exports };
      if (this.#exports.ask) return this.#wasi.initialize(instance);
      const code = this.#wasi.start(instance);
      if (code) throw new WASIProcExit(code);
    });
  }

  /** The reply comes on standard output. @param {string} line A case, as caller.c reads it. */
  ask(line) {
    const { place, ask, release, memory } = this.#exports;
    const bytes = new TextEncoder().encode(`${line}\0`);
    return this.#attempt(() => {
      const address = place(bytes.length);
      new Uint8Array(memory.buffer).set(bytes, address);
      ask(address);
      release(address);
    });
  }
}
