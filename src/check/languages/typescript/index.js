// TypeScript, which runs as JavaScript once its types are stripped. They are not checked.
import { javascript } from '../javascript/index.js';

const words = {
  decorator:
    'The checker only strips types, so it cannot run a decorator. Call it as a function instead.',
};

/** @satisfies {import('../language.js').Language} */
export const typescript = {
  ...javascript,
  id: 'typescript',
  name: 'TypeScript',
  extensions: ['.ts', '.mts', '.cts'],
  words,
};
