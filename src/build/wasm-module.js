// Prints the text of src/lib/wasm-binary.js, compiled with the tool named on the command line.
import { compile, compilerVersion, coreFiles, sourceHash } from './emscripten.js';
import { tool } from './tools.js';

const emcc = tool(process.argv[2]);
const wasm = compile(
  emcc,
  coreFiles().filter((file) => file.endsWith('.c')),
);

console.log(`// Generated from src/core by \`make wasm\`. Do not edit.
// Emscripten ${compilerVersion(emcc)}; sources and flags ${sourceHash()}
/** @type {string} */
export const WASM_BASE64 = '${wasm.toString('base64')}';`);
