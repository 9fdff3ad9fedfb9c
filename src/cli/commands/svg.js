// The figure as a picture. Its flags are the element's attributes.
import { writeValue } from '../../figure/attributes/write.js';
import { DECLARED } from '../../figure/settings/declared.js';
import { ignoredIn } from '../../figure/settings/read.js';
import { drawFile, needlessIn } from '../../figure/svg-file.js';
import { onlyNumber, SWITCH, TEXT } from '../arguments.js';
import { note, write } from '../output.js';

// N and the rules are given as to any command, and a picture has no controls.
const NOT_FLAGS = ['n', 'moves', 'misere', 'controls'];

/** @param {import('../../figure/attributes/kinds.js').Attributes} attributes */
function draw(attributes) {
  try {
    return drawFile(attributes);
  } catch (error) {
    const { message, cause } = /** @type {Error & { cause?: { fittingFrom?: number } }} */ (error);
    if (!cause?.fittingFrom) throw error;
    throw new RangeError(`${message} To draw the last of them, try --from ${cause.fittingFrom}.`);
  }
}

/** @type {import('../arguments.js').Command} */
export const svg = {
  options: Object.fromEntries(
    Object.entries(DECLARED)
      .filter(([name]) => !NOT_FLAGS.includes(name))
      .map(([name, { form }]) => [name, form === 'switch' ? SWITCH : TEXT]),
  ),
  async run({ words, flags }) {
    const given = { ...flags, n: words.length ? onlyNumber('svg', words) : null };
    const drawn = draw(
      Object.fromEntries(Object.entries(given).map(([name, value]) => [name, writeValue(value)])),
    );
    const { mode, n } = drawn.state.settings;
    for (const name of ignoredIn(drawn.state)) note(`--${name} has no effect with --mode ${mode}.`);
    for (const name of needlessIn(drawn)) {
      const written = name === 'n' ? `The number ${n}` : `--${name}`;
      note(`${written} has no effect: the picture is the same without it.`);
    }
    await write(drawn.svg);
  },
};
