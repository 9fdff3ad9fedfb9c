// Builds the parts that load on first use, and the worker. The worker is built as text, because a
// page opened from a file cannot start one from another file.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { licencesOf } from '../../../../build/licences.js';
import { globalOf } from './parts.js';

const FOLDER = fileURLToPath(new URL('.', import.meta.url));
const PARTS = {
  sucrase: "export { transform } from 'sucrase';",
  deep: "export * from './deep/transform.js';",
};

/** @param {esbuild.BuildOptions} options */
const bundle = (options) =>
  esbuild.build({
    absWorkingDir: FOLDER,
    bundle: true,
    minify: true,
    target: 'es2022',
    metafile: true,
    ...options,
  });

/** @param {string} site @returns {Promise<import('../../../../build/practice.js').Built>} */
export async function build(site) {
  const bundles = await Promise.all([
    bundle({ entryPoints: ['worker.js'], write: false }),
    ...Object.entries(PARTS).map(([name, contents]) =>
      bundle({
        stdin: { contents, resolveDir: FOLDER },
        outfile: join(site, `practice-${name}.js`),
        globalName: globalOf(name),
        banner: { js: '/*! The licences of what this holds are in practice-licenses.txt. */' },
      }),
    ),
  ]);
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  return {
    constants: { JAVASCRIPT_WORKER: bundles[0].outputFiles?.[0].text },
    notices: licencesOf(inputs.map((path) => join(FOLDER, path))),
  };
}
