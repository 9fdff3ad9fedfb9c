// JavaScript in the page has a new sandbox for each run, since nothing else would undo its globals.
import { message } from '../../../../text/speaker.js';
import { runAlone } from '../../../hosts/page/sandbox.js';
import { failedRun } from '../../language.js';
import { scriptOrModule } from '../modules.js';
import { loadPart } from './parts.js';

/** @import { Job, PageAdapter } from '../../../hosts/page/index.js' */
/** @import { Executable, Submission } from '../../language.js' */

export { javascript as syntax } from '@codemirror/lang-javascript';

/** Adapted calls are slower, which is no fault of the code. */
const SLOWDOWN_WHEN_ADAPTED = 4;

/** @type {PageAdapter['starter']} */
export const starter = (functionName, { name }, comment, returns) =>
  `var ${functionName} = function (${name}) {\n    // ${comment}\n    return ${returns === 'number' ? 0 : 'false'};\n};\n`;

/** @param {string} source @param {Submission} code @param {Job} job @returns {Executable} */
function executableOf(source, { functionName, parameter }, job) {
  /** @param {string[]} cases @param {string} [adapted] */
  function start(cases, adapted) {
    const load = {
      source: adapted ?? source,
      isAdapted: Boolean(adapted),
      functionName,
      parameter,
    };
    return runAlone({ script: JAVASCRIPT_WORKER, needsEval: true }, load, cases, job);
  }
  return {
    modes: ['function'],
    start: (cases) => start(cases),
    async adapt({ kind, line }) {
      if (kind !== 'stack') return;
      const adapted = (await loadPart('deep', job)).withoutStack(source);
      const advice = message('javascript.tooDeep');
      return {
        modes: ['function'],
        async start(cases) {
          if (!adapted) return failedRun({ kind: 'unsupported', line, advice });
          const run = await start(cases, adapted);
          return { ...run, next: (seconds) => run.next(seconds * SLOWDOWN_WHEN_ADAPTED) };
        },
      };
    },
  };
}

/** @type {PageAdapter['prepare']} */
export const prepare = async (code, job) =>
  scriptOrModule(
    code,
    () => loadPart('sucrase', job),
    (script) => executableOf(script, code, job),
  );
