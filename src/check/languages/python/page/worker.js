// The worker that runs a learner's Python, in the sandbox of one job. The first of a page only makes
// the snapshot that the others start from (fresh.js).
import { loadPyodide } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { responseOf } from '../../../hosts/page/download.js';
import { serveInSandbox } from '../../../hosts/page/inside.js';
import { importHarness, loaderFor } from './handler.js';

const FOLDER = 'supplied:/';
const MEMORY = 2 ** 30;
const WASM_PAGE = 2 ** 16;

/** Pyodide would wait for ever if its WebAssembly did not start. @returns {Promise<never>} */
const failureToStart = () =>
  new Promise((_, reject) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiateStreaming(...given);
      instance.catch(reject);
      return instance;
    };
  });

/** Python then raises MemoryError well before the browser would end the page. */
function boundMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MEMORY) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

/** @param {Record<string, Blob>} files @param {Blob} [snapshot] */
async function startPython(files, snapshot) {
  const { fetch } = self;
  self.fetch = async (address) => responseOf(files[`${address}`.slice(FOLDER.length)]);
  const options = {
    indexURL: FOLDER,
    createPyodideModule,
    env: { PYTHONUNBUFFERED: '1' },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot?.arrayBuffer(),
  };
  const python = await Promise.race([failureToStart(), loadPyodide(options)]);
  self.fetch = fetch;
  return python;
}

serveInSandbox(async ({ files, snapshot }) => {
  boundMemory();
  const python = await startPython(files, snapshot);
  if (snapshot) return { loader: loaderFor(python, PYTHON_MODULES) };
  importHarness(python, PYTHON_MODULES);
  return { made: python.makeMemorySnapshot() };
});
