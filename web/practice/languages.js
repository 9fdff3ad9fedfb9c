// The languages of the editor.

/** @typedef {import('../../src/check/hosts/page/index.js').PageLanguage} Language */

/** Filled in as the page starts. @type {Record<string, Language>} */
export const LANGUAGES = {};
