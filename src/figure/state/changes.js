// The reader's changes to the attributes: made, announced, or refused.
import { differences, writeValue } from '../attributes/write.js';
import { shows } from '../drawing/grid/layout.js';
import { ZOOM } from '../modes/grid.js';
import { modeOf } from '../modes/index.js';
import { readSettings } from '../settings/read.js';
import { changingTo } from './aside.js';
import { afterReader } from './leftovers.js';
import { settle } from './settle.js';
import { currentScene } from './state.js';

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
  return { state, effects: names.length ? [announcement] : [] };
}

/** Makes changes that the reader asked for, along with any work that they take.
 * @param {State} before @param {Attributes} changes @param {boolean} [transient]
 * @param {Attributes} [base] What the changes are made to. @returns {Transition} */
export function accept(before, changes, transient = false, base = before.valid) {
  const { state, effects } = rewrite(before, afterReader(base, changes), transient);
  // A little extra, so that a longer last row does not need asking for again.
  const allowedSeconds = Math.max(state.allowedSeconds, 1.01 * (state.pending?.seconds ?? 0));
  const changed = Object.keys(changes);
  return { state: { ...withoutDrafts(state, changed), allowedSeconds }, effects };
}

/** What the reader typed in other fields stays, and so does its error.
 * @param {State} state @param {string[]} fields @returns {State} */
export function withoutDrafts(state, fields = Object.keys(state.drafts)) {
  const drafts = Object.fromEntries(
    Object.entries(state.drafts).filter(([field]) => !fields.includes(field)),
  );
  return { ...state, drafts, refusal: `${state.refusal?.field}` in drafts ? state.refusal : null };
}

/**
 * Accepts what the reader chose or typed. Typed text that is itself at fault stays a draft, so that
 * a slip of the finger costs no game.
 * @param {State} state @param {Attributes} changes @param {string} [field] Where it was typed.
 * @returns {Transition}
 */
export function propose(state, changes, field) {
  const { settings, problems, conflict } = readSettings(afterReader(state.valid, changes));
  const problem = [...problems, conflict].find((problem) => field && problem?.name === field);
  if (problem) {
    const remedies = problem.remedies?.map((remedy) => ({
      ...remedy,
      changes: { ...changes, ...remedy.changes },
    }));
    const drafts = { ...state.drafts, ...changes };
    return { state: { ...state, drafts, refusal: { ...problem, remedies, field } }, effects: [] };
  }
  const written = field && writeValue(Reflect.get(settings, field));
  const tidied = field && written && written.length <= MAX_REWRITTEN ? { [field]: written } : {};
  const { state: after, effects } = accept(state, { ...changes, ...tidied });
  return {
    state: after,
    effects: after.attributes.from ? effects : [...effects, { type: 'reveal' }],
  };
}

/** A mode always opens. What does not suit it is then named there, with a way on.
 * @param {State} state @param {string} mode
 * @param {Attributes} [changes] What the reader has asked to take there. @returns {Transition} */
export function switchMode(state, mode, changes) {
  if (mode === state.settings.mode) return { state, effects: [] };
  const base = changingTo(state, mode);
  const suited = modeOf({ mode }).enter?.(state.settings, base);
  return accept(withoutDrafts(state), { ...suited, ...changes, mode }, false, base);
}

/** @param {State} state @param {number} factor */
export function canZoom(state, factor) {
  const [{ zoom }, { smallest, rowsInView }] = [state.settings, state.viewport];
  const hasRoom = factor < 1 ? zoom > ZOOM.least && !smallest : zoom < ZOOM.most && rowsInView > 1;
  return hasRoom && currentScene(state) !== null;
}

/** @param {State} state @param {number} factor @returns {Transition} */
export function zoomBy(state, factor) {
  if (!canZoom(state, factor)) return { state, effects: [] };
  const zoom = Number(
    Math.max(ZOOM.least, Math.min(state.settings.zoom * factor, ZOOM.most)).toPrecision(3),
  );
  // Without `from` the grid follows its selection, which is wanted if that is in view.
  const { scene, settings, viewport, passing } = state;
  const selected = modeOf(settings).picture(scene, passing).grid?.selected;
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
