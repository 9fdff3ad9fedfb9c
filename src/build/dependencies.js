// Installs the npm packages of each folder on the command line, unless they are up to date.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fromRoot } from './paths.js';

/** @param {string} path */
const changedAt = (path) => statSync(fromRoot(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

for (const folder of process.argv.slice(2)) {
  const installedAt = changedAt(`${folder}/node_modules/.package-lock.json`);
  if (installedAt >= changedAt(`${folder}/package-lock.json`)) continue;
  console.error(`Installing the npm packages of ${folder}/package.json.`);
  execSync('npm ci --ignore-scripts --include=dev', { cwd: fromRoot(folder), stdio: 'inherit' });
}
