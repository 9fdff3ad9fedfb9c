// Prints a hash of the files that decide how the package is built, installed and loaded by a host.
// `make test-packaging` saves it in passed.txt, and .ci/run repeats those tests while the two differ.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../src/build/paths.js';
import { installCommands } from '../support/manual.js';
import { projectFiles } from '../support/run.js';

const PACKAGING = [
  '.gitignore',
  'package.json',
  'package-lock.json',
  'web/practice/compilers/package*.json',
  'src/build',
  'src/check/languages/*/page/build.js',
  // The entries that a host loads, and the properties and types that a framework sees.
  'web/script.js',
  'web/element/index.js',
  'web/element/server-component.js',
  'web/element/properties.js',
  'web/element/*.d.ts',
  // The tests, and the recipes that they follow.
  'tests/hosts',
  'tests/install',
  'tests/support/installed.js',
  'docs/hosts.md',
  'docs/install.md',
];

const hash = createHash('sha256');
for (const pattern of PACKAGING) {
  const paths = projectFiles(pattern);
  if (!paths.length) throw new Error(`No file matches ${pattern}. If it has moved, list it anew.`);
  for (const path of paths) hash.update(`${path}\0`).update(readFileSync(fromRoot(path)));
}
hash.update(installCommands());
console.log(hash.digest('hex'));
