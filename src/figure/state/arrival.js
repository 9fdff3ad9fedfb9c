// The reader's work in the browser's storage. A figure saves a change only if it was showing what is
// saved, so neither a link nor an older tab can overwrite her work.
import { queryText } from '../attributes/write.js';
import { MODES, modeOf } from '../modes/index.js';

/** @import { Attributes } from '../attributes/kinds.js' */
/** @import { Page } from '../modes/mode.js' */
/** @import { Effect, State, Transition } from './state.js' */

// One mode saves its work, whichever mode is shown.
const [{ subjectOf, workIn, arrive: arrivalAt }] = Object.keys(MODES).flatMap(
  (mode) => modeOf({ mode }).saving ?? [],
);

/** @param {Attributes} attributes */
const textOf = (attributes) => queryText(workIn(attributes));

/** Whether the figure shows other work than the reader has saved.
 * @param {Pick<State, 'saved' | 'attributes'>} state */
export const isVisiting = ({ saved, attributes }) =>
  Boolean(saved?.own && textOf(saved.own) !== textOf(attributes));

/** @param {State} before @param {Page} page @returns {Transition} A state that has yet to settle. */
export function arrive(before, page) {
  const followsOwn = Boolean(before.saved) && !page.isOpening && !isVisiting(before);
  const { changes, problem, saved, address, isWanted } = arrivalAt(page, followsOwn);
  /** @type {Effect[]} */
  const effects = address ? [{ type: 'readdress', address }] : [];
  return {
    state: {
      ...before,
      attributes: { ...before.attributes, ...changes },
      saved: saved ? { ...saved, isInAddress: page.isInAddress } : null,
      refusal: problem ?? before.refusal,
    },
    effects: isWanted ? [...effects, { type: 'scroll' }] : effects,
  };
}

/** Saves the reader's change, or asks what is saved of other work that the figure has gone on to.
 * @param {State} before @param {State} state @param {'reader' | 'author' | 'page'} cause
 * @returns {Transition} */
export function keepUp(before, state, cause) {
  const { saved, attributes, connected } = state;
  if (attributes === before.attributes) return { state, effects: [] };
  if (subjectOf(attributes) !== subjectOf(before.attributes))
    return { state: { ...state, saved: null }, effects: connected ? [{ type: 'recall' }] : [] };
  const text = textOf(attributes);
  if (!saved || cause === 'page' || text === textOf(before.attributes))
    return { state, effects: [] };
  // A script's answers are the reader's to go on from. Those that Back brings may be anyone's.
  if (cause === 'author')
    return {
      state: saved.isInAddress ? state : { ...state, saved: { ...saved, own: null } },
      effects: [],
    };
  if (isVisiting(before) && isVisiting(state)) return { state, effects: [] };
  const { key, spentAddress: address } = saved;
  return {
    state: { ...state, saved: { ...saved, own: workIn(attributes), spentAddress: undefined } },
    effects: [{ type: 'keep', key, text, address }],
  };
}
