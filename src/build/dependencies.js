// Installs the npm packages of each folder on the command line, unless they are up to date.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fromRoot } from './paths.js';

/** @param {string} lockFile @returns {Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};

/** Versions are compared, because git gives a file a new date whenever it checks it out.
 * @param {string} folder */
function isUpToDate(folder) {
  const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
  // The empty path is the project itself. An optional package may be for another platform.
  return Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      !path || (installed[path] ? installed[path].version === version : optional),
  );
}

for (const name of process.argv.slice(2)) {
  const folder = resolve(fromRoot(''), name);
  if (isUpToDate(folder)) continue;
  const modules = join(folder, 'node_modules');
  // `npm ci` would follow the link, and empty a folder that another copy of the project uses.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error(
      `${modules} is out of date, and is a link. Install where it leads, or delete it.`,
    );
    process.exit(1);
  }
  console.error(`Installing the npm packages of ${name}/package.json.`);
  execSync('npm ci --ignore-scripts --include=dev', { cwd: folder, stdio: 'inherit' });
}
