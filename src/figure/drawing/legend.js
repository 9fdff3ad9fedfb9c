// The legend of a picture, for the screen, paper and files alike: a sample and a name for each mark.
import { message } from '../../text/speaker.js';
import { oddColor } from './columns.js';
import { CYCLE_FROM, VALUE_KEYS } from './palette.js';
import { bandColor, paintPill, paintShape } from './shapes.js';

/** @import { Message } from '../../text/speaker.js' */
/** @import { Palette } from './palette.js' */
/** @import { Ink, Pen, Point } from './pen.js' */
/** @import { Outcome, Picture } from './picture.js' */

/**
 * @typedef {(pen: Pen, center: Point, palette: Palette) => void} Sample
 * @typedef {{ name: string, label: Message | string, paint: Sample }} Entry
 * @typedef {keyof typeof SAMPLES} Key
 */

/** The room that a sample has. */
export const SAMPLE = { width: 18, height: 16 };
const SIDE = 13;
const MOST_SEARCHED = 500;

/** @param {Outcome} outcome @returns {Sample} */
const cell = (outcome) => (pen, center, palette) =>
  paintShape(pen, center, SIDE, SIDE, { outcome }, palette);

/** @param {(palette: Palette) => Ink} inkIn @returns {Sample} */
const box = (inkIn) => (pen, center, palette) =>
  pen.box(center, SIDE - 1, SIDE - 1, 3, inkIn(palette));

/** @param {string} text @param {keyof Palette} color @returns {Sample} */
const sign = (text, color) => (pen, center, palette) =>
  pen.text(text, center, { size: 12, color: palette[color], bold: true });

/** @param {string} text @param {keyof Palette} color @returns {Sample} */
const badge = (text, color) => (pen, center, palette) =>
  paintPill(pen, center, text, 9, palette[color]);

/** @type {Sample} */
const trunk = (pen, center, { accent }) => pen.box(center, 3, SIDE, 0, { fill: accent });

/** @param {(palette: Palette) => Ink} inkIn @returns {Sample} */
const disc = (inkIn) => (pen, center, palette) =>
  pen.box(center, SIDE - 1, SIDE - 1, SIDE / 2, inkIn(palette));

const dashed = box(({ muted }) => ({ stroke: muted, dashed: true }));

const SAMPLES = {
  winning: cell('winning'),
  losing: cell('losing'),
  selected: box(({ text }) => ({ stroke: text, width: 2 })),
  marked: dashed,
  good: disc(({ accent }) => ({ stroke: accent, width: 2 })),
  band: box((palette) => ({ fill: bandColor(palette) })),
  waiting: trunk,
  saved: dashed,
  cached: sign('↺', 'muted'),
  repeated: sign('×2', 'text'),
  skipped: sign('⋮', 'muted'),
  slip: sign('✗', 'losing'),
  asked: badge('?', 'muted'),
  odd: box((palette) => ({ fill: oddColor(palette), stroke: palette.line })),
  taking: disc(({ accent }) => ({ fill: accent })),
  changing: disc(({ accent }) => ({ stroke: accent, width: 1.5 })),
};

/** @param {Key} name @returns {Entry} */
const entryOf = (name) => ({ name, label: message(`legend.${name}`), paint: SAMPLES[name] });

const VALUES = VALUE_KEYS.map(({ least, label, colors }) => ({
  least,
  name: label,
  label,
  /** @type {Sample} */
  paint(pen, { x, y }, { line }) {
    const stripe = SIDE / colors.length;
    for (const [at, fill] of colors.entries())
      pen.box({ x: x - SIDE / 2 + (at + 0.5) * stripe, y }, stripe, SIDE, 0, { fill });
    pen.box({ x, y }, SIDE, SIDE, 1, { stroke: line });
  },
}));

/** A long grid is not searched, and may have any value. @param {Picture['grid']} grid */
function largestValue(grid) {
  if (!grid || grid.last > MOST_SEARCHED) return CYCLE_FROM;
  return Math.max(...Array.from({ length: grid.last + 1 }, (_, at) => grid.look(at).value ?? 0));
}

/** @param {Pick<Picture, 'legend' | 'scale' | 'grid'>} picture */
export function legendOf({ legend, scale, grid }) {
  const largest = scale ? largestValue(grid) : -1;
  const key = largest < CYCLE_FROM ? 'legend.fewValues' : 'legend.values';
  return {
    values: VALUES.filter(({ least }) => least <= largest),
    meaning: scale && message(key, { meaning: message(`legend.${scale}`), count: CYCLE_FROM }),
    keys: legend.map(entryOf),
  };
}
