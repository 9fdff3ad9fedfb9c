// Loads and asks a learner's code in a Pyodide that has started. browser.py is its other half.
import { message } from '../../../../text/speaker.js';
import { OUTPUT_KEPT } from '../../../asking/inbox.js';
import { answerIn, readReply } from '../../../asking/replies.js';
import { rewindable } from './interpreter.js';

/** @import { HarnessMessage } from '../../../asking/inbox.js' */
/** @import { Loader, Send } from '../../../hosts/page/serve.js' */

/** @param {string} reply @returns {HarnessMessage} */
function read(reply) {
  const { kind, line, text = '' } = readReply(reply);
  if (kind !== 'unsupported') return { kind, line, text };
  const [limit, name = ''] = text.split(' ');
  return { kind, line, advice: message(`python.${limit}`, { name }) };
}

/** @param {import('pyodide').PyodideAPI} python
 * @param {Record<string, string>} modules The text of each, by file name. */
export function importHarness(python, modules) {
  for (const [name, text] of Object.entries(modules)) python.FS.writeFile(name, text);
  python.runPython('__import__("browser"); None');
}

/** @param {import('pyodide').PyodideAPI} python @param {Record<string, string>} modules
 * @returns {Loader} */
export function loaderFor(python, modules) {
  /** Where the run in hand sends its output and its steps. @type {Record<string, Send>} */
  let send = {};
  let output = '';
  const decoder = new TextDecoder();
  /** @param {Uint8Array} bytes */
  function write(bytes) {
    const text = decoder.decode(bytes, { stream: true });
    send.print(text);
    output = (output + text).slice(-OUTPUT_KEPT);
    return bytes.length;
  }
  python.setStdout({ write });
  python.setStderr({ write });
  importHarness(python, modules);
  python.pyimport('browser').note = (/** @type {string} */ text) => send.note(text);
  const interpreter = rewindable(python, 'browser', ['load', 'ask', 'overflowed']);

  /** @param {string} name @param {string} text @returns {HarnessMessage} */
  function call(name, text) {
    output = '';
    try {
      const reply = interpreter.call(name, text);
      return reply ? read(reply) : answerIn(output);
    } catch (error) {
      const isStack = /call stack|recursion/i.test(`${error}`);
      return isStack ? read(interpreter.call('overflowed')) : { kind: 'fault', text: `${error}` };
    }
  }
  return (load, print, note) => {
    send = { print, note };
    function start() {
      interpreter.rewind();
      return call('load', JSON.stringify(load));
    }
    /** @param {string} text */
    function ask(text) {
      if (load.mode === 'program') start();
      return call('ask', text);
    }
    return { told: start(), ask };
  };
}
