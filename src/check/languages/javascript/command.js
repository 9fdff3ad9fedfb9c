// JavaScript on the command line, run by the Node that runs the command.
import { fileURLToPath } from 'node:url';
import { executableOf } from '../../hosts/command/process.js';

export { parser } from '@lezer/javascript';

const MAIN = fileURLToPath(new URL('main.js', import.meta.url));

/** @type {import('../../hosts/command/index.js').CommandAdapter['prepare']} */
export async function prepare({ source, folder, functionName, parameter }, workspace) {
  const path = workspace.save('solution.js', source);
  const rest = [path, folder, functionName, parameter.type];
  return executableOf(workspace, (mode) => [process.execPath, MAIN, mode, ...rest]);
}
