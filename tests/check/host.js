// The page's host with no page round it, so that a test can hold a job open and read every reply.
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { constantsOf } from '../../src/build/compilers.js';
import { fromRoot } from '../../src/build/paths.js';
import { RELAY } from '../../src/check/hosts/page/relay.js';
import * as javascript from '../../src/check/languages/javascript/page/build.js';
import * as python from '../../src/check/languages/python/page/build.js';

const SCRIPT = `
import { check } from './src/check/check.js';
import { divisors as exercise } from './src/check/exercises/divisors/index.js';
import { pageLanguages, secondsIn, solutionIn } from './src/check/hosts/page/index.js';

window.inJob = async (id, source, work) => {
  const [language, life] = [(await pageLanguages())[id], new AbortController()];
  const job = { signal: life.signal, onLoading() {}, onCompiling() {} };
  try {
    return await work(await solutionIn(language, source, exercise, job), language);
  } finally {
    life.abort();
  }
};
window.checked = (id, source) =>
  inJob(id, source, async (solution, language) => {
    const settings = { exercise, secondsFor: secondsIn(language) };
    const { verdict, failure, text, outputs } = await check(solution, settings);
    return { verdict, failure, text, printed: outputs[0]?.text };
  });`;

async function hostScript() {
  const folder = mkdtempSync(join(tmpdir(), 'host-'));
  const built = await Promise.all([javascript, python].map((each) => each.build(folder)));
  rmSync(folder, { recursive: true });
  const RELAY_HASH = `sha256-${createHash('sha256').update(RELAY).digest('base64')}`;
  const { outputFiles } = await build({
    stdin: { contents: SCRIPT, resolveDir: fromRoot('') },
    bundle: true,
    write: false,
    define: constantsOf(Object.assign({ RELAY_HASH }, ...built.map(({ constants }) => constants))),
  });
  return outputFiles[0].text;
}

/** Adds host.html to a server of the site, and gives its address. Its exercise is "Take a divisor". */
export async function serveHost(server) {
  server.pages.set('/host.js', { body: await hostScript() });
  const body = '<!doctype html><body><script src="host.js"></script>';
  server.pages.set('/host.html', { body });
  return `${server.url}/host.html`;
}
