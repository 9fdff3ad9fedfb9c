// The worker that runs a learner's JavaScript. Each run has a new one.
import { message } from '../../../../text/speaker.js';
import { serveInSandbox } from '../../../hosts/page/inside.js';
import { ask, failure, lineOf, load } from '../harness.js';
import { TooDeep } from './deep/calls.js';
import { $deep } from './deep/runtime.js';
import { imitateNode, NeedsNode, standIn } from './node.js';

/** @import { HarnessMessage } from '../../../asking/inbox.js' */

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

/** @param {number} [line] @returns {HarnessMessage} */
const stillTooDeep = (line) => ({
  kind: 'unsupported',
  line,
  advice: message('javascript.tooDeep'),
});

/** @param {NeedsNode} error @returns {HarnessMessage} */
const lacking = (error) => ({
  kind: 'unsupported',
  line: lineOf(error),
  advice: message('javascript.needsNode', { name: error.message }),
});

/** Tells the page's limits from the code's faults.
 * @param {unknown} error @param {boolean} isAdapted @param {Error} [end] What cut the script short. */
function explain(error, isAdapted, end) {
  if (error instanceof NeedsNode) return lacking(error);
  const told = failure(error);
  const { kind, line = 0, text = '' } = told;
  if (kind === 'stack' && isAdapted && !(error instanceof TooDeep)) return stillTooDeep(line);
  if (kind !== 'exception' || !(end instanceof NeedsNode)) return told;
  // The code may count on something that the rest of the script would have set up.
  return line > lineOf(end) || /initializ/.test(text) ? lacking(end) : told;
}

/** @type {import('../../../hosts/page/serve.js').Loader} */
async function loader(code, print) {
  const { isAdapted, parameter } = code;
  imitateNode(print);
  if (isAdapted) Object.assign(self, { $deep });
  const host = {
    // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's purpose.
    evaluate: globalThis.eval.bind(null),
    lineOfSyntaxError,
    require: standIn,
    url: 'file:///solution.js',
    failure: (/** @type {unknown} */ error) => explain(error, isAdapted),
  };
  let { told, found = Boolean, end } = await load(code, host, false);
  if (told.kind === 'missing' && end instanceof NeedsNode) told = lacking(end);
  // The code as written did compile.
  if (told.kind === 'syntax' && isAdapted) told = stillTooDeep(told.line);
  return {
    told,
    ask: (input) => ask(found, parameter.type, input, (error) => explain(error, isAdapted, end)),
  };
}

serveInSandbox(async () => ({ loader }));
