// Gathers what the recorder (python/page/watch.py) tells into the steps of a run.
import { OUTPUT_KEPT } from '../../../src/check/asking/inbox.js';

/** @import { TraceEntry } from '../../../src/check/asking/inbox.js' */
/** @import { Verdict } from '../state/verdict.js' */

/**
 * @typedef {object} Write What a step did to one table. Keys and values are text, as Python has them.
 * @property {number} table
 * @property {string} name
 * @property {'list' | 'dict' | 'set' | 'cache'} kind
 * @property {boolean} isNew The name has been given a whole container.
 * @property {[key: string, text: string | null][]} cells With null for one that has gone.
 * @property {string[]} beyond The keys written that are too far out to be followed.
 *
 * @typedef {object} Step The state just after something has happened.
 * @property {'ran' | 'held' | 'failed' | 'looped' | 'loopEnded' | 'call' | 'return' | 'cached'
 *   | 'raise' | 'cut' | 'end'} kind `held` and `failed` are a condition's. `cut` stands for all
 *   that was not recorded.
 * @property {number} [line]
 * @property {[name: string, text: string][]} variables
 * @property {string[]} changed The names of variables.
 * @property {Write[]} writes
 * @property {string[]} calls The innermost few, outermost first.
 * @property {number} depth How many calls there are.
 * @property {number} printed How much of the output there was by then.
 * @property {string} [call]
 * @property {number} [caller] The line that made the call.
 * @property {string} [value] What was returned or raised.
 *
 * @typedef {{ steps: Step[], output: string, report: Verdict }} Recording
 */

/** What a step has where it is told nothing. @type {Omit<Step, 'kind' | 'printed'>} */
const BLANK = { variables: [], changed: [], writes: [], calls: [], depth: 0 };

/** @param {TraceEntry[]} trace @param {Verdict} report @returns {Recording} */
export function recordingOf(trace, report) {
  /** @type {Step[]} */
  const steps = [];
  let output = '';
  /** The line in hand, which is where a run that never ends is stuck. @type {number | undefined} */
  let line;

  /** @param {Partial<Step> & Pick<Step, 'kind'>} step */
  const push = (step) => steps.push({ ...BLANK, ...step, printed: output.length });

  /** A step at which things stand as they were last seen. @param {Step['kind']} kind */
  function standing(kind) {
    const { variables, calls, depth } = steps.at(-1) ?? BLANK;
    return { kind, line, variables, calls, depth };
  }

  for (const entry of trace) {
    if ('printed' in entry) {
      output += entry.printed;
      if (output.length > OUTPUT_KEPT) output = `${output.slice(0, OUTPUT_KEPT)}…`;
      continue;
    }
    const { step, begun, cut, unrecorded } = JSON.parse(entry.note);
    line = step?.line ?? begun ?? line;
    if (step) push(step);
    if (cut) push(standing('cut'));
    if (unrecorded) steps[steps.length - 1].writes = unrecorded;
  }
  line = report.line ?? line;
  push({ ...standing('end'), ...(!report.failure && { calls: [], depth: 0 }) });
  return { steps, output, report };
}
