// Loads and asks a learner's code in a Pyodide that has started.
import { OUTPUT_KEPT } from '../../../asking/inbox.js';
import { answerIn } from '../../../asking/replies.js';

/** @import { HarnessMessage } from '../../../asking/inbox.js' */
/** @import { Loader } from '../../../hosts/page/serve.js' */

/** What the interpreter prints as it dies is not the learner's output. */
const DUMP_HEADING = 'Stack (most recent call first)';

/**
 * @param {import('pyodide').PyodideAPI} python @param {string} harness
 * @param {Record<string, string>} recorderFiles The text of each of Watch's modules, by file name.
 * @returns {Loader}
 */
export function loaderFor(python, harness, recorderFiles) {
  for (const [name, text] of Object.entries(recorderFiles)) python.FS.writeFile(name, text);
  python.runPython(harness);
  const solution = python.runPython('Function()');
  const runProgram = python.globals.get('run_program');
  const decoder = new TextDecoder();

  return ({ source, functionName, parameter, mode, watched }, print, note) => {
    let [output, dump] = ['', ''];
    /** @param {Uint8Array} bytes */
    const write = (bytes) => {
      const text = decoder.decode(bytes, { stream: true });
      if (dump || text.startsWith(DUMP_HEADING)) dump += text;
      else print(text);
      output = (output + text).slice(-OUTPUT_KEPT);
      return bytes.length;
    };
    python.setStdout({ write });
    python.setStderr({ write });
    /** @param {string} text */
    function caseIn(text) {
      const numbers = `${text.trim().split('\n').at(-1)}`.split(' ').map(Number);
      return parameter.type === 'list' ? numbers : numbers[0];
    }
    const recorder = watched && python.pyimport('watch').Recorder(source, caseIn(watched), note);

    /** @param {Function} work @param {unknown[]} given @returns {HarnessMessage} */
    function run(work, ...given) {
      output = '';
      try {
        const tuple = recorder ? recorder.record(work, ...given) : work(...given);
        if (!tuple) return answerIn(output);
        const [kind, text, line] = tuple.toJs();
        tuple.destroy();
        return { kind, text, line };
      } catch (error) {
        // The interpreter itself has died, most often of recursion that passes through C.
        const isStack = /call stack|recursion/i.test(`${error}`);
        const line = Number(dump.match(/"solution\.py", line (\d+)/)?.[1]);
        return isStack ? { kind: 'stack', line } : { kind: 'fault', text: `${error}`, line };
      }
    }
    if (mode === 'program')
      return { told: { kind: 'ready' }, ask: (input) => run(runProgram, source, input) };
    return {
      told: run(solution.load, source, functionName, mode === 'plain'),
      ask: (text) => run(solution.ask, caseIn(text)),
    };
  };
}
