import { explore } from './explore/view.js';
import { play } from './play/view.js';
import { quiz } from './quiz/view.js';
import { steps } from './steps/view.js';
import { tree } from './tree/view.js';

/** One for each mode.
 * @type {Record<import('../../../src/figure/settings/types.js').Settings['mode'],
 *   (ui: import('../views/ui.js').Ui, scene: never) => import('../views/ui.js').Slots>} */
export const VIEWS = { explore, tree, play, steps, quiz };
