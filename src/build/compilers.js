// What the languages' page/build.js files share. The compilers that Practice loads are large and no
// part of the package, so they have a manifest of their own, which the package's build does not install.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { fromRoot } from './paths.js';

const MANIFEST = fromRoot('web/practice/compilers/package.json');
const require = createRequire(MANIFEST);
export const VERSIONS = require(MANIFEST).devDependencies;
export const MODULES = fromRoot('web/practice/compilers/node_modules');

/** Where a package is installed, if it is. @param {string} name */
export const folderOf = (name) =>
  require.resolve
    .paths(name)
    ?.map((folder) => join(folder, name))
    .find(existsSync);

/** As esbuild's `define` takes them. @param {Record<string, unknown>} constants */
export const constantsOf = (constants) =>
  Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]));

/** @param {string} entry @param {string} outfile @param {Record<string, unknown>} [constants]
 * @param {import('esbuild').BuildOptions} [options] A sandbox's worker needs the format `iife`. */
export const buildWorker = (entry, outfile, constants = {}, options = {}) =>
  build({
    absWorkingDir: fromRoot(''),
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    target: 'es2022',
    format: 'esm',
    nodePaths: [MODULES],
    // The paths in tsconfig.json lead to types, and not to code.
    tsconfigRaw: {},
    external: ['node:*', 'ws'],
    define: constantsOf(constants),
    ...options,
  });
