// What a quiz asks, and what has been answered.
import { InputError } from '../../../text/input-error.js';
import { parseNumber } from '../../../text/numbers.js';
import { RULES } from '../../attributes/common.js';
import { anyText, attribute, choice, numbers, words } from '../../attributes/kinds.js';
import { extent, GRID } from '../grid.js';

/**
 * @typedef {number | 'L' | 'W'} Entry A move, `L` for a loss, or `W` for a win with no move.
 * @typedef {import('../../attributes/common.js').SettingsWith<typeof attributes>} Settings
 */

const MAX_POSITIONS = 200;

/** @param {string} text @returns {Entry} */
function readEntry(text) {
  const letter = text.toUpperCase();
  if (letter === 'L' || letter === 'W') return letter;
  if (!/^\d+$/.test(text)) throw new InputError('notAnAnswer', { text });
  return parseNumber(text);
}

export const attributes = {
  ...GRID,
  extent,
  positions: attribute(numbers(MAX_POSITIONS), {
    description: 'What a quiz asks, in order.',
    role: 'stones',
  }),
  answers: attribute(words(readEntry), {
    description: "The quiz's answers so far.",
    role: 'progress',
    belongsTo: ({ positions }) => ['positions', ...RULES, ...(positions ? [] : ['n'])],
  }),
  reveal: attribute(choice(['each', 'end']), {
    description: 'Whether a quiz marks each answer at once, or all of them at the end.',
  }),
  learner: attribute(anyText, { description: 'The name in a hand-in link.' }),
};
