// What a quiz asks, and what has been answered.
import { InputError } from '../../../text/input-error.js';
import { parseNumber } from '../../../text/numbers.js';
import { RULES } from '../../attributes/common.js';
import {
  anyText,
  attribute,
  between,
  choice,
  numbers,
  optional,
  whole,
  words,
} from '../../attributes/kinds.js';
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

/** @template Value @param {import('../../attributes/kinds.js').Kind<Value>} kind @param {string} description */
const progress = (kind, description) =>
  attribute(kind, {
    description,
    role: 'progress',
    belongsTo: ({ positions }) => ['positions', ...RULES, ...(positions ? [] : ['n'])],
  });

export const attributes = {
  ...GRID,
  extent,
  positions: attribute(numbers(MAX_POSITIONS), {
    description: 'What a quiz asks, in order.',
    role: 'stones',
  }),
  answers: progress(words(readEntry), "The quiz's answers so far."),
  reveal: attribute(choice(['each', 'end']), {
    description: 'Whether a quiz marks each answer at once, or all of them at the end.',
  }),
  learner: progress(anyText, 'The name in a hand-in link.'),
  question: progress(
    optional(between(whole(), 1, MAX_POSITIONS + 1)),
    'The question that the reader has turned to, in a quiz that she has yet to finish.',
  ),
  cleared: progress(words(readEntry), 'The answers that starting again took away.'),
};

/** Whether the marks are still held back. With every answer given, it is `question` that tells a quiz
 * that is being checked from one that is finished. @param {Settings} settings */
export const isSealed = ({ reveal, question, answers, positions }) =>
  reveal === 'end' && (question !== null || (answers?.length ?? 0) < (positions?.length ?? 0));
