// The worker that runs a learner's Python. It is slow to start, so it serves run after run.
import { fail, importScript, watchDownloads } from '../../../hosts/page/download.js';
import { serve } from '../../../hosts/page/serve.js';
import { loaderFor } from './handler.js';

const MEMORY = 2 ** 30;
const WASM_PAGE = 2 ** 16;

/** Pyodide reports neither its progress nor, for some files, its failure. */
function watchLoading() {
  watchDownloads(PYTHON_BYTES);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiateStreaming(...given);
    instance.catch(fail);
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
    ['pyodide.js', 'pyodide.asm.js'].map((name) => importScript(indexURL + name)),
  );
  return loadPyodide({ indexURL, createPyodideModule, env: { PYTHONUNBUFFERED: '1' } });
}

watchLoading();
boundMemory();
loadPython()
  .then((python) => {
    const loader = loaderFor(python, PYTHON_MODULES);
    self.onmessage = ({ ports: [port] }) => serve(port, loader);
    postMessage({ ready: true });
  })
  .catch(fail);
