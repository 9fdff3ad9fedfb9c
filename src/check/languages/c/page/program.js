// The worker that runs compiled C and C++. It is apart from the compiler, which outlives a run
// that has to be ended.
import { OUTPUT_KEPT } from '../../../asking/inbox.js';
import { answerIn, splitter } from '../../../asking/replies.js';
import { serve } from '../../../hosts/page/serve.js';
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

self.onmessage = ({ ports: [port] }) =>
  serve(port, (load, ...rest) =>
    (load.mode === 'program' ? loadProgram : loadFunction)(load, ...rest),
  );
postMessage({ ready: true });
