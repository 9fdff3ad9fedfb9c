// Which algorithm is stepped through, and how far.
import { ALGORITHMS } from '../../../lib/trace.js';
import { RULES } from '../../attributes/common.js';
import { attribute, choice, keysOf, onOrOff, whole } from '../../attributes/kinds.js';
import { GRID } from '../grid.js';
import { CODES } from './listings/index.js';

/** @typedef {import('../../attributes/common.js').SettingsWith<typeof attributes>} Settings */

export const attributes = {
  ...GRID,
  algorithm: attribute(choice(ALGORITHMS, 'bottom-up'), {
    description: 'The algorithm to step through.',
  }),
  step: attribute(whole(), {
    description: 'The index of the step shown.',
    belongsTo: () => ['n', ...RULES, 'algorithm'],
  }),
  code: attribute(choice(keysOf(CODES)), { description: "The listing's language." }),
  costs: attribute(onOrOff, { description: "Compares the algorithms' costs." }),
};
