// The worker that runs a learner's JavaScript. Each run has a new one.
import { serve } from '../../../hosts/page/serve.js';
import { ask, EndOfScript, load, show } from '../harness.js';

/** Browsers differ in what a SyntaxError holds, but all give its line when it is reported.
 * @param {any} error */
function lineOfSyntaxError(error) {
  let line;
  self.onerror = (_message, _file, at) => {
    line = at;
    return true;
  };
  reportError(error);
  return error.lineNumber ?? line;
}

/** What only a program needs, such as its input, marks the end of the solution. @returns {never} */
function endOfScript() {
  throw new EndOfScript();
}

/** @param {(text: string) => void} print */
function imitateNode(print) {
  /** @param {unknown[]} values */
  const log = (...values) =>
    print(
      `${values.map((value) => (typeof value === 'string' ? value : show(value))).join(' ')}\n`,
    );
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log });
  const process = { argv: [], stdout: { write: print }, exit: endOfScript };
  Object.defineProperty(process, 'stdin', { get: endOfScript });
  Object.assign(self, { process, prompt: endOfScript });
}

const host = {
  // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's purpose.
  evaluate: globalThis.eval.bind(null),
  lineOfSyntaxError,
  require: () => new Proxy(endOfScript, { get: () => endOfScript }),
};

self.onmessage = ({ ports: [port] }) =>
  serve(port, async (code, print) => {
    imitateNode(print);
    const { told, found = Boolean } = await load(code, host, false);
    return { told, ask: (input) => ask(found, code.parameter.type, input) };
  });
