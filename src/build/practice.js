// Builds the Practice page's script, and its list of licences.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { RELAY } from '../../web/practice/relay.js';
import { COMPILERS_NOTICE } from './compilers.js';
import { licencesOf } from './licences.js';
import { fromRoot } from './paths.js';

/** @type {import('esbuild').BuildOptions} */
const OPTIONS = { absWorkingDir: fromRoot(''), bundle: true, minify: true, target: 'es2022' };

/** @param {string} site */
export async function buildPractice(site) {
  // Held as text, because a page opened from a file cannot start a worker from another file.
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: ['web/practice/workers/javascript.js'],
    write: false,
  });
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: ['web/practice/page.js'],
    outfile: join(site, 'practice.js'),
    define: {
      JAVASCRIPT_WORKER: JSON.stringify(outputFiles[0].text),
      RELAY_HASH: JSON.stringify(`sha256-${createHash('sha256').update(RELAY).digest('base64')}`),
    },
    banner: { js: '/*! The licences of the editor are in practice-licenses.txt. */' },
    metafile: true,
  });
  const notices = [COMPILERS_NOTICE, ...licencesOf(Object.keys(metafile.inputs))];
  writeFileSync(join(site, 'practice-licenses.txt'), notices.join(`\n${'-'.repeat(79)}\n\n`));
}
