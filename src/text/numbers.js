// Reads numbers and lists as people type them. It returns the value written, or throws an InputError
// that says what is wrong: it never guesses and never rounds.
import { InputError } from './input-error.js';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const MAX_LENGTH = 100;
// In threes, or in the Indian way: 1,00,000.
const GROUPED = /^[1-9]\d{0,2}([,' ])\d{3}(\1\d{3})*$|^[1-9]\d?([,' ])(\d\d\3)+\d{3}$/;
const GROUPED_BY_POINTS = /^[1-9]\d{0,2}(\.\d{3})+$/;
const DECIMAL = /^(\d[\d,' _]*)?(?:\.(\d*))?(?:e([+-]?\d+))?$/;
const POWER = /^(\d+) ?(?:\^|\*\*) ?(\d+)$/;
// As judges write their bounds: 2^31 - 1, or 1e9+7.
const OFFSET = /^(.*[e^*][ +]?\d+) ?([+-]) ?(\d+)$/i;
const RANGE = /(?<=[^e])-|\.\./i;
const ELLIPSIS = '…';
const MAX_ENTRIES = 1_000_000;

/** Unicode's own normal forms would also turn ½, ① and subscripts into plain digits.
 * @param {string} text */
const toAscii = (text) =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(
      /[\u2070\u00b9\u00b2\u00b3\u2074-\u2079]+(?!\d)/g,
      (run) => `^${[...run].map((digit) => SUPERSCRIPTS.indexOf(digit)).join('')}`,
    )
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/[\u2010-\u2014\u2212]/g, '-')
    .replace(/\u2019/g, "'")
    .replace(/\u3001/g, ',')
    .replace(/[^\S\t\r\n]/g, ' ')
    .trim();

/**
 * The exact value of digits times a power of ten, or null if it is not whole.
 * @param {string} digits @param {number} exponent
 */
function scaled(digits, exponent) {
  // Past these bounds the answer, "too large" or "not whole", no longer changes.
  const bounded = Math.max(-2 * MAX_LENGTH, Math.min(exponent, MAX_LENGTH));
  const factor = 10n ** BigInt(Math.abs(bounded));
  if (exponent >= 0) return BigInt(digits) * factor;
  return BigInt(digits) % factor ? null : BigInt(digits) / factor;
}

/** @param {string} body Without a sign. @param {string} typed */
function magnitude(body, typed) {
  const power = POWER.exec(body);
  // 2 to this power is already longer than any text, so a larger one is just as much too large.
  if (power) return BigInt(power[1]) ** BigInt(Math.min(Number(power[2]), 4 * MAX_LENGTH));

  if (GROUPED_BY_POINTS.test(body)) {
    const digits = body.replaceAll('.', '');
    if (body.length - digits.length > 1) return BigInt(digits);
    throw new InputError('ambiguousPoint', {
      text: typed,
      grouped: digits,
      whole: digits.slice(0, -3),
    });
  }
  const [, whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(body) ?? [];
  if (!whole && !fraction) throw new InputError('notANumber', { text: typed });
  if (!/^(\d+(_\d+)*)?$/.test(whole) && !GROUPED.test(whole))
    throw new InputError('oddGroups', { text: typed });
  const value = scaled(whole.replace(/\D/g, '') + fraction, Number(exponent) - fraction.length);
  if (value === null) throw new InputError('notWhole', { text: typed });
  return value;
}

/** The value written, however large or negative. @param {string} typed */
function signedValue(typed) {
  if (!typed) throw new InputError('noNumber');
  if (typed.length > MAX_LENGTH) throw new InputError('tooLong', { text: typed });
  const signed = toAscii(typed)
    .toLowerCase()
    .replace(/^n *= */, '');
  const [, first = signed, sign = '', offset = '0'] = OFFSET.exec(signed) ?? [];
  const size = magnitude(first.replace(/^[+-]/, ''), typed);
  return (first.startsWith('-') ? -size : size) + BigInt(sign + offset);
}

/** @param {string} typed @param {number | bigint} limit */
function valueWithin(typed, limit) {
  const value = signedValue(typed);
  if (value < 0) throw new InputError('negative', { text: typed, least: 0 });
  if (value > limit) throw new InputError('pastLimit', { text: typed, limit });
  return value;
}

/** Reads numbers that start above 0, so that a negative one is told where they do start.
 * @template Value @param {number} least @param {() => Value} read */
export function withLeast(least, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.said.key !== 'input.negative') throw error;
    throw new InputError('negative', { ...error.said.facts, least });
  }
}

/** @param {bigint} value */
const narrowed = (value) => (value > Number.MAX_SAFE_INTEGER ? value : Number(value));

/**
 * A value that a number cannot hold exactly comes as a bigint.
 * @param {string} text @param {number | bigint} limit
 */
export const parseExact = (text, limit) =>
  /^\d{1,15}$/.test(text) && Number(text) <= limit
    ? Number(text)
    : narrowed(valueWithin(text.trim(), limit));

/** A move made from such a value.
 * @template {number | bigint} Position @param {Position} position @param {number} move */
export const minus = (position, move) =>
  /** @type {Position} */ (
    typeof position === 'bigint' ? position - BigInt(move) : Number(position) - move
  );

/** @param {string} text @param {number} [limit] */
export const parseNumber = (text, limit = Number.MAX_SAFE_INTEGER) =>
  Number(parseExact(text, limit));

// Strongest first: in "1,500; 2" the comma binds tighter than the semicolon. Plain spaces have
// become tabs by now, so a space here is one of the kinds that are used to group digits.
const LIST_SEPARATORS = [/[;\t\r\n]|, /, / /, /,/];

/** @param {string} text @param {number} level @returns {string[]} */
function splitList(text, level) {
  if (level === LIST_SEPARATORS.length) return [text];
  const pieces = text.split(LIST_SEPARATORS[level]).map((piece) => piece.trim());
  return pieces.filter(Boolean).flatMap((piece) => {
    const grouped = piece.split(RANGE).find((end) => /[, ]/.test(end) && GROUPED.test(end));
    if (!grouped) return splitList(piece, level + 1);
    const groups = grouped.split(/[, ]/);
    throw new InputError('ambiguousList', {
      text: grouped,
      one: groups.join(''),
      several: groups.map(Number),
      count: groups.length,
    });
  });
}

/** The entries of a list: numbers, ranges and ellipses. @param {string} text */
function entriesOf(text) {
  const ascii = toAscii(text.replace(/ +/g, '\t'));
  const bare = ascii.replace(/^\[(.*)\]$|^\{(.*)\}$|^\((.*)\)$/s, '$1$2$3');
  // [11,356] is how JSON writes two numbers, and how nobody writes one.
  const parted = bare !== ascii && /^[\d,]+$/.test(bare) ? bare.replaceAll(',', ';') : bare;
  const joined = parted
    .replace(/(?:\.{3,}|…+|(?<=,\s?)\.\.),?/g, `;${ELLIPSIS};`)
    .replace(/[\t ]?\.\.[\t ]?|[\t ]to[\t ]/gi, '..')
    .replace(/[\t ]?([-+^]|\*\*)[\t ]/g, '$1');
  const entries = splitList(joined, 0);
  if (!entries.length) throw new InputError('emptyList');
  // What is left of a number whose digits were grouped.
  const fragment = entries.find((entry) => /^0\d\d/.test(entry));
  if (fragment) throw new InputError('fragment', { text: fragment });
  return entries;
}

/** @typedef {{ from: bigint, to: bigint, step: bigint }} Run Numbers not yet written out. */

/** @param {string} entry @param {number | bigint} limit @returns {Run} */
function runOf(entry, limit) {
  const ends = entry.split(RANGE);
  // As a range, 2^31-1 would run backwards; as a difference, 2^2-9 would be negative.
  const isRange =
    ends.length === 2 && ends.every(Boolean) && !(OFFSET.test(entry) && signedValue(entry) > 0);
  const [from, to = from] = (isRange ? ends : [entry]).map((end) => valueWithin(end, limit));
  if (to < from) throw new InputError('backwards', { from, to });
  return { from, to, step: 1n };
}

/** What an ellipsis adds to the terms before it. @param {bigint[]} terms @param {bigint} to */
function continued(terms, to) {
  const [last, second = last - 1n, third] = terms.slice(-3).reverse();
  const step = last - second;
  // 1, 2, 4, ..., 64 would otherwise be read as the even numbers.
  if (third !== undefined && second - third !== step)
    throw new InputError('unevenSteps', { first: third, second, third: last });
  if (step < 0 || to < last)
    throw new InputError('backwards', { from: step < 0 ? second : last, to });
  if (!step || (to - last) % step) throw new InputError('missesEnd', { from: last, step, to });
  return { from: last + step, to, step };
}

/** @param {string} text @param {number | bigint} [limit] */
export function parseRuns(text, limit = Number.MAX_SAFE_INTEGER) {
  const entries = entriesOf(text);
  /** @type {Run[]} */
  const runs = [];
  /** @type {bigint[]} The single numbers since the last range or ellipsis. */
  let terms = [];
  for (let at = 0; at < entries.length; at++) {
    if (entries[at] === ELLIPSIS) {
      if (!terms.length || ++at === entries.length) throw new InputError('openEllipsis');
      runs.push(continued(terms, valueWithin(entries[at], limit)));
      terms = [];
    } else {
      const run = runOf(entries[at], limit);
      runs.push(run);
      if (run.from === run.to) terms.push(run.to);
      else terms = [];
    }
  }
  return runs;
}

/** Writes the runs out, unless they hold too many numbers. @param {Run[]} runs @param {number} [most] */
export function expand(runs, most = MAX_ENTRIES) {
  const count = runs.reduce((sum, { from, to, step }) => sum + (to - from) / step + 1n, 0n);
  if (count > most) throw new InputError('tooMany', { count, limit: most });
  const numbers = [];
  for (const { from, to, step } of runs)
    for (let value = from; value <= to; value += step) numbers.push(narrowed(value));
  return numbers;
}

/** In the order written, with any repeats. @param {string} text @param {number} [most] */
export const parseList = (text, most) => expand(parseRuns(text), most).map(Number);
