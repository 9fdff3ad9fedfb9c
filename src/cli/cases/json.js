// Cases in JSON: numbers, [n, answer] pairs and objects, in nested arrays.
import { grouped } from '../../lib/validate.js';
import { answerOf } from '../../text/answers.js';
import { parseExact } from '../../text/numbers.js';
import { parseAnswer, placesIn } from './vocabulary.js';

/** @import { Position } from '../positions.js' */
/** @import { Entry } from './reader.js' */

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/;
const BRACKET = new RegExp(`${STRING.source}|([[{])|([\\]}])`, 'g');
// A number that is not a few plain digits, or a last comma.
const IRREGULAR =
  /(?<![\d.eE+-])(?!(?:0|[1-9]\d{0,14})(?![\d.eE+-]))(-?\d[\d.eE+-]*)|(,)(?=\s*(?:[\]}]|$))/;
const TOKEN = new RegExp(`${STRING.source}|${IRREGULAR.source}`, 'g');
const HOLDS_CASES = /cases|tests|examples|data|rows/i;
// Well within the stack.
const MAX_DEPTH = 1000;

/** How many brackets are open after a line. @param {string} line @param {number} before */
export function depthAfter(line, before) {
  let depth = before;
  BRACKET.lastIndex = 0;
  for (let found = BRACKET.exec(line); found; found = BRACKET.exec(line)) {
    if (found[2]) depth--;
    if (found[1] && ++depth > MAX_DEPTH)
      throw new RangeError(`The brackets are nested too deep: the limit is ${grouped(MAX_DEPTH)}.`);
  }
  return depth;
}

/** Puts quotes round each number that parsing might change, and drops last commas. `replace` would
 * hold a copy of every token at once. @param {string} text */
function regularized(text) {
  const pieces = [];
  let copied = 0;
  for (const { 1: number, 2: comma, index } of text.matchAll(TOKEN)) {
    if (!number && !comma) continue;
    pieces.push(text.slice(copied, index), number ? `"${number}"` : '');
    copied = index + (number ?? comma).length;
  }
  return pieces.join('') + text.slice(copied);
}

/**
 * Rounds no number, and forgives a last comma.
 * @param {string} text
 * @returns {unknown} Undefined for what may be a plain list, such as {1, 2} or [1-3].
 */
export function parseJson(text) {
  try {
    return JSON.parse(regularized(text));
  } catch (error) {
    // The position that the parser names is one in the rewritten text.
    const [cause] = /** @type {Error} */ (error).message.split(/,\s| in JSON| at position/);
    if (text.includes(':')) throw new RangeError(`This is not valid JSON: ${cause}.`);
  }
}

/** [7, 1] is two piles, so the answer of a pair must be a word. @param {unknown[]} items */
const isPair = (items) =>
  items.length === 2 &&
  typeof items[1] !== 'object' &&
  /^\D/.test(`${items[1]}`) &&
  answerOf(`${items[1]}`) !== undefined;

/** @param {unknown} value @param {Position} limit @param {Entry[]} [entries] Is added to. */
export function entriesInJson(value, limit, entries = []) {
  if (typeof value !== 'object' || !value)
    entries.push({ n: parseExact(String(value), limit), expected: null });
  else if (!Array.isArray(value)) addObject(value, limit, entries);
  else if (isPair(value)) addObject({ n: value[0], expected: value[1] }, limit, entries);
  else for (const item of value) entriesInJson(item, limit, entries);
  return entries;
}

/** @param {object} object @param {Position} limit @param {Entry[]} entries */
function addObject(object, limit, entries) {
  const [keys, values] = [Object.keys(object), Object.values(object)];
  const { input, answer } = placesIn(keys);
  if (input < 0) {
    const lists = values.filter((item, at) => HOLDS_CASES.test(keys[at]) && Array.isArray(item));
    if (!lists.length)
      throw new RangeError('An object needs an "n", as in {"n": 7, "expected": false}.');
    for (const list of lists) entriesInJson(list, limit, entries);
    return;
  }
  const first = entries.length;
  const count = entriesInJson(values[input], limit, entries).length - first;
  const answers = [values[answer] ?? []].flat();
  if (answers.length && answers.length !== count)
    throw new RangeError(`The inputs number ${count}, and the answers ${answers.length}.`);
  for (const [at, written] of answers.entries())
    entries[first + at].expected = parseAnswer(String(written));
}
