// The worker that runs compiled C and C++, in the sandbox of one job.
import { OUTPUT_KEPT } from '../../../asking/inbox.js';
import { answerIn, splitter } from '../../../asking/replies.js';
import { serveInSandbox } from '../../../hosts/page/inside.js';
import { Process } from './process.js';

/** @import { HarnessMessage } from '../../../asking/inbox.js' */
/** @import { Loader } from '../../../hosts/page/serve.js' */

/** @type {Loader} */
const loadProgram = ({ module }, print) => ({
  told: { kind: 'ready' },
  ask(input) {
    let output = '';
    /** @param {string} text */
    function onOutput(text) {
      output = (output + text).slice(-OUTPUT_KEPT);
      print(text);
    }
    return new Process(module, input, onOutput, print).start() ?? answerIn(output);
  },
});

/** @type {Loader} */
function loadFunction({ module }, print) {
  /** @type {HarnessMessage} */
  let reply = { kind: 'ready' };
  const onOutput = splitter(print, (told) => {
    reply = told;
  });
  const process = new Process(module, '', onOutput, print);
  return { told: process.start() ?? reply, ask: (line) => process.ask(line) ?? reply };
}

/** A compiled module cannot be sent to another origin. @type {Map<string, WebAssembly.Module>} */
const modules = new Map();

/** @type {(...given: Parameters<Loader>) => Promise<Awaited<ReturnType<Loader>>>} */
const loader = async ({ name, bytes, mode }, ...rest) => {
  const module = modules.get(name) ?? (await WebAssembly.compile(bytes));
  modules.set(name, module);
  return (mode === 'program' ? loadProgram : loadFunction)({ module }, ...rest);
};

serveInSandbox(async () => ({ loader }));
