// The figure as a picture. Its flags are the element's attributes.
import { renderSvg } from '../../figure/render-svg.js';
import { DECLARED } from '../../figure/settings/declared.js';
import { onlyNumber, SWITCH, TEXT } from '../arguments.js';
import { write } from '../output.js';

// N and the rules are given as to any command, and a picture has no controls.
const NOT_FLAGS = ['n', 'moves', 'misere', 'controls'];

/** @type {import('../arguments.js').Command} */
export const svg = {
  options: Object.fromEntries(
    Object.entries(DECLARED)
      .filter(([name]) => !NOT_FLAGS.includes(name))
      .map(([name, { form }]) => [name, form === 'switch' ? SWITCH : TEXT]),
  ),
  async run({ words, flags }) {
    try {
      await write(renderSvg({ ...flags, n: words.length ? onlyNumber('svg', words) : null }));
    } catch (error) {
      const { message, cause } = /** @type {Error & { cause?: { fittingFrom?: number } }} */ (
        error
      );
      if (!cause?.fittingFrom) throw error;
      throw new RangeError(`${message} To draw the last of them, try --from ${cause.fittingFrom}.`);
    }
  },
};
