// Turns what she pasted or dropped into hand-ins: one for each link, and one for each row without.
import { linksIn } from './links.js';

/** @import { Papa } from '../csv.js' */

/**
 * @typedef {{ name: string, text: string }} Source A file, or with no name what she pasted.
 * @typedef {object} HandIn
 * @property {string} name The learner's, or empty.
 * @property {URL} [link]
 * @property {string} file
 * @property {number} row As a spreadsheet numbers it.
 * @property {string} text What the row holds.
 */

const DELIMITERS = ['\t', ';', ','];

/** Headings, in the site's languages. A platform may give the name in two columns, or only an email. */
const GIVEN_NAME = /\b(first|given) ?name|^nombre$|^名$|^이름$/i;
const FAMILY_NAME = /\b(last|family) ?name|surname|apellido|^姓氏?$|^성$/i;
const NAME = /\bname(\b|\d)|fullname|^(student|learner)$|nombre|姓名|名字|全名|이름|성명/i;
const OTHER_NAME = /(user|file|group|team|course|section|class|quiz|assignment).?name/i;
const EMAIL = /e-?mail|user ?name|correo|邮件|邮箱|이메일/i;

/** @param {string} text */
const tidy = (text) => text.replace(/\s+/g, ' ').trim();
/** @param {string[]} cells */
const linksAmong = (cells) => linksIn(cells.join(' '));

/** @param {string[]} headings @param {string[]} cells */
function nameIn(headings, cells) {
  /** @param {RegExp} pattern @param {RegExp[]} but */
  const under = (pattern, ...but) =>
    tidy(
      cells.find((cell, at) => {
        const isUnder = (/** @type {RegExp} */ each) => each.test(tidy(headings[at] ?? ''));
        return isUnder(pattern) && !but.some(isUnder) && cell.trim() && !cell.includes('://');
      }) ?? '',
    );
  const parts = [under(GIVEN_NAME), under(FAMILY_NAME)].filter(Boolean);
  if (parts.length > 1) return parts.join(' ');
  return under(NAME, OTHER_NAME, GIVEN_NAME, FAMILY_NAME) || parts[0] || under(EMAIL);
}

/** @param {string[]} cells */
const isHeadings = (cells) =>
  cells.filter(tidy).length > 1 &&
  cells.some((cell) => [NAME, FAMILY_NAME, EMAIL].some((pattern) => pattern.test(tidy(cell))));

/** A table has headings above its first link, and perhaps a title above those.
 * @param {Papa} papa @param {string} text @param {string} delimiter */
function asTable(papa, text, delimiter) {
  /** @type {import('papaparse').ParseResult<string[]>} */
  const { data: rows, errors } = papa.parse(text, { delimiter });
  const linked = rows.find((cells) => linksAmong(cells).length);
  const top = rows.slice(0, linked && rows.indexOf(linked)).findIndex(isHeadings);
  const hasRows = top >= 0 && rows.slice(top + 1).some((cells) => cells.some(tidy));
  if (errors.length || !hasRows || linked?.length === 1) return [];
  return [{ rows, headings: rows[top], first: top + 1 }];
}

/** What is no table is read line by line, and a saved web page as a whole.
 * @param {Papa} papa @param {Source} source */
function rowsOf(papa, { name, text }) {
  if (/\.html?$/i.test(name)) return { rows: [[text]], headings: [], first: 0 };
  const lines = text.split(/\r\n?|\n/);
  const [widest] = DELIMITERS.flatMap((each) => asTable(papa, lines.join('\n'), each)).sort(
    (a, b) => b.headings.length - a.headings.length,
  );
  return widest ?? { rows: lines.map((line) => [line]), headings: [], first: 0 };
}

/** @param {Papa} papa @param {Source} source @returns {HandIn[]} */
export function handInsIn(papa, source) {
  const { rows, headings, first } = rowsOf(papa, source);
  return rows.flatMap((cells, at) => {
    const text = tidy(cells.join(' '));
    if (at < first || !text) return [];
    const row = { name: nameIn(headings, cells), file: source.name, row: at + 1, text };
    const links = linksAmong(cells);
    if (!links.length) return [row];
    return links.map((link) => ({
      ...row,
      link,
      name: tidy(link.searchParams.get('learner') ?? '') || row.name,
    }));
  });
}
