// The worker that runs a learner's Python. It is slow to start, so it serves run after run.
import { answerIn, OUTPUT_KEPT } from '../../../src/check/inbox.js';
import { serve } from './serve.js';

/** @import { Told } from '../../../src/check/inbox.js' */

const MEMORY = 2 ** 30;
const WASM_PAGE = 2 ** 16;
/** What the interpreter prints as it dies is not the learner's output. */
const DUMP_HEADING = 'Stack (most recent call first)';

/** @param {'absent' | 'offline' | 'refused'} cause @param {unknown} error */
const fail = (cause, error) => postMessage({ cause, error: `${error}` });

/** Pyodide reports neither its progress nor, for some files, its failure. */
function watchLoading() {
  const { fetch } = self;
  let loaded = 0;
  self.fetch = async (address) => {
    try {
      const response = await fetch(address);
      if (!response.ok) fail('absent', `${response.status} ${address}`);
      const counter = new TransformStream({
        transform(chunk, output) {
          loaded += chunk.length;
          postMessage({ loaded, total: PYTHON_BYTES });
          output.enqueue(chunk);
        },
      });
      const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
      // Not every host knows this type, and it does no harm to the other files.
      return new Response(bytes, { headers: { 'content-type': 'application/wasm' } });
    } catch (error) {
      fail('offline', error);
      throw error;
    }
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiateStreaming(...given);
    instance.catch((error) => fail('refused', error));
    return instance;
  };
}

/** Python then raises MemoryError well before the browser would end the page. */
function boundMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MEMORY) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

/** @returns {Promise<import('pyodide').PyodideAPI>} */
async function loadPython() {
  const indexURL = new URL('.', import.meta.url).href;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ['pyodide.js', 'pyodide.asm.js'].map((name) => import(indexURL + name)),
  );
  return loadPyodide({ indexURL, createPyodideModule, env: { PYTHONUNBUFFERED: '1' } });
}

/** @param {import('pyodide').PyodideAPI} python */
function handlerFor(python) {
  python.runPython(PYTHON_HARNESS);
  const solution = python.runPython('Function()');
  const runProgram = python.globals.get('run_program');
  const decoder = new TextDecoder();
  /** @type {string | null} */
  let program = null;

  /** @param {any} tuple @returns {Told} */
  function toldIn(tuple) {
    const [kind, text, line] = tuple.toJs();
    tuple.destroy();
    return { kind, text, line };
  }

  /** @type {Parameters<typeof serve>[1]} */
  return (request, print) => {
    let [output, dump] = ['', ''];
    /** @param {Uint8Array} bytes */
    const write = (bytes) => {
      const text = decoder.decode(bytes, { stream: true });
      if (dump || text.startsWith(DUMP_HEADING)) dump += text;
      else print(text);
      if (program) output = (output + text).slice(-OUTPUT_KEPT);
      return bytes.length;
    };
    try {
      python.setStdout({ write });
      python.setStderr({ write });
      if ('source' in request) {
        program = request.mode === 'program' ? request.source : null;
        if (program) return { kind: 'ready' };
        return toldIn(
          solution.load(request.source, request.functionName, request.mode === 'plain'),
        );
      }
      if (!program) return toldIn(solution.ask(request.n));
      const failed = runProgram(program, `${request.n}\n`);
      return failed ? toldIn(failed) : answerIn(output);
    } catch (error) {
      // The interpreter itself has died, most often of recursion that passes through C.
      const isStack = /call stack|recursion/i.test(`${error}`);
      const line = Number(dump.match(/"solution\.py", line (\d+)/)?.[1]);
      return isStack ? { kind: 'stack', line } : { kind: 'fault', text: `${error}`, line };
    }
  };
}

watchLoading();
boundMemory();
loadPython()
  .then((python) => {
    const handle = handlerFor(python);
    self.onmessage = ({ ports: [port] }) => serve(port, handle);
    postMessage({ ready: true });
  })
  .catch((error) => fail('refused', error));
