// Builds the two scripts that run learners' code, Practice's and Teach's, what their languages add to
// the site, and their list of licences.
import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { RELAY } from '../check/hosts/page/relay.js';
import { LANGUAGES } from '../check/languages/index.js';
import { constantsOf } from './compilers.js';
import { licencesOf } from './licences.js';
import { listSteps } from './pages/index.js';
import { fromRoot } from './paths.js';

/**
 * What the `build(site)` of a language's page/build.js gives.
 * @typedef {object} Built
 * @property {Record<string, unknown>} [constants] For the page's script.
 * @property {string[]} [notices] For the list of licences.
 * @property {boolean} [isLeftOut] Its compiler is not installed, as in the package's own build.
 */

/** Returns whether every language is there. @param {string} site */
export async function buildPractice(site) {
  /** @type {Built[]} */
  const built = await Promise.all(
    Object.keys(LANGUAGES)
      .map((id) => fromRoot(`src/check/languages/${id}/page/build.js`))
      .filter(existsSync)
      .map(async (path) => (await import(`${pathToFileURL(path)}`)).build(site)),
  );
  const RELAY_HASH = `sha256-${createHash('sha256').update(RELAY).digest('base64')}`;
  const define = constantsOf(
    Object.assign({ RELAY_HASH }, ...built.map(({ constants }) => constants)),
  );
  /** Gives the files that it holds. @param {string} entry @param {string} name @param {string} [globalName] */
  async function bundle(entry, name, globalName) {
    const { metafile } = await build({
      absWorkingDir: fromRoot(''),
      entryPoints: [entry],
      outfile: join(site, name),
      globalName,
      bundle: true,
      minify: true,
      target: 'es2022',
      define,
      banner: { js: '/*! The licences of what this holds are in practice-licenses.txt. */' },
      plugins: [listSteps],
      metafile: true,
    });
    return Object.keys(metafile.inputs);
  }
  const inputs = await Promise.all([
    bundle('web/practice/page.js', 'practice.js'),
    bundle('web/teach/programs/index.js', 'teach-programs.js', 'TeachPrograms'),
  ]);
  const notices = [...built.flatMap(({ notices = [] }) => notices), ...licencesOf(inputs.flat())];
  writeFileSync(join(site, 'practice-licenses.txt'), notices.join(`\n${'-'.repeat(79)}\n\n`));
  return !built.some(({ isLeftOut }) => isLeftOut);
}
