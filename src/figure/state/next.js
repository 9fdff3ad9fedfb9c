// The figure's whole behaviour: a state and an event give the next state, and the effects wanted.
import { message } from '../../text/speaker.js';
import { differences } from '../attributes/write.js';
import { SCROLLING } from '../modes/grid.js';
import { gathered, modeOf } from '../modes/index.js';
import { ignoredIn } from '../settings/read.js';
import { forgetting } from '../work/needs.js';
import { arrive, keepUp } from './arrival.js';
import { accept, propose, rewrite, switchMode, withoutDrafts, zoomBy } from './changes.js';
import { act, meaningOf, timerOf } from './input.js';
import { afterAuthor } from './leftovers.js';
import { settle } from './settle.js';
import { AT_REST, currentScene, isWorking, UNASKED_SECONDS } from './state.js';

/** @import { Attributes } from '../attributes/kinds.js' */
/** @import { Action } from '../drawing/picture.js' */
/** @import { Viewport } from '../modes/grid.js' */
/** @import { Page } from '../modes/mode.js' */
/** @import { Store } from '../work/needs.js' */
/** @import { Effect, State, Transition } from './state.js' */

/**
 * @typedef {{ type: 'attributes', attributes: Attributes, touched: string[], otherNames: string[] }
 *   | { type: 'arrived', page: Page }
 *   | { type: 'loaded', results: Store }
 *   | { type: 'failed', cause: string }
 *   | { type: 'rulesAdded', name: string }
 *   | { type: 'measured', viewport: Viewport }
 *   | { type: 'scrolled', from: number }
 *   | { type: 'zoom', factor: number }
 *   | { type: 'draft', field: string, text: string | null }
 *   | { type: 'change', changes: Attributes, field?: string }
 *   | { type: 'mode', mode: string, changes?: Attributes }
 *   | { type: 'act', action: Action }
 *   | { type: 'key', key: string }
 *   | { type: 'pass', passing: object }
 *   | { type: 'connected' | 'disconnected' | 'unsaved' | 'timer' | 'pause' | 'escape' | 'solve' | 'cancel' }} FigureEvent
 */

/** @param {State} state @returns {Transition} */
const quietly = (state) => ({ state, effects: [] });

/** With nothing running or half done in any mode. @param {State} state @returns {State} */
const paused = (state) => ({ ...state, passing: { ...state.passing, ...gathered('passing') } });

/** @param {State} before @param {FigureEvent & { type: 'attributes' }} event @returns {Transition} */
function authorChanged(before, { attributes: given, touched, otherNames }) {
  const attributes =
    Object.keys(before.store).length || before.pending
      ? afterAuthor(before, given, touched)
      : given;
  const changed = Object.keys(differences(before.attributes, attributes));
  const setByReader = before.setByReader.filter((name) => !touched.includes(name));
  // The reader may have gone Back, so nothing that she had begun goes on.
  const isNewView = changed.some((name) => name in modeOf(before.settings).attributes);
  const base = changed.length ? withoutDrafts(isNewView ? paused(before) : before) : before;
  const state = settle({ ...base, attributes, otherNames, setByReader });
  const { mode } = state.settings;
  const news = ignoredIn(state).filter(
    (name) => changed.includes(name) || changed.includes('mode'),
  );
  return {
    state,
    effects: news.map((name) => ({
      type: 'warn',
      said: message('problems.ignored', { name, mode }),
    })),
  };
}

/** @param {State} state @param {FigureEvent} event @returns {Transition} */
function respond(state, event) {
  switch (event.type) {
    case 'attributes':
      return authorChanged(state, event);
    case 'connected':
      return quietly(settle({ ...state, connected: true }));
    case 'arrived': {
      const arrival = arrive(state, event.page);
      return arrival.state.saved || arrival.effects.length
        ? { ...arrival, state: settle(arrival.state) }
        : quietly(state);
    }
    case 'unsaved':
      return quietly({ ...state, isStorageRefused: true });
    case 'disconnected':
      return quietly({ ...state, connected: false, passing: AT_REST });
    case 'loaded':
      return quietly(settle({ ...state, store: { ...state.store, ...event.results } }));
    case 'failed': {
      const said = message('problems.failed', { cause: event.cause });
      return quietly({ ...state, pending: null, scene: null, problems: [{ said }] });
    }
    case 'rulesAdded':
      return quietly(settle({ ...state, store: forgetting(state.store, event.name) }));
    case 'measured':
      return quietly({ ...state, viewport: event.viewport });
    case 'scrolled':
      return currentScene(state)
        ? rewrite(state, { ...state.attributes, from: String(event.from) }, true)
        : quietly(state);
    case 'zoom':
      return zoomBy(state, event.factor);
    case 'draft':
      if (event.text === null) return quietly(withoutDrafts(state, [event.field]));
      return quietly({
        ...withoutDrafts(state, [event.field]),
        drafts: { ...state.drafts, [event.field]: event.text },
      });
    case 'change':
      return propose(state, event.changes, event.field);
    case 'mode':
      return switchMode(state, event.mode, event.changes);
    case 'act':
      return act(state, event.action);
    case 'key':
      return meaningOf(state, event.key)?.() ?? quietly(state);
    case 'pass':
      return quietly({ ...state, passing: { ...state.passing, ...event.passing } });
    case 'timer':
      return timerOf(state)?.ring() ?? quietly(state);
    case 'pause':
      return quietly(paused(state));
    case 'escape':
      return quietly({ ...withoutDrafts(state), passing: { ...state.passing, digits: '' } });
    case 'solve':
      return accept(state, {});
    case 'cancel': {
      // Even work that seemed quick now waits for Solve.
      const pending = state.pending && { ...state.pending, seconds: Number.POSITIVE_INFINITY };
      return quietly({ ...state, pending, allowedSeconds: UNASKED_SECONDS });
    }
  }
}

/** @param {State} state */
const loadKey = (state) => isWorking(state) && JSON.stringify(state.pending?.missing);

/** @param {State} state */
function timerKey(state) {
  const attributes = Object.entries(differences({}, state.valid));
  const shown = attributes.filter(([name]) => !SCROLLING.includes(name));
  return JSON.stringify([timerOf(state)?.ms, state.passing.digits, shown]);
}

/** @type {Partial<Record<FigureEvent['type'], 'author' | 'page'>>} */
const CAUSES = { attributes: 'author', arrived: 'page' };

/** @param {State} before @param {FigureEvent} event @returns {Transition} */
export function next(before, event) {
  const { state: changed, effects } = respond(before, event);
  const { state, effects: saving } = keepUp(before, changed, CAUSES[event.type] ?? 'reader');
  /** @type {Effect[]} */
  const upkeep = [];
  if (timerKey(state) !== timerKey(before) || event.type === 'timer')
    upkeep.push({ type: 'timer', ms: timerOf(state)?.ms ?? null });
  // Work under way may be asking the function that has just been replaced.
  if (loadKey(state) !== loadKey(before) || event.type === 'rulesAdded')
    upkeep.push({ type: 'load', lookup: isWorking(state) ? state.pending : null });
  return { state, effects: [...upkeep, ...saving, ...effects] };
}
