// Finds the cases in a file, a line at a time. It passes over titles, comments and the explanations
// between labelled examples, and refuses any other line that it cannot read.
import { answerOf } from '../../text/answers.js';
import { refusedAt } from '../arguments.js';
import { cellsOf, UNCLOSED_QUOTE } from './cells.js';
import { Count } from './count.js';
import { Doubts, isTotal } from './doubts.js';
import { depthAfter, entriesInJson, parseJson } from './json.js';
import { isGarbled, MAX_TEXT } from './lines.js';
import { beforeAnswer, COMMENT, columnsIn, entriesOnLine, entryInRow, runsOn } from './rows.js';
import { parseAnswer, roleOf } from './vocabulary.js';

/** @import { Position } from '../positions.js' */
/** @import { Columns } from './rows.js' */
/** @import { Role } from './vocabulary.js' */

/**
 * @typedef {{ n: Position, expected: boolean | null }} Entry
 * @typedef {Entry & { line: number }} Case
 *
 * @typedef {object} Reading
 * @property {boolean} [countFirst] The first number counts the cases.
 * @property {(note: string) => void} [onNote] Hears of what might have been meant otherwise.
 */

// Empty cells, the Ctrl+Z of DOS, Markdown's rules and fences, a judge's "n =" over its value, and
// Excel's "sep=;".
const BLANK = /^(?:[\s,;\cZ]|"")*$|^[-=+|:* ]{3,}$|^```|^n *=$|^"?sep=.?"?$/;
const OPENS_BRACKET = /^\s*[[{]\s*(?:$|[^\p{L}\s])/u;
// "Input: 7", "**Output:** false", "Sample Input 2".
const LABEL =
  /^(?:#{2,})?[\s">*-]*(\p{L}+(?:[ _]\p{L}+)?)(?: #?\d+)?[\s"*,;]*(?:([:：])[\s*]*(.*))?$/u;
const BEFORE_LABEL = /(?<=(?:[\d,;]|true|false) )(?=(?:output|expected[a-z ]*|explanation):)/i;
const WORDS = /\p{L}{2}|[<>≤→]/u;
const NOT_UTF_8 =
  'This is not UTF-8 text. Save the file as UTF-8; in a spreadsheet, as "CSV UTF-8".';

/** @param {string} line */
const isComment = (line) => line.trimStart().search(COMMENT) === 0;

/** Whether a line has words that no case has. @param {string} text */
const isSentence = (text) => WORDS.test(beforeAnswer(text).rest.replace(/ to |[\s,;|]+$/gi, ''));

/** @param {string} text */
function labelOf(text) {
  const [, name = '', colon, value = ''] = LABEL.exec(text) ?? [];
  const role = roleOf(name);
  if (role && (colon || answerOf(text) === undefined)) return { role, colon, value };
}

export class CaseReader {
  #limit;
  #onNote;
  #count;
  #line = 0;
  /** Where the row or list in hand starts. */
  #start = 0;
  #total = 0;
  #doubts = new Doubts();
  /** @type {Case[]} Read, and not yet taken. */
  #found = [];
  /** @type {Case[]} Those that answers on later lines belong to, in order. */
  #open = [];
  #answered = 0;
  /** @type {{ role: Role, hasValue: boolean } | undefined} The latest. */
  #label;
  /** That of the latest label of an input. */
  #inputLine = 0;
  /** Whether the file has shown itself to be examples with words between them. */
  #hasProse = false;
  /** @type {Columns | undefined} */
  #columns;
  /** @type {{ lines: string[], length: number, depth: number } | undefined} A list that is not closed yet. */
  #bracketed;
  /** The lines so far of a row that stops inside a quoted cell. */
  #quoted = '';
  /** @type {unknown} The refusal of the first words, unless a header or a label shows them to be a title. */
  #title;

  /** @param {Position} limit @param {Reading} [reading] */
  constructor(limit, { countFirst, onNote } = {}) {
    this.#limit = limit;
    this.#onNote = onNote;
    this.#count = countFirst ? new Count() : undefined;
  }

  /** The cases since the last call. An answer on a later line is filled in when that is read. */
  take() {
    return this.#found.splice(0);
  }

  /** @param {string} line */
  read(line) {
    this.#line++;
    if (!this.#bracketed && !this.#quoted) this.#start = this.#line;
    const text = this.#quoted + line;
    this.#quoted = '';
    try {
      this.#readLine(text);
    } catch (error) {
      throw this.#title ?? this.#placed(error, text);
    }
  }

  end() {
    if (this.#title) throw this.#title;
    if (this.#bracketed) throw this.#placed(new RangeError('A bracket is never closed.'));
    if (this.#quoted) throw this.#placed(new RangeError(UNCLOSED_QUOTE), this.#quoted);
    this.#count?.close();
    const note = !this.#count && this.#doubts.note();
    if (note) this.#onNote?.(note);
  }

  /** @param {string} text */
  #note(text) {
    this.#onNote?.(`line ${this.#start}: ${text}`);
  }

  /** @param {unknown} error @param {string} [text] What could not be read. */
  #placed(error, text = '') {
    return refusedAt(`line ${this.#start}`, isGarbled(text) ? new RangeError(NOT_UTF_8) : error);
  }

  /** @param {string} line */
  #readLine(line) {
    const isPlain = !this.#label && !this.#columns && !this.#bracketed;
    // Most lines of a long file are like this.
    if (isPlain && /^\d{1,15}$/.test(line) && Number(line) <= this.#limit)
      return this.#add([{ n: Number(line), expected: null }], line);
    if (this.#bracketed) return this.#readBracketed(line);
    const columns = !this.#hasProse && !OPENS_BRACKET.test(line) && columnsIn(line);
    if (columns) {
      this.#columns = columns;
      if (columns.hasRival)
        this.#note(`Several columns could hold n. Only column ${columns.input + 1} was read.`);
      this.#title = undefined;
    } else if (this.#columns && this.#readRow(line, this.#columns)) return;
    else if (OPENS_BRACKET.test(line) && !this.#isAnswer(line)) this.#readBracketed(line);
    else if (isPlain && !this.#total && !labelOf(line) && !isComment(line) && runsOn(line))
      this.#quoted = `${line}\n`;
    else for (const part of line.split(BEFORE_LABEL)) this.#readValue(this.#afterLabel(part));
  }

  /** Whether the line was taken as a row of the table, or the start of one.
   * @param {string} line @param {Columns} columns */
  #readRow(line, columns) {
    const { separator, input } = columns;
    if (BLANK.test(line.trim())) return true;
    const isSkipped = isComment(line);
    const cells = cellsOf(separator === ' ' ? line.replace(COMMENT, '') : line, separator);
    // "#1" in a column before n is the name of a case, and "# 1" could be.
    if (isSkipped && !(input && /^\d/.test(cells?.[input] ?? ''))) return true;
    if (!cells) this.#quoted = `${line}\n`;
    else if (isSkipped && !/^\s*#\S/.test(line))
      this.#note(
        'This was passed over as a comment. If it is a case, put its first cell in quotes.',
      );
    else if (cells.length === 1 && (!input || labelOf(line))) return false;
    else {
      const entry = entryInRow(cells, columns, this.#limit);
      if (isTotal(cells, entry)) this.#note('This was read as a case, but looks like a total.');
      this.#add([entry]);
    }
    return true;
  }

  /** @param {string} line */
  #readBracketed(line) {
    this.#bracketed ??= { lines: [], length: 0, depth: 0 };
    const list = this.#bracketed;
    list.lines.push(line);
    list.length += line.length + 1;
    list.depth = depthAfter(line, list.depth);
    if (list.length > MAX_TEXT) throw new RangeError('The list is too long.');
    if (list.depth > 0) return;
    this.#bracketed = undefined;
    const text = list.lines.splice(0).join('\n');
    const json = parseJson(text);
    this.#add(json ? entriesInJson(json, this.#limit) : entriesOnLine(text, this.#limit));
  }

  /** Takes note of a label, if there is one, and gives the rest. @param {string} text */
  #afterLabel(text) {
    const label = labelOf(text);
    if (!label) return text;
    const { role, colon, value } = label;
    if (role === 'input') {
      // Each of a judge's samples has a count of its own.
      if (this.#inputLine) this.#count?.close(this.#inputLine);
      this.#inputLine = this.#line;
      this.#open = [];
    }
    // What is expected replaces an "output" before it, which is what somebody's code gave.
    if (role !== 'output') this.#answered = 0;
    this.#label = { role, hasValue: false };
    this.#hasProse ||= Boolean(colon) || role !== 'input';
    this.#title = undefined;
    return value.replaceAll('`', '');
  }

  /** @param {string} line */
  #readValue(line) {
    const text = line.replace(COMMENT, '');
    if (BLANK.test(text.trim())) return;
    if (this.#isAnswer(text)) return this.#answer(text);
    const isBetweenExamples = this.#hasProse && this.#label?.hasValue;
    // A refusal takes far longer to word than a case does to read.
    if (isBetweenExamples && isSentence(text)) return;
    let entries;
    try {
      entries = entriesOnLine(text, this.#limit);
    } catch (error) {
      if (!WORDS.test(text) || this.#columns) throw error;
      if (!this.#label && !this.#total) this.#title ??= this.#placed(error, text);
      else if (!isBetweenExamples || /^\S*\d\S*$/.test(beforeAnswer(text).rest)) throw error;
      return;
    }
    this.#add(entries, text);
  }

  /** A 1 or a 0 is an answer only where a label has promised one. @param {string} text */
  #isAnswer(text) {
    const isPromised = this.#label && this.#label.role !== 'input';
    if (isPromised && !this.#label?.hasValue) return true;
    const isDue = isPromised && this.#answered < this.#open.length;
    return answerOf(text) !== undefined && (isDue || !/\d/.test(text));
  }

  /** @param {string} text */
  #answer(text) {
    for (const word of text.match(/[^\s,;[\]]+/g) ?? []) {
      const expected = parseAnswer(word);
      const open = this.#open[this.#answered++];
      if (!open) throw new RangeError(`The answer ${word} has no n before it.`);
      open.expected = expected;
    }
    if (this.#answered === this.#open.length) this.#doubts.answered(this.#open);
    if (this.#label) this.#label.hasValue = true;
  }

  /** @param {Entry[]} entries @param {string} [text] The line that they make up, if they do. */
  #add(entries, text = '') {
    if (this.#title) throw this.#title;
    if (this.#label) this.#label.hasValue = true;
    if (!this.#label || this.#answered) [this.#open, this.#answered] = [[], 0];
    const line = this.#start;
    const cases = entries
      .filter((entry) => this.#count?.admits(entry, line) ?? true)
      .map(({ n, expected }) => ({ n, expected, line }));
    this.#doubts.see(cases, text);
    this.#total += cases.length;
    for (const found of cases) {
      this.#found.push(found);
      this.#open.push(found);
    }
  }
}
