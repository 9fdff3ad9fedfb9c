// What the reader does to the picture, by pointer and by key, and what happens by itself.
import { modeOf } from '../modes/index.js';
import { accept, react, rewrite } from './changes.js';

/** @import { Action } from '../drawing/picture.js' */
/** @import { State, Transition } from './state.js' */

// A typed move waits for a pause, so that 16 is refused whole where only 1 is legal.
const TYPING_MS = 700;
const MAX_DIGITS = 16;

/** @param {State} state @param {string} digits @returns {State} */
const withDigits = (state, digits) => ({ ...state, passing: { ...state.passing, digits } });

/** @param {State} before @param {Action} action @returns {Transition} */
export function act(before, [name, value]) {
  const state = withDigits(before, '');
  if (!state.shown) return { state, effects: [] };
  const { scene, attributes } = state.shown;
  const reaction = modeOf(scene.settings).actions[name]?.(scene, value, state) ?? {};
  // On the scene's own attributes: the reader has acted on it, whatever else was on its way.
  return react(state, reaction, (from, changes, transient) =>
    accept(from, attributes, changes, transient),
  );
}

/** @param {State} state @returns {Transition} */
const finishTyping = (state) =>
  state.passing.digits
    ? act(state, ['take', Number(state.passing.digits)])
    : { state, effects: [] };

/** What a key would do, if the figure has a use for it.
 * @param {State} state @param {string} key @returns {(() => Transition) | undefined} */
export function meaningOf(state, key) {
  if (!state.shown) return;
  const mode = modeOf(state.shown.scene.settings);
  const { digits } = state.passing;
  /** @param {string} typed */
  const type = (typed) => () => ({
    state: withDigits({ ...state, refusal: null }, typed),
    effects: [],
  });
  const action = mode.keys(state.shown.scene)[key.length === 1 ? key.toLowerCase() : key];
  if ('take' in mode.actions) {
    if (/^\d$/.test(key)) return type((digits + key).slice(0, MAX_DIGITS));
    if (key === 'Backspace' && digits) return type(digits.slice(0, -1));
    if (key === 'Enter' && (digits || !action)) return () => finishTyping(state);
  }
  if (!action) return;
  return () => {
    const typed = finishTyping(state);
    if (digits && typed.state.refusal) return typed;
    const after = act(typed.state, action);
    return { state: after.state, effects: [...typed.effects, ...after.effects] };
  };
}

/** What will happen if the reader does nothing, and how soon.
 * @param {State} state @returns {{ ms: number, ring: () => Transition } | undefined} */
export function timerOf(state) {
  const { connected, current, shown, passing } = state;
  if (!connected || !current || !shown) return;
  const mode = modeOf(shown.scene.settings);
  const { digits } = passing;
  if (digits) {
    const moves = mode.typable?.(shown.scene, passing) ?? [];
    const mayGoOn = moves.some((move) => `${move}` !== digits && `${move}`.startsWith(digits));
    return mayGoOn ? undefined : { ms: TYPING_MS, ring: () => finishTyping(state) };
  }
  // Going on would overwrite a bad attribute before anyone had read its error.
  if (shown.scene.problems.length) return;
  const timer = mode.timer?.(shown.scene, passing);
  if (!timer) return;
  // What was refused in the picture was refused in a moment that has now passed.
  const refusal = state.refusal?.field ? state.refusal : null;
  const ring = () =>
    react({ ...state, refusal }, timer.reaction(), (from, changes) =>
      rewrite(from, { ...from.attributes, ...changes }, true),
    );
  return { ms: timer.ms, ring };
}
