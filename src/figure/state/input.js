// What the reader does to the picture, by pointer and by key, and what happens by itself.
import { modeOf } from '../modes/index.js';
import { accept, react, rewrite, switchMode } from './changes.js';
import { currentScene } from './state.js';

/** @import { Action } from '../drawing/picture.js' */
/** @import { State, Transition } from './state.js' */

// A typed move waits for a pause, so that 16 is refused whole where only 1 is legal.
const TYPING_MS = 700;
const MAX_DIGITS = 16;

/** @param {State} state @param {string} digits @returns {State} */
const withDigits = (state, digits) => ({ ...state, passing: { ...state.passing, digits } });

/** @param {State} before @param {Action} action @returns {Transition} */
export function act(before, [name, value]) {
  const [state, scene] = [withDigits(before, ''), currentScene(before)];
  if (!scene) return { state, effects: [] };
  const reaction = modeOf(scene.settings).actions[name]?.(scene, value, state) ?? {};
  const mode = reaction.changes?.mode;
  return mode ? switchMode(state, mode, reaction.changes) : react(state, reaction, accept);
}

/** @param {State} state @returns {Transition} */
const finishTyping = (state) =>
  state.passing.digits
    ? act(state, ['take', Number(state.passing.digits)])
    : { state, effects: [] };

/** What a key would do, if the figure has a use for it.
 * @param {State} state @param {string} key @returns {(() => Transition) | undefined} */
export function meaningOf(state, key) {
  const { scene } = state;
  if (!scene) return;
  const mode = modeOf(scene.settings);
  const { digits } = state.passing;
  /** @param {string} typed */
  const type = (typed) => () => ({
    state: withDigits({ ...state, refusal: null }, typed),
    effects: [],
  });
  const action = mode.keys(scene)[key.length === 1 ? key.toLowerCase() : key];
  if ('take' in mode.actions) {
    if (/^\d$/.test(key)) return type((digits + key).slice(0, MAX_DIGITS));
    if (key === 'Backspace' && digits) return type(digits.slice(0, -1));
    if (key === 'Enter' && (digits || !action)) return () => finishTyping(state);
  }
  if (!action) return;
  // A reader who is typing a move has changed her mind. Another answer takes that move's place, and
  // any other key only takes it back.
  return digits && action[0] !== 'take' ? type('') : () => act(state, action);
}

/** What will happen if the reader does nothing, and how soon.
 * @param {State} state @returns {{ ms: number, ring: () => Transition } | undefined} */
export function timerOf(state) {
  const [{ connected, passing }, scene] = [state, currentScene(state)];
  if (!connected || !scene) return;
  const mode = modeOf(scene.settings);
  const { digits } = passing;
  if (digits) {
    const moves = mode.typable?.(scene, passing) ?? [];
    const mayGoOn = moves.some((move) => `${move}` !== digits && `${move}`.startsWith(digits));
    return mayGoOn ? undefined : { ms: TYPING_MS, ring: () => finishTyping(state) };
  }
  // Going on would overwrite a bad attribute before anyone had read its error.
  if (scene.problems.length) return;
  const timer = mode.timer?.(scene, passing);
  if (!timer) return;
  // What was refused in the picture was refused in a moment that has now passed.
  const refusal = state.refusal?.field ? state.refusal : null;
  const ring = () =>
    react({ ...state, refusal }, timer.reaction(), (from, changes) =>
      rewrite(from, { ...from.attributes, ...changes }, true),
    );
  return { ms: timer.ms, ring };
}
