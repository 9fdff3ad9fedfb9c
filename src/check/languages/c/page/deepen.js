// Rewrites a compiled solution so that its recursion needs little of the browser's stack. Each of its
// functions counts its depth, and a call that finds no room left goes to deep-calls.js instead.
// Binaryen's Asyncify then lets that file put the callers aside, and bring them back.
import { DEFERRED, ROOM } from './deep-calls.js';

/** @typedef {typeof import('binaryen').default} Binaryen */

/** Moves a function's body to a new one, and leaves in its place the counting of depth.
 * @param {Binaryen} binaryen @param {InstanceType<Binaryen['Module']>} module @param {number} target */
function countDepthOf(binaryen, module, target) {
  const { i32, none } = binaryen;
  const { name, params, results, vars, body } = binaryen.getFunctionInfo(target);
  const [moved, deferred] = [`${name} moved`, `${name} deferred`];
  module.addFunction(moved, params, results, vars, body);
  module.addFunctionExport(moved, moved);
  module.addFunctionImport(deferred, DEFERRED, moved, params, results);

  const types = binaryen.expandType(params);
  /** @param {string} callee @param {number} change Is added to the room while the call lasts. */
  function call(callee, change) {
    /** @param {number} step */
    const add = (step) => module.global.set(ROOM, module.i32.add(room(), module.i32.const(step)));
    const args = types.map((type, at) => module.local.get(at, type));
    const called = module.call(callee, args, results);
    if (results === none) return module.block(null, [add(change), called, add(-change)]);
    const steps = [add(change), module.local.set(types.length, called), add(-change)];
    return module.block(null, [...steps, module.local.get(types.length, results)], results);
  }
  const room = () => module.global.get(ROOM, i32);
  const counting = module.if(room(), call(moved, -1), call(deferred, 0));
  module.removeFunction(name);
  module.addFunction(name, params, results, results === none ? [] : [results], counting);
}

/** @param {Binaryen} binaryen */
export const deepenerOf = (binaryen) => ({
  /** @param {Uint8Array} program */
  deepen(program) {
    const module = binaryen.readBinary(program);
    try {
      const last = binaryen.getExportInfo(module.getExport('endOfSolution')).value;
      const all = Array.from({ length: module.getNumFunctions() }, (_, at) =>
        module.getFunctionByIndex(at),
      );
      const own = all
        .slice(0, all.indexOf(module.getFunction(last)))
        .filter((each) => !binaryen.getFunctionInfo(each).module);
      module.addGlobal(ROOM, binaryen.i32, true, module.i32.const(0));
      module.addGlobalExport(ROOM, ROOM);
      for (const each of own) countDepthOf(binaryen, module, each);
      binaryen.setOptimizeLevel(1);
      binaryen.setShrinkLevel(0);
      binaryen.setPassArgument('asyncify-imports', `${DEFERRED}.*`);
      module.runPasses(['strip-debug', 'asyncify']);
      return /** @type {Uint8Array<ArrayBuffer>} */ (module.emitBinary());
    } finally {
      module.dispose();
    }
  },
});
