// The attributes that every mode heeds.
import { InputError } from '../../text/input-error.js';
import { parseMoves } from '../../text/moves.js';
import { PARTS } from '../names.js';
import { anyText, attribute, choice, oneOf, onOrOff, whole, words } from './kinds.js';

/** @import { Rules } from '../../lib/rules.js' */
/** @import { Declarations, Kind, ValuesOf } from './kinds.js' */

/** The settings of a mode with these attributes of its own.
 * @template {Declarations} [Own={}]
 * @typedef {ValuesOf<typeof COMMON> & { mode: string } & ValuesOf<Own>} SettingsWith */

const MAX_NAME_LENGTH = 24;

export const RULES = ['moves', 'misere'];

/** @type {Kind<Rules['moves']>} */
const moves = { form: 'numbers', read: parseMoves, fallback: 'squares' };

/** @type {Kind<string[] | null>} */
const twoNames = {
  form: 'words',
  read(text) {
    const names = text.split(/[,，、]/).map((name) => name.trim());
    const fit = names.every((name) => name && name.length <= MAX_NAME_LENGTH);
    if (fit && names.length === 2 && names[0] !== names[1]) return names;
    throw new InputError('notTwoNames', { text, limit: MAX_NAME_LENGTH });
  },
  fallback: null,
};

export const COMMON = {
  n: attribute(whole(29), {
    description: 'The pile in question. In a quiz, the first position asked.',
    role: 'stones',
  }),
  moves: attribute(moves, { description: 'How many stones a player may take.', role: 'rules' }),
  misere: attribute(onOrOff, { description: 'The player who cannot move wins.', role: 'rules' }),
  players: attribute(twoNames, { description: 'Two names in place of Alice and Bob.' }),
  controls: attribute(choice(['none', 'compact', 'full'], 'compact'), {
    description: 'How much the reader can change.',
  }),
  hide: attribute(words(oneOf(PARTS)), { description: 'Parts to leave out.' }),
  theme: attribute(choice(['auto', 'light', 'dark']), {
    description: 'Light, dark, or as the page around it.',
  }),
  lang: attribute(anyText, { description: 'The language, if its add-on is loaded.' }),
};
