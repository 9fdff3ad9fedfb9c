// The cells of a row of CSV, or of its cousins with another separator.
import Papa from 'papaparse';

// An unclosed quote fails here, without the rest of the file being parsed again at every line.
const MAX_LINES = 1000;
export const UNCLOSED_QUOTE = 'A quote is never closed.';

/**
 * Undefined if a quoted cell runs on past the text.
 * @param {string} row @param {string} separator
 */
export function cellsOf(row, separator) {
  // People who type a row put spaces round its quotes, which CSV has no room for.
  const text =
    separator === ' ' ? row.trim().replace(/\s+/g, ' ') : row.replace(/(?<! ) +(?="|$)/g, '');
  /** @param {{ fastMode?: boolean }} [options] @returns {Papa.ParseResult<string[]>} */
  const parse = (options) => Papa.parse(text, { delimiter: separator, newline: '\r', ...options });
  let { data, errors } = parse();
  if (errors.length) {
    const lines = row.split('\n').length;
    const isOpen = errors.every(({ code }) => code === 'MissingQuotes');
    if (isOpen && lines < MAX_LINES) return;
    if (lines > 1) throw new RangeError(UNCLOSED_QUOTE);
    // The quotes are part of the text, as in: "big" one
    ({ data } = parse({ fastMode: true }));
  }
  return (data[0] ?? ['']).map((cell) => cell.trim());
}
