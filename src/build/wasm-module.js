// Prints the text of src/lib/wasm-binary.js, compiled with the tool named on the command line.
import { compile, compilerVersion, coreFiles, sourceHash } from './emscripten.js';
import { tool } from './tools.js';

const emcc = tool(process.argv[2]);
const wasm = compile(
  emcc,
  coreFiles().filter((file) => file.endsWith('.c')),
);

/** The C's table of the kinds of rules, so that JavaScript can check arguments with no WebAssembly. */
function kindsIn(/** @type {any} */ { memory, kindName, kindFact }) {
  const kinds = [];
  for (let kind = 0; kindName(kind); kind++) {
    const bytes = Buffer.from(memory.buffer, kindName(kind));
    const [solve, analyze, trace, varies] = [0, 1, 2, 3].map((fact) => kindFact(kind, fact));
    const name = bytes.toString('utf8', 0, bytes.indexOf(0));
    kinds.push({ name, dependsOnPile: Boolean(varies), solve, analyze, trace });
  }
  return kinds;
}

const kinds = kindsIn((await WebAssembly.instantiate(wasm)).instance.exports);
console.log(`// Generated from src/core by \`make wasm\`. Do not edit.
// Emscripten ${compilerVersion(emcc)}; sources and flags ${sourceHash()}
export const KINDS = [
${kinds.map((kind) => `  ${JSON.stringify(kind)},`).join('\n')}
];
/** @type {string} */
export const WASM_BASE64 = '${wasm.toString('base64')}';`);
