// Cases that stand on a line each: under a header that names the columns, or by themselves.
import { answerOf, truthOf } from '../../text/answers.js';
import { parseExact } from '../../text/numbers.js';
import { positionsOnLine } from '../positions.js';
import { cellsOf } from './cells.js';
import { parseAnswer, placesIn, roleOf } from './vocabulary.js';

/** @import { Position } from '../positions.js' */
/** @import { Entry } from './reader.js' */
/** @typedef {{ separator: string, count: number, input: number, answer: number, hasRival: boolean }} Columns */

const SEPARATORS = ['\t', ';', '|', ',', ' '];
// A word at the end of a line, with whatever leads to it: "7,false" or "7 -> false".
const LAST_WORD = /(?<![\s,;:|=>→-])[\s,;:|=>→-]+("?\p{L}+"?)$/u;
// A spreadsheet's error, such as #N/A or #¡REF!, is a missing value and not a comment.
export const COMMENT = /(?:^|\s)(?:#(?![¡¿]?[\p{Lu}/]{2})|\/\/).*/su;

/** @param {string} text */
const unquoted = (text) => text.trim().replace(/^"([^"]*)"$/, '$1');

/** @param {string} line @param {string} separator @returns {Columns | undefined} */
function columnsBy(line, separator) {
  const names = cellsOf(line.replace(/^# /, ''), separator) ?? [];
  const places = placesIn(names);
  // A sentence or a comment may well have "n" in it.
  const mayBeProse = separator === ' ' || line.startsWith('# ');
  if (
    places.input < 0 ||
    names.filter(Boolean).length < 2 ||
    names.some((name) => (mayBeProse ? !roleOf(name) : /^\d/.test(name)))
  )
    return;
  const hasRival = names.some((name, at) => at !== places.input && roleOf(name) === 'input');
  return { separator, count: names.length, ...places, hasRival };
}

/** @param {string} line */
const separatorsIn = (line) => SEPARATORS.filter((mark) => line.includes(mark));

/** The columns that a line names, if it is a header. @param {string} line */
export function columnsIn(line) {
  // Most lines start with a number, which no name does.
  if (/^"?\d/.test(line)) return;
  for (const separator of separatorsIn(line)) {
    const columns = columnsBy(line, separator);
    if (columns) return columns;
  }
}

/** Whether a title or a header, whose separator is not known yet, stops inside a quoted cell.
 * @param {string} text */
export const runsOn = (text) =>
  text.split('"').length % 2 === 0 && ['\t', ';', ','].some((mark) => !cellsOf(text, mark));

/** A row may end in a comment, but a # in a column of notes is only text.
 * @param {string[]} cells @param {Columns} columns */
function beforeComment(cells, { count, input, answer }) {
  const at = cells.findIndex(
    (cell, at) => (at === input || at === answer || at >= count - 1) && COMMENT.test(cell),
  );
  return at < 0 ? cells : [...cells.slice(0, at), cells[at].replace(COMMENT, '').trim()];
}

/** @param {string[]} row @param {Columns} columns @param {Position} limit @returns {Entry} */
export function entryInRow(row, columns, limit) {
  const { count, input, answer } = columns;
  const cells = beforeComment(row, columns);
  if (cells.slice(count).some(Boolean))
    throw new RangeError(
      `There are more cells than the header's ${count}. Write a number without separators, or put it in quotes.`,
    );
  if (!cells[input]) throw new RangeError('This row has no n.');
  // A column of true and false holds the answers, whatever it is called.
  const written = answer < 0 ? cells.find((cell) => truthOf(cell) !== undefined) : cells[answer];
  const expected = written ? parseAnswer(written) : null;
  return { n: parseExact(cells[input], limit), expected };
}

/** A line without the answer at its end, if it has one. @param {string} text */
export function beforeAnswer(text) {
  const word = LAST_WORD.exec(text);
  const expected = (word && answerOf(word[1])) ?? null;
  return { rest: word && expected !== null ? text.slice(0, word.index) : text, expected };
}

/** Numbers, or one number and its answer. @param {string} line @param {Position} limit @returns {Entry[]} */
export function entriesOnLine(line, limit) {
  // Spreadsheets pad rows with empty cells, and quote a number with commas.
  const text = line.replace(/^(?:[\s,;|]|"")+|(?<![\s,;|])(?:[\s,;|]|"")+$/g, '');
  const { rest, expected } = beforeAnswer(text);
  const numbers = unquoted(rest);
  const positions = positionsOnLine(numbers.replace(/"([^"\s,]*)"/g, '$1'), limit);
  if (expected !== null && positions.length > 1)
    throw new RangeError(
      `There are ${positions.length} numbers and one answer. Name the columns in a first line, as in: id,n,expected`,
    );
  return positions.map((n) => ({ n, expected }));
}
