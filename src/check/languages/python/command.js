// Python on the command line, run by the user's own interpreter.
import { fileURLToPath } from 'node:url';
import { executableOf, startHarness } from '../../hosts/command/process.js';
import { findTool } from '../../hosts/command/tools.js';
import { firstForm } from './forms.js';
import { notesFrom } from './notes.js';

/** @import { CommandAdapter } from '../../hosts/command/index.js' */
/** @import { Executable } from '../language.js' */

export { parser } from '@lezer/python';

const MAIN = fileURLToPath(new URL('main.py', import.meta.url));
const PYTHON = {
  what: 'Python 3.8 or later',
  variable: 'PYTHON',
  names: process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'],
  install: {
    linux: 'sudo apt install python3',
    darwin: 'brew install python',
    win32: 'winget install Python.Python.3.13',
  },
};
// What is on the PATH may be a version manager's script, which is slow to start for every case.
const NAME_YOURSELF =
  'import sys; sys.exit(sys.version) if sys.version_info < (3, 8) else sys.stdout.write("\\n" + sys.executable)';

/** @type {CommandAdapter['prepare']} */
export async function prepare(submission, workspace) {
  const { bytes, folder, functionName, parameter } = submission;
  const { said } = await findTool(PYTHON, ['-S', '-X', 'utf8', '-c', NAME_YOURSELF], workspace);
  const interpreter = [said.slice(said.lastIndexOf('\n') + 1), '-B', '-u', '-X', 'utf8'];
  const path = workspace.save('solution.py', bytes);
  /** @param {import('./forms.js').Form} form @returns {Executable} */
  function build(form) {
    const given = [JSON.stringify(form), path, folder, functionName, parameter.type];
    /** @param {string} mode */
    const command = (mode) => [...interpreter, MAIN, mode, ...given];
    return {
      ...executableOf(workspace, command),
      notes: notesFrom(async (cases) => startHarness(workspace, command('plain'), cases)),
    };
  }
  return firstForm(
    submission,
    build,
    ({ kind, text }) => kind === 'stack' && text === 'generators',
  );
}
