// The worker that runs compiled C and C++. It is apart from the compiler, which outlives a run
// that has to be ended.
import { answerIn, OUTPUT_KEPT } from '../../../src/check/inbox.js';
import { programInput, writeCase } from '../../../src/check/input.js';
import { splitter } from '../../../src/check/replies.js';
import { Process } from '../clang/process.js';
import { serve } from './serve.js';

/** @import { Told } from '../../../src/check/inbox.js' */

/** @typedef {Parameters<typeof serve>[1]} Handler */

/** @param {WebAssembly.Module} module @returns {Handler} */
const asProgram = (module) => (request, print) => {
  if (!('n' in request)) return { kind: 'ready' };
  let output = '';
  /** @param {string} text */
  function onOutput(text) {
    output = (output + text).slice(-OUTPUT_KEPT);
    print(text);
  }
  return new Process(module, programInput(request.n), onOutput, print).start() ?? answerIn(output);
};

/** @param {WebAssembly.Module} module @returns {Handler} */
function asFunction(module) {
  /** @type {Process} */
  let process;
  /** @type {Told} */
  let reply = { kind: 'ready' };
  return (request, print) => {
    if ('n' in request) return process.ask(writeCase(request.n)) ?? reply;
    const onOutput = splitter(print, (told) => {
      reply = told;
    });
    process = new Process(module, '', onOutput, print);
    return process.start() ?? reply;
  };
}

self.onmessage = ({ data: { module, mode }, ports: [port] }) =>
  serve(port, (mode === 'program' ? asProgram : asFunction)(module));
postMessage({ ready: true });
