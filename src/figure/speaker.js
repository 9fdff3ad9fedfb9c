// The figure's voice: all of its English, under whatever language is asked for.
import { GAME_WORDS } from '../game/words.js';
import { input } from '../text/input-words.js';
import { speakerFor } from '../text/speaker.js';
import { gathered } from './modes/index.js';
import { FRAME_WORDS } from './words.js';

const SHARED = { input, ...GAME_WORDS, ...FRAME_WORDS };

/** @type {typeof SHARED & import('./modes/index.js').Gathered<'words'>} */
export const ENGLISH = { ...SHARED, ...gathered('words') };

/** @param {Parameters<typeof speakerFor>[1]} [options]
 * @returns {import('../text/speaker.js').Speaker} */
export const figureSpeaker = (options) => speakerFor(ENGLISH, options);
