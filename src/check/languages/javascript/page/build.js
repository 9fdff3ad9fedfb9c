// Builds the worker as text, because a page opened from a file cannot start one from another file.
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

/** @returns {Promise<import('../../../../build/practice.js').Built>} */
export async function build() {
  const { outputFiles } = await esbuild.build({
    entryPoints: [fileURLToPath(new URL('worker.js', import.meta.url))],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  return { constants: { JAVASCRIPT_WORKER: outputFiles[0].text } };
}
