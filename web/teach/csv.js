// Tables of marks as files that Excel opens rightly.
import { download } from '../site/files.js';
import { loadScript } from './scripts.js';

/** @typedef {typeof import('papaparse')} Papa */
/** @typedef {(string | number | null | undefined)[][]} Rows The first holds the headings. */

/** A spreadsheet would take this for a formula or a date. An apostrophe before it keeps it text. */
const NOT_PLAIN = /^\s*[=+\-@]|^[\t\r]|^\d+([/-]\d+){1,2}$/;

/** @returns {Promise<Papa>} */
export const loadPapa = () => loadScript('teach-csv.js', 'Papa');

/** Without the byte order mark, Excel does not read it as UTF-8. @param {Papa} papa @param {Rows} rows */
export const csvOf = (papa, rows) =>
  `\ufeff${papa.unparse(rows, { newline: '\r\n', escapeFormulae: NOT_PLAIN })}\r\n`;

/** Rejects if the library cannot be loaded. @param {string} fileName @param {Rows} rows */
export async function downloadCsv(fileName, rows) {
  download(new Blob([csvOf(await loadPapa(), rows)], { type: 'text/csv' }), fileName);
}
