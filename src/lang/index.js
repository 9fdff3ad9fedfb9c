// The entry `stone-game-iv/lang`, for an author's own words. It takes only types from the figure.
import { addLanguage as addWords } from '../text/languages.js';

/** @typedef {typeof import('../figure/speaker.js').ENGLISH} English */

/**
 * A sentence, or its plural forms, which are chosen by its `{count}`.
 * @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} Entry
 */

/**
 * Any of the figure's words. `dist/lang/en.js` has them all, and explains how they are written.
 * @typedef {{ [Section in keyof English]?: { [Name in keyof English[Section]]?: Entry } }} Wording
 */

/**
 * Adds words for a language, such as `'de'` or `'pt-BR'`. They take the place of earlier ones,
 * entry by entry, and what is still lacking is said in English.
 * @type {(lang: string, wording: Wording) => void}
 */
export const addLanguage = addWords;
