// The reader's changes to the attributes: made, announced, or refused.
import { differences, writeValue } from '../attributes/write.js';
import { shows } from '../drawing/grid/layout.js';
import { ZOOM } from '../modes/grid.js';
import { modeOf } from '../modes/index.js';
import { readSettings } from '../settings/read.js';
import { keeping } from './arrival.js';
import { afterReader } from './leftovers.js';
import { settle } from './settle.js';

/** @import { Attributes } from '../attributes/kinds.js' */
/** @import { Reaction } from '../modes/mode.js' */
/** @import { Effect, State, Transition } from './state.js' */

// A longer list, such as 1-1000 written out, stays as it was typed.
const MAX_REWRITTEN = 40;

/** Makes changes with no question asked, as a timer or a scroll bar does.
 * @param {State} before @param {Attributes} attributes @param {boolean} transient
 * @returns {Transition} */
export function rewrite(before, attributes, transient) {
  const changed = differences(before.attributes, attributes);
  const names = Object.keys(changed);
  const state = settle({
    ...before,
    attributes,
    setByReader: [...new Set([...before.setByReader, ...names])],
  });
  /** @type {Effect} */
  const announcement = { type: 'emit', name: 'change', detail: { attributes: changed, transient } };
  const kept = keeping(before, attributes);
  return { state, effects: names.length ? [...kept, announcement] : [] };
}

/** The reader acts on what is shown, so bad attributes give way to their stand-ins.
 * @param {State} state */
export const attributesShown = ({ current, shown, valid }) =>
  current && shown ? shown.attributes : valid;

/** Makes changes that the reader asked for, along with any work that they take.
 * @param {State} before @param {Attributes} base @param {Attributes} changes @returns {Transition} */
export function accept(before, base, changes, transient = false) {
  const attributes = afterReader(base, changes);
  const { state, effects } = rewrite(
    { ...before, drafts: {}, refusal: null },
    attributes,
    transient,
  );
  // A little extra, so that a longer last row does not need asking for again.
  const allowedSeconds = Math.max(state.allowedSeconds, 1.01 * (state.pending?.seconds ?? 0));
  return { state: { ...state, allowedSeconds }, effects };
}

/**
 * Accepts what the reader chose or typed, unless the result would be bad.
 * @param {State} state @param {Attributes} changes @param {string} [field] Where it was typed.
 * @returns {Transition}
 */
export function propose(state, changes, field) {
  const base = attributesShown(state);
  const { settings, problems } = readSettings(afterReader(base, changes));
  const [problem] = problems;
  if (problem) {
    const remedies = problem.remedies?.map((remedy) => ({
      ...remedy,
      changes: { ...changes, ...remedy.changes },
    }));
    return { state: { ...state, refusal: { ...problem, remedies, field } }, effects: [] };
  }
  const written = field && writeValue(Reflect.get(settings, field));
  const tidied = field && written && written.length <= MAX_REWRITTEN ? { [field]: written } : {};
  const { state: after, effects } = accept(state, base, { ...changes, ...tidied });
  return {
    state: after,
    effects: after.attributes.from ? effects : [...effects, { type: 'reveal' }],
  };
}

/** A game that only the mode on show cannot draw is still the reader's, and needs no stand-in.
 * @param {State} state @param {string} mode */
function attributesFor(state, mode) {
  const { attributes, valid } = state;
  const hasStandIns = Object.keys(differences(attributes, valid)).length > 0;
  const suits = hasStandIns && !readSettings({ ...attributes, mode }).problems.length;
  return suits ? attributes : attributesShown(state);
}

/** A mode always opens. What does not suit it is then named there, with a way on.
 * @param {State} state @param {string} mode @param {Attributes} [changes] @returns {Transition} */
export function switchMode(state, mode, changes) {
  if (mode === state.settings.mode) return { state, effects: [] };
  const base = { ...attributesFor(state, mode), ...modeOf(state.settings).leave?.(state.settings) };
  const suited = modeOf({ mode }).enter?.(state.settings, base);
  return accept(state, base, { ...suited, ...changes, mode });
}

/** @param {State} state @param {number} factor */
export const canZoom = ({ settings: { zoom }, viewport, current }, factor) =>
  current &&
  (factor < 1
    ? zoom > ZOOM.least && !viewport.smallest
    : zoom < ZOOM.most && viewport.rowsInView > 1);

/** @param {State} state @param {number} factor @returns {Transition} */
export function zoomBy(state, factor) {
  if (!canZoom(state, factor)) return { state, effects: [] };
  const zoom = Number(
    Math.max(ZOOM.least, Math.min(state.settings.zoom * factor, ZOOM.most)).toPrecision(3),
  );
  // Without `from` the grid follows its selection, which is wanted if that is in view.
  const { shown, settings, viewport, passing } = state;
  const selected = shown && modeOf(settings).picture(shown.scene, passing).grid?.selected;
  const follows = shows({ ...viewport, columns: settings.columns }, viewport.first, selected ?? -1);
  return rewrite(
    state,
    {
      ...state.attributes,
      ...(follows && { from: null }),
      zoom: Math.abs(zoom - 1) < 0.01 ? null : String(zoom),
    },
    true,
  );
}

/**
 * Carries out what a mode wants.
 * @param {State} before @param {Reaction} reaction
 * @param {(state: State, changes: Attributes, transient: boolean) => Transition} apply
 * @returns {Transition}
 */
export function react(before, { changes, transient = false, passing, refusal, emits = [] }, apply) {
  if (refusal) return { state: { ...before, refusal: { said: refusal } }, effects: [] };
  const { state, effects } = changes
    ? apply(before, changes, transient)
    : { state: before, effects: [] };
  return {
    state: { ...state, passing: { ...state.passing, ...passing } },
    effects: [...effects, ...emits],
  };
}
