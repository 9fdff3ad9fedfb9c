// The figure as a picture. Its flags are the element's attributes.
import { NAMES, SWITCHES } from '../../figure/names.js';
import { onlyNumber, SWITCH, TEXT } from '../arguments.js';
import { write } from '../output.js';

// N and the rules are given as to any command, and a picture has no controls.
const NOT_FLAGS = ['n', 'moves', 'misere', 'controls'];

/** @type {import('../arguments.js').Command} */
export const svg = {
  options: Object.fromEntries(
    NAMES.filter((name) => !NOT_FLAGS.includes(name)).map((name) => [
      name,
      SWITCHES.includes(name) ? SWITCH : TEXT,
    ]),
  ),
  async run({ words, flags }) {
    // Loaded here, so that the other commands start without the figure.
    const { renderSvg } = await import('../../figure/render-svg.js');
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
