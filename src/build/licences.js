// The licences of the packages that a bundle holds.
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fromRoot } from './paths.js';

/** @param {string} folder */
const packageIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Each text once, under the packages that have it. @param {string[]} inputs A bundle's files. */
export function licencesOf(inputs) {
  const folders = inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const path of [...new Set(folders)].sort()) {
    const folder = resolve(fromRoot(''), path);
    const { name, version } = packageIn(folder);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} is bundled, and has no licence file to ship with it.`);
    const text = readFileSync(join(folder, file), 'utf8');
    holders.set(text, [...(holders.get(text) ?? []), `${name} ${version}`]);
  }
  return [...holders].map(([text, names]) => `${names.join(', ')}\n\n${text}`);
}

/** Ends each bundle with its licences, for files that people copy one at a time.
 * @type {import('esbuild').Plugin} */
export const appendLicences = {
  name: 'append-licences',
  setup({ initialOptions, onEnd }) {
    initialOptions.metafile = true;
    onEnd(({ metafile }) => {
      for (const [path, { inputs }] of Object.entries(metafile?.outputs ?? {})) {
        const texts = licencesOf(Object.keys(inputs));
        if (texts.length)
          appendFileSync(resolve(fromRoot(''), path), `/*!\n${texts.join('\n\n')}\n*/\n`);
      }
    });
  },
};
