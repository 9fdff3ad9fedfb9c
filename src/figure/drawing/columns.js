// The piles' values in binary, one under another, with the odd columns lit and their XOR beneath.
import { mix } from './palette.js';
import { textWidth } from './pen.js';

/** @import { Speaker } from '../../text/speaker.js' */
/** @import { Palette } from './palette.js' */
/** @import { Easel, Size } from './picture.js' */

/**
 * @typedef {object} Columns
 * @property {{ name: string, size: number, value: number, next: number }[]} rows `next` is the value
 *   after the move that is marked.
 * @property {number} sum
 * @property {number} count
 * @property {boolean} valueIsSize As in Nim. Otherwise both are shown.
 *
 * @typedef {object} Frame Where a table goes.
 * @property {number} x @property {number} y @property {number} width
 * @property {number[]} heights Of the heading, each row and the sum.
 * @property {number} font
 */

const [LEAST_PITCH, MOST_PITCH] = [24, 52];
const [HEADING_FONT, PADDING, BAND_GAP] = [12, 12, 10];
const WRITTEN_OUT_UP_TO = 6;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** @param {number} value */
export const widthInBinary = (value) => value.toString(2).length;

/** JavaScript's own operators stop at 32 bits. @param {number} value @param {number} place */
export const digitOf = (value, place) => Math.floor(value / 2 ** place) % 2;

/** Highest first. @param {Pick<Columns, 'count'>} columns */
export const placesOf = ({ count }) => Array.from({ length: count }, (_, at) => count - 1 - at);

/** What a column is worth: 8, or 2⁴⁹. @param {number} place */
export const placeName = (place) =>
  place > WRITTEN_OUT_UP_TO
    ? `2${String(place).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`
    : String(2 ** place);

/** @param {Palette} palette */
export const oddColor = ({ background }) => mix('#ffc400', background, 0.24);

/** @param {number[]} numbers */
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** The columns of ordinary numbers that come before the digits. The sum goes under the last.
 * @param {Columns} columns @param {Speaker} say @param {number} font */
function numbersOf({ rows, sum, valueIsSize }, say, font) {
  const sizes = [say('frame.stones'), ...rows.map(({ size }) => say.text(size))];
  const values = [say('sum.value'), ...rows.map(({ value }) => say.text(value))];
  const lists = valueIsSize ? [sizes] : [sizes, values];
  lists.at(-1)?.push(say.text(sum));
  return lists.map(([heading, ...texts]) => ({
    heading,
    texts,
    width:
      PADDING +
      Math.max(textWidth(heading, HEADING_FONT - 1), ...texts.map((text) => textWidth(text, font))),
  }));
}

/** The room that the rows' names take. @param {Speaker} say @param {number} font */
const namesWidth = (say, font) => Math.max(font, textWidth(say('sum.xor'), HEADING_FONT + 1)) + 12;

/** The least width in which the table is one band, without its names.
 * @param {Columns} columns @param {Speaker} say @param {number} font */
export const widthInOneBand = (columns, say, font) =>
  total(numbersOf(columns, say, font).map(({ width }) => width)) + columns.count * LEAST_PITCH;

/** The middle of the heading, of each row and of the sum. @param {Pick<Frame, 'y' | 'heights'>} frame */
export const levelsOf = ({ y, heights }) =>
  heights.map((height, at) => y + total(heights.slice(0, at)) + height / 2);

/** @param {Easel} easel @param {Frame} frame */
export function paintRules({ pen, palette }, frame) {
  const { x, width, heights } = frame;
  levelsOf(frame).forEach((level, at) => {
    const y = level - heights[at] / 2;
    const ink = at === heights.length - 1 ? { stroke: palette.text, width: 2 } : undefined;
    const ends = [x, x + width].map((x) => ({ x, y }));
    if (at) pen.path(ends, ink ?? { stroke: mix(palette.line, palette.background, 0.6) });
  });
}

/** @param {Easel} easel @param {Columns} columns @param {Frame} frame */
function paintNumbers({ pen, palette, say }, columns, frame) {
  const [top, ...levels] = levelsOf(frame);
  let left = frame.x;
  numbersOf(columns, say, frame.font).forEach(({ heading, texts, width }, isValue) => {
    const x = left + width / 2;
    pen.text(heading, { x, y: top }, { size: HEADING_FONT, color: palette.muted });
    texts.forEach((text, row) => {
      const [y, size] = [levels[row], frame.font];
      const isOfPile = Boolean(isValue) && row < columns.rows.length;
      pen.text(
        text,
        { x, y },
        { size, color: palette.text, bold: Boolean(isValue) || columns.valueIsSize },
      );
      if (isOfPile) pen.text('→', { x: left + 3, y }, { size: size * 0.8, color: palette.muted });
    });
    left += width;
  });
  return left;
}

/** @param {Easel} easel @param {Columns} columns @param {Frame} frame @param {number[]} places */
function paintDigits({ pen, palette, say }, { rows, sum }, frame, places) {
  const [top, ...levels] = levelsOf(frame);
  const [pitch, height, size] = [frame.width / places.length, total(frame.heights), frame.font];
  places.forEach((place, at) => {
    const x = frame.x + (at + 0.5) * pitch;
    const name = placeName(place);
    if (digitOf(sum, place))
      pen.box({ x, y: frame.y + height / 2 }, pitch - 2, height, 5, { fill: oddColor(palette) });
    const heading = place > WRITTEN_OUT_UP_TO ? name : say('sum.place', { place: name });
    pen.text(heading, { x, y: top }, { size: HEADING_FONT, color: palette.muted });
    [...rows, { value: sum, next: sum }].forEach(({ value, next }, row) => {
      const [digit, center] = [digitOf(value, place), { x, y: levels[row] }];
      const color = digit ? palette.text : palette.muted;
      pen.text(String(digit), center, { size, color, bold: digit === 1 });
      const side = Math.min(pitch - 5, frame.heights[row + 1] - 3, size * 1.6);
      if (digit !== digitOf(next, place))
        pen.box(center, side, side, side / 2, { stroke: palette.accent, width: 1.5 });
    });
  });
}

/** The table in one band, with no names and no rules, for rows that the caller begins.
 * @param {Easel} easel @param {Columns} columns @param {Frame} frame */
export function paintBand(easel, columns, frame) {
  const end = paintNumbers(easel, columns, frame);
  const digits = { ...frame, x: end, width: frame.x + frame.width - end };
  const ends = [frame.y, frame.y + total(frame.heights)].map((y) => ({ x: end - 1, y }));
  easel.pen.path(ends, { stroke: easel.palette.line });
  paintDigits(easel, columns, digits, placesOf(columns));
}

/**
 * The whole table. Where it is too wide, the numbers come first and the digits follow in bands.
 * @param {Easel} easel @param {Columns} columns
 * @param {{ y: number, rowHeight: number }} place
 * @returns {Size}
 */
export function paintTable(easel, columns, { y, rowHeight }) {
  const { pen, room, palette, say } = easel;
  const font = Math.min(rowHeight * 0.72, 16);
  const heights = Array(columns.rows.length + 2).fill(rowHeight);
  const indent = namesWidth(say, font);
  const [free, least] = [room.width - indent, widthInOneBand(columns, say, font)];
  const numbers = numbersOf(columns, say, font);
  const numbersWidth = total(numbers.map(({ width }) => width));
  let top = y;
  /** @param {number} width @param {(frame: Frame) => unknown} paint */
  function band(width, paint) {
    const frame = { x: indent, y: top, width, heights, font };
    paint(frame);
    paintRules(easel, { ...frame, x: 0, width: indent + width });
    const levels = levelsOf(frame);
    [...columns.rows.map(({ name }) => name), say('sum.xor')].forEach((name, row) => {
      const type = { size: HEADING_FONT + 1, color: palette.muted, bold: true };
      pen.text(name, { x: 2, y: levels[row + 1] }, { ...type, align: 'start' });
    });
    top += total(heights) + BAND_GAP;
  }

  if (least <= free)
    band(Math.min(free, numbersWidth + columns.count * MOST_PITCH), (frame) =>
      paintBand(easel, columns, frame),
    );
  else {
    band(Math.max(free, numbersWidth), (frame) => paintNumbers(easel, columns, frame));
    const bands = Math.ceil(columns.count / Math.max(1, Math.floor(free / LEAST_PITCH)));
    const across = Math.ceil(columns.count / bands);
    for (const rest = placesOf(columns); rest.length; ) {
      const places = rest.splice(0, across);
      band((free * places.length) / across, (frame) => paintDigits(easel, columns, frame, places));
    }
  }
  return { width: Math.max(room.width, indent + numbersWidth), height: top - BAND_GAP - y };
}
