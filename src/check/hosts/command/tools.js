// Finds the user's own interpreters and compilers, and says how to get one that is missing.
import { accessSync, constants, lstatSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** @import { Workspace } from './workspace.js' */

/**
 * @typedef {object} Tool
 * @property {string} what
 * @property {string} variable The environment variable that may hold its path.
 * @property {string[]} names
 * @property {Record<'linux' | 'darwin' | 'win32', string>} install A command for each system.
 */

const SECONDS_TO_PROBE = 30;

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    // Windows' Store aliases are links that `stat` cannot follow (nodejs/node 36790).
    return !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Each program of that name, in the order of the PATH. @param {string} name */
function locate(name) {
  const folders = /[\\/]/.test(name) ? [''] : (process.env.PATH ?? '').split(delimiter);
  const paths = folders.map((folder) => resolve(folder, name));
  return paths.flatMap((path) => [path, `${path}.exe`]).filter(isProgram);
}

/**
 * The first program that passes a trial, and what it said. Being on the PATH is not enough: macOS
 * and Windows put stubs there, which only offer to install the tool.
 * @param {Tool} tool @param {string[]} trial Arguments. @param {Workspace} workspace
 */
export async function findTool(tool, trial, workspace) {
  const { what, variable, names, install } = tool;
  const chosen = process.env[variable];
  const paths = new Set((chosen ? [chosen] : names).flatMap(locate));
  if (chosen && !paths.size)
    throw new RangeError(`${variable} names ${chosen}, which is not a program.`);
  const complaints = [];
  for (const path of paths) {
    const { succeeded, said } = await workspace.run([path, ...trial], SECONDS_TO_PROBE);
    if (succeeded) return { path, said };
    const [complaint] = said.trim().split(/\.?(\r?\n|$)/);
    complaints.push(`${path} does not work as one${complaint && ` ("${complaint}")`}`);
  }
  const [problem = `there is no ${names.join(' or ')} on the PATH`] = complaints;
  const command = Reflect.get(install, process.platform) ?? install.linux;
  throw new RangeError(
    `This file needs ${what}, and ${problem}. Install it (for example: ${command}), or set ${variable} to its path.`,
  );
}
