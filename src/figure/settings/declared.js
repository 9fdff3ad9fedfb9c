// Every attribute of the figure: those that all modes heed, and each mode's own.
import { COMMON } from '../attributes/common.js';
import { attribute, choice, keysOf, words } from '../attributes/kinds.js';
import { GRID } from '../modes/grid.js';
import { gathered, MODES } from '../modes/index.js';

/** @import { Declarations, ValuesOf } from '../attributes/kinds.js' */
/** @import { Gathered } from '../modes/index.js' */

const mode = attribute(choice(keysOf(MODES)), { description: 'What the figure shows.' });
const aside = attribute(words(String), {
  description: 'The games and answers that the reader has left in other modes.',
});

/** @typedef {ValuesOf<typeof COMMON & { mode: typeof mode, aside: typeof aside } & Gathered<'attributes'>>} Settings */

/**
 * @template Value
 * @typedef {Value extends (infer Entry)[] ? string | Iterable<Entry extends string ? string : Entry>
 *   : Value extends number | boolean ? Value | string : Value} Given
 */

/** The attributes, as text or as the values that they stand for.
 * @typedef {{ [Name in keyof Settings]?: Given<Settings[Name]> | null }} FigureOptions */

const { n, ...rest } = COMMON;

/** In the order in which a link or a snippet has them. @type {Declarations} */
export const DECLARED = { n, ...GRID, mode, ...gathered('attributes'), ...rest, aside };

/** @param {string[]} roles */
export const namesInRole = (...roles) =>
  Object.keys(DECLARED).filter((name) => roles.includes(`${DECLARED[name].role}`));

/** The attributes that say which game is being asked about. */
export const SUBJECT = namesInRole('stones', 'rules');
