// Python and JavaScript, which need no building.
import { findTool } from '../tools.js';
import { harness } from './building.js';

/** @import { Language } from './index.js' */

// What is on the PATH may be a version manager's script, which is slow to start for every case.
const NAME_YOURSELF =
  'import sys; sys.exit(sys.version) if sys.version_info < (3, 8) else sys.stdout.write("\\n" + sys.executable)';

/** @type {Language['prepare']} */
export async function python({ bytes, folder, functionName, takesPiles, workspace }) {
  const { said } = await findTool('python', ['-X', 'utf8', '-c', NAME_YOURSELF], workspace);
  const interpreter = [said.slice(said.lastIndexOf('\n') + 1), '-B', '-u', '-X', 'utf8'];
  const path = workspace.save('solution.py', bytes);
  return {
    build: async (mode) => [
      ...interpreter,
      harness('main.py'),
      mode,
      path,
      folder,
      functionName,
      `${takesPiles}`,
    ],
  };
}

/** @type {Language['prepare']} */
export async function javascript({ source, folder, functionName, takesPiles, workspace }) {
  const path = workspace.save('solution.js', source);
  return {
    build: async (mode) => [
      process.execPath,
      harness('main.js'),
      mode,
      path,
      folder,
      functionName,
      `${takesPiles}`,
    ],
  };
}
