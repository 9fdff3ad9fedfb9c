// The worker that holds Clang. It runs none of the learner's code.
import { toolchainOf } from '../clang/toolchain.js';
import { fail, watchDownloads } from './download.js';

async function load() {
  watchDownloads(CLANG_BYTES, '.gz');
  // The package takes hold of `fetch` as it is imported.
  const llvm = await import('@yowasp/clang');
  await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  /** @type {Record<string, Function>} */
  const toolchain = toolchainOf(llvm, NATIVE_HARNESS);
  self.onmessage = async ({ data: { method, args }, ports: [port] }) => {
    try {
      port.postMessage({ result: await toolchain[method](...args) });
    } catch (error) {
      port.postMessage({ error: `${error}` });
    }
  };
  postMessage({ ready: true });
}

load().catch((error) => fail('refused', error));
