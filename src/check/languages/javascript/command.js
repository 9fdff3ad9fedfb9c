// JavaScript on the command line, run by the Node that runs the command.
import { fileURLToPath } from 'node:url';
import { executableOf } from '../../hosts/command/process.js';
import { scriptOrModule } from './modules.js';

export { parser } from '@lezer/javascript';

const MAIN = fileURLToPath(new URL('main.js', import.meta.url));

export const loadSucrase = () => import('sucrase');

/** @type {import('../../hosts/command/index.js').CommandAdapter['prepare']} */
export async function prepare(submission, workspace) {
  const { folder, functionName, parameter } = submission;
  let count = 0;
  return scriptOrModule(submission, loadSucrase, (script) => {
    const rest = [
      workspace.save(`script${count++}.js`, script),
      folder,
      functionName,
      parameter.type,
    ];
    return executableOf(workspace, (mode) => [process.execPath, MAIN, mode, ...rest]);
  });
}
