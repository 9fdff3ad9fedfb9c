// The examples in the README and the manual.
import { readdirSync, readFileSync } from 'node:fs';
import { fromRoot } from '../../src/build/paths.js';

export const PAGES = [
  'README.md',
  ...readdirSync(fromRoot('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The fenced blocks of a language. The recipes are left to tests/hosts. */
export function examples(page, language) {
  const text = page === 'docs/hosts.md' ? '' : readFileSync(fromRoot(page), 'utf8');
  return [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter(([, tag]) => tag === language)
    .map(([, , code]) => code);
}

/** The README's commands that install the package. */
export const installCommands = () =>
  examples('README.md', 'sh').find((block) => block.includes('npm install'));
