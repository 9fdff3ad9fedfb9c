// Filled in by src/build/practice.js and compilers.js.
declare const JAVASCRIPT_WORKER: string;
declare const PYTHON_MODULES: Record<string, string>;
/** The size of each, by name. */
declare const TOOL_FILES: { bytes: number; parts: Record<string, string[]> };
declare const NATIVE_HARNESS: import('@yowasp/clang').Tree;
declare const RELAY_HASH: string;

declare module 'pyodide/pyodide.asm.mjs' {
  const createPyodideModule: () => Promise<never>;
  export default createPyodideModule;
}
