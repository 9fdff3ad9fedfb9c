// Python in the page is Pyodide, in a sandbox.
import { runsSharing } from '../../../hosts/page/sandbox.js';
import { executableFor } from './executable.js';
import { freshPython } from './fresh.js';

/** @import { PageAdapter } from '../../../hosts/page/index.js' */

export { python as syntax } from '@codemirror/lang-python';
export { download } from './files.js';

export const canWatch = true;

/** Python is slower as WebAssembly, and slower again on a phone. Only large cases show it.
 * @param {number} size */
export const slowdownAt = (size) => (size > 10_000 ? 6 : 1);

/** @type {PageAdapter['starter']} */
export const starter = (functionName, { name, type }, comment, returns) =>
  `class Solution:\n    def ${functionName}(self, ${name}: ${type === 'list' ? 'List[int]' : 'int'}) -> ${returns === 'number' ? 'int' : 'bool'}:\n        # ${comment}\n        return ${returns === 'number' ? 0 : 'False'}\n`;

/** @type {PageAdapter['prepare']} */
export const prepare = async (submission, job) =>
  executableFor(
    submission,
    Boolean(job.isWatched),
    runsSharing(() => freshPython(job), job),
  );
