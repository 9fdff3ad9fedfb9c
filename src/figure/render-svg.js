import { checkOptions, entriesOf, isIterable, wrongType } from '../lib/validate.js';
import { InputError } from '../text/input-error.js';
import { writeValue } from './attributes/write.js';
import { DECLARED } from './settings/declared.js';
import { drawFile } from './svg-file.js';

/** @typedef {import('./settings/declared.js').FigureOptions} FigureOptions */

/** An option as attribute text, once checked: as text, null or 1.234 would pass for something else.
 * @param {string} name @param {unknown} value */
function textOf(name, value) {
  if (value === null || value === undefined) return null;
  const { form } = DECLARED[name];
  if (typeof value === 'string' || (form === 'switch' && typeof value === 'boolean'))
    return writeValue(value);
  const isList = isIterable(value) && (form === 'numbers' || form === 'words');
  const entries = isList ? [...entriesOf(name, value)] : [value];
  for (const entry of entries) {
    if (typeof entry === 'string' && form === 'words') continue;
    if (typeof entry !== 'number')
      throw wrongType(name, isList ? 'numbers' : 'text or a number', entry);
    if (!Number.isInteger(entry) && form !== 'fraction')
      throw new RangeError(
        `${name}: ${new InputError('notWhole', { text: String(entry) }).message}`,
      );
  }
  return writeValue(entries);
}

/**
 * Draws the figure's picture as a standalone SVG document.
 * @param {FigureOptions} [options] The attributes of `<stone-game>`.
 */
export function renderSvg(options = {}) {
  checkOptions(options, Object.keys(DECLARED));
  const attributes = Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, textOf(name, value)]),
  );
  return drawFile(attributes).svg;
}
