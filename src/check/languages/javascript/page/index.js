// JavaScript in the page runs in a worker, inside a sandboxed frame.
import { startInSandbox } from '../../../hosts/page/sandbox.js';

/** @import { PageAdapter } from '../../../hosts/page/index.js' */

export { javascript as syntax } from '@codemirror/lang-javascript';

/** @type {PageAdapter['starter']} */
export const starter = (functionName, { name }, comment) =>
  `var ${functionName} = function (${name}) {\n    // ${comment}\n    return false;\n};\n`;

/** @type {PageAdapter['prepare']} */
export const prepare = async ({ source, functionName, parameter }, job) => ({
  modes: ['function'],
  start: (cases) =>
    startInSandbox(JAVASCRIPT_WORKER, { source, functionName, parameter }, cases, job),
});
