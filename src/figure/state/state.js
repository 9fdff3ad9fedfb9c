// Everything that a figure knows, as one value that is never changed in place.
import { message } from '../../text/speaker.js';
import { gathered, modeOf } from '../modes/index.js';
import { EMPTY_HAND } from '../modes/mode.js';
import { SUBJECT } from '../settings/declared.js';
import { readAttributes } from '../settings/read.js';

/** @import { Message } from '../../text/speaker.js' */
/** @import { Attributes } from '../attributes/kinds.js' */
/** @import { Problem } from '../attributes/problems.js' */
/** @import { Emit } from '../events.js' */
/** @import { Viewport } from '../modes/grid.js' */
/** @import { Passing, Saved, Scene } from '../modes/mode.js' */
/** @import { Settings } from '../settings/declared.js' */
/** @import { Lookup, Store } from '../work/needs.js' */

/**
 * @typedef {Scene & { settings: Settings }} ShownScene
 *
 * @typedef {object} State
 * @property {Attributes} attributes As they stand on the element, valid or not.
 * @property {string[]} otherNames Those of its attributes that are not the figure's.
 * @property {string[]} setByReader Those that a script's change may take with it. Nothing that the
 *   reader does depends on this.
 * @property {Attributes} valid The attributes, with its last good text for any that cannot be read.
 * @property {Settings} settings What those mean.
 * @property {Problem[]} problems
 * @property {ShownScene | null} scene None if the settings have no answer. While work is pending it
 *   is the one before, which only holds its place.
 * @property {(Lookup & { size: number, seconds: number }) | null} pending The work that they wait for.
 * @property {number} allowedSeconds The most work that may start without a click.
 * @property {Store} store
 * @property {boolean} connected Nothing runs outside a document.
 * @property {(Saved & { isInAddress: boolean }) | null} saved None unless the figure has work to save.
 * @property {boolean} isStorageRefused
 * @property {Viewport} viewport
 * @property {Passing} passing
 * @property {Attributes} drafts What the reader has typed in fields, and not yet had accepted.
 * @property {(Problem & { field?: string }) | null} refusal Of what the reader last tried.
 */

/**
 * @typedef {Emit
 *   | { type: 'load', lookup: Lookup | null }
 *   | { type: 'timer', ms: number | null }
 *   | { type: 'warn', said: Message }
 *   | { type: 'keep', key: string, text: string, address?: string }
 *   | { type: 'readdress', address: string }
 *   | { type: 'recall' }
 *   | { type: 'reveal' }
 *   | { type: 'scroll' }} Effect A load or a timer takes the place of the one before.
 *   `reveal` scrolls the grid to its place, and `scroll` the page to the figure.
 * @typedef {{ state: State, effects: Effect[] }} Transition
 */

export const UNASKED_SECONDS = 1;

/** @type {Passing} */
export const AT_REST = { ...EMPTY_HAND, ...gathered('passing'), ...gathered('preferences') };

const DEFAULTS = readAttributes({});

/** @returns {State} */
export const initialState = () => ({
  ...DEFAULTS,
  attributes: {},
  otherNames: [],
  setByReader: [],
  scene: null,
  pending: null,
  allowedSeconds: UNASKED_SECONDS,
  store: {},
  connected: false,
  saved: null,
  isStorageRefused: false,
  // Until it is measured, any grid is taken to be wholly in view.
  viewport: {
    first: 0,
    rowsInView: Number.MAX_SAFE_INTEGER,
    columnsInView: Number.MAX_SAFE_INTEGER,
    smallest: false,
    held: false,
  },
  passing: AT_REST,
  drafts: {},
  refusal: null,
});

/** Whether the pending work runs, or waits for the reader to ask. @param {State} state */
export const isWorking = ({ pending, allowedSeconds, connected }) =>
  connected && pending !== null && pending.seconds <= allowedSeconds;

/** Whether a field shows another pile or other rules than the settings have. @param {State} state */
const isQuestionChanging = ({ drafts }) => SUBJECT.some((name) => name in drafts);

/** The scene, if it answers the question that the reader sees. @param {State} state */
export const currentScene = (state) =>
  state.pending || isQuestionChanging(state) ? null : state.scene;

/** The sentence at the top: the answer, or else why there is none. @param {State} state */
export function statusOf(state) {
  const [{ pending, refusal }, scene] = [state, currentScene(state)];
  if (scene) return modeOf(scene.settings).headline(scene);
  if (isQuestionChanging(state)) return message(refusal ? 'frame.noAnswer' : 'frame.pressEnter');
  if (!pending) return message('frame.noAnswer');
  if (!isWorking(state)) return message('frame.waiting', { last: pending.size });
  return message(pending.size ? 'frame.working' : 'frame.busy', { last: pending.size });
}
