// Filled in by src/build/practice.js.
declare const JAVASCRIPT_WORKER: string;
declare const PYTHON_HARNESS: string;
declare const PYTHON_RECORDER: Record<string, string>;
declare const PYTHON_BYTES: number;
declare const RELAY_HASH: string;
