// Answers the page's requests with a Pyodide that has loaded.
import { answerIn, OUTPUT_KEPT } from '../../../src/check/inbox.js';
import { programInput } from '../../../src/check/input.js';

/** @import { Told } from '../../../src/check/inbox.js' */
/** @import { Handler } from './serve.js' */

/** What the interpreter prints as it dies is not the learner's output. */
const DUMP_HEADING = 'Stack (most recent call first)';

/**
 * @param {import('pyodide').PyodideAPI} python @param {string} harness
 * @param {Record<string, string>} recorderFiles The text of each of Watch's modules, by file name.
 * @returns {Handler}
 */
export function handlerFor(python, harness, recorderFiles) {
  for (const [name, text] of Object.entries(recorderFiles)) python.FS.writeFile(name, text);
  python.runPython(harness);
  const solution = python.runPython('Function()');
  const runProgram = python.globals.get('run_program');
  const decoder = new TextDecoder();
  /** @type {string | null} */
  let program = null;
  /** That of a run which is being watched. @type {any} */
  let recorder;

  /** @param {Function} work @param {unknown[]} given */
  const run = (work, ...given) => (recorder ? recorder.record(work, ...given) : work(...given));

  /** @param {any} tuple @returns {Told} */
  function toldIn(tuple) {
    const [kind, text, line] = tuple.toJs();
    tuple.destroy();
    return { kind, text, line };
  }

  return (request, print, note) => {
    let [output, dump] = ['', ''];
    /** @param {Uint8Array} bytes */
    const write = (bytes) => {
      const text = decoder.decode(bytes, { stream: true });
      if (dump || text.startsWith(DUMP_HEADING)) dump += text;
      else print(text);
      if (program) output = (output + text).slice(-OUTPUT_KEPT);
      return bytes.length;
    };
    try {
      python.setStdout({ write });
      python.setStderr({ write });
      if ('source' in request) {
        program = request.mode === 'program' ? request.source : null;
        const { source, functionName, mode, watched } = request;
        recorder?.destroy();
        recorder = watched && python.pyimport('watch').Recorder(source, watched, note);
        if (program) return { kind: 'ready' };
        return toldIn(run(solution.load, source, functionName, mode === 'plain'));
      }
      if (!program) return toldIn(run(solution.ask, request.n));
      const failed = run(runProgram, program, programInput(request.n));
      return failed ? toldIn(failed) : answerIn(output);
    } catch (error) {
      // The interpreter itself has died, most often of recursion that passes through C.
      const isStack = /call stack|recursion/i.test(`${error}`);
      const line = Number(dump.match(/"solution\.py", line (\d+)/)?.[1]);
      return isStack ? { kind: 'stack', line } : { kind: 'fault', text: `${error}`, line };
    }
  };
}
