// Filled in by src/build/practice.js and compilers.js.
declare const JAVASCRIPT_WORKER: string;
declare const PYTHON_MODULES: Record<string, string>;
declare const PYTHON_BYTES: number;
declare const TOOL_FILES: { bytes: number; parts: Record<string, string[]> };
declare const NATIVE_HARNESS: import('@yowasp/clang').Tree;
declare const RELAY_HASH: string;
