// The list of languages. Practice offers them in this order. language.js says what each folder holds.
import { c } from './c/index.js';
import { cpp } from './cpp/index.js';
import { java } from './java/index.js';
import { javascript } from './javascript/index.js';
import { python } from './python/index.js';
import { typescript } from './typescript/index.js';

/** @type {Record<string, import('./language.js').Language>} */
export const LANGUAGES = Object.fromEntries(
  [python, javascript, typescript, c, cpp, java].map((language) => [language.id, language]),
);
