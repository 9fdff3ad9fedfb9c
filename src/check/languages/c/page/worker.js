// The worker that holds Clang. It runs none of the learner's code.
import { serveTool } from './serve-tool.js';
import { toolchainOf } from './toolchain.js';

serveTool(async () => {
  // The package takes hold of `fetch` as it is imported.
  const llvm = await import('@yowasp/clang');
  await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  return toolchainOf(llvm, NATIVE_HARNESS);
});
