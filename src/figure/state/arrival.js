// The reader's work that a page brings with it, in its address or from an earlier visit.
import { MODES, modeOf } from '../modes/index.js';
import { settle } from './settle.js';

/** @import { Attributes } from '../attributes/kinds.js' */
/** @import { Page } from '../modes/mode.js' */
/** @import { Effect, State, Transition } from './state.js' */

const allModes = () => Object.keys(MODES).map((mode) => modeOf({ mode }));

/** Any mode may have work, whichever is shown. @param {State} before @param {Page} page
 * @returns {Transition} */
export function arrive(before, page) {
  const [found] = allModes().flatMap((mode) => mode.arrive?.(page) ?? []);
  if (!found) return { state: before, effects: [] };
  const { changes, problem = null, spentAddress, isWanted } = found;
  const attributes = { ...before.attributes, ...changes };
  return {
    state: settle({ ...before, attributes, spentAddress, refusal: problem }),
    effects: isWanted ? [{ type: 'scroll' }] : [],
  };
}

/** What to keep of a change that the reader made. Going on to other work erases none, and takes up
 * what was kept of that. @param {State} before @param {Attributes} after @returns {Effect[]} */
export const keeping = ({ attributes, spentAddress: address }, after) =>
  allModes().flatMap(
    /** @returns {Effect | []} */
    ({ kept }) => {
      const [old, now] = [kept?.(attributes), kept?.(after)];
      if (!now) return [];
      if (old?.key !== now.key) return now.text ? [] : { type: 'recall' };
      return old.text === now.text ? [] : { type: 'keep', ...now, address };
    },
  );
