// The worker that holds Clang. It runs none of the learner's code.
import { fail, watchDownloads } from '../../../hosts/page/download.js';
import { toolchainOf } from './toolchain.js';

async function load() {
  watchDownloads(CLANG_BYTES, (address) => [`${address}.gz`]);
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

load().catch(fail);
