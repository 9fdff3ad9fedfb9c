import { explore } from './explore/index.js';
import { piles } from './piles/index.js';
import { play } from './play/index.js';
import { quiz } from './quiz/index.js';
import { steps } from './steps/index.js';
import { tree } from './tree/index.js';

/** In the order of their tabs. The first is the default. */
export const MODES = { explore, tree, play, steps, quiz, piles };

/** @typedef {keyof typeof MODES} ModeName */

/**
 * What all the modes have under a key, such as `attributes`, as one object.
 * @template {'attributes' | 'words'} Key
 * @typedef {{ [Name in ModeName]: (typeof MODES)[Name] extends Record<Key, infer Part> ? (part: Part) => void : never }[ModeName] extends (part: infer All) => void ? All : never} Gathered
 */

/** @param {{ mode: string }} settings @returns {import('./mode.js').AnyMode} */
export const modeOf = ({ mode }) => MODES[/** @type {ModeName} */ (mode)];

/** @param {'attributes' | 'words' | 'passing' | 'preferences'} key */
export const gathered = (key) =>
  Object.assign({}, ...Object.keys(MODES).map((mode) => modeOf({ mode })[key]));
