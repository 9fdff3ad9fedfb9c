// What each event does to a match. The code's turn is a job, like that of Run.
import { canPlay } from '../state/state.js';
import { atRest, NEW_MATCH, standingOf, withTurn } from './match.js';

/** @import { State } from '../state/state.js' */
/** @import { Match, Side } from './match.js' */

/**
 * @typedef {{ type: 'newMatch', pile?: number }
 *   | { type: 'startMatch', first: Side }
 *   | { type: 'take', take: number }
 *   | { type: 'askCode' }} MatchEvent
 */

/** Gives nothing for an event that is out of turn, or if the code has changed since its check.
 * @param {State} state @param {MatchEvent} event @returns {Match | undefined} */
export function nextMatch(state, event) {
  const { match = NEW_MATCH, job: checked } = state.result;
  const { rules } = state.place.task.exercise;
  if (!checked || !canPlay(state)) return;
  /** @param {Match} played @returns {Match} */
  const askingCode = (played) => {
    const { mover, left } = standingOf(played, rules);
    if (mover !== 'code') return played;
    return { ...atRest(played), job: { action: 'run', source: checked.source, input: left } };
  };
  switch (event.type) {
    case 'newMatch':
      return { ...NEW_MATCH, pile: event.pile ?? match.pile };
    case 'startMatch':
      return askingCode({ ...NEW_MATCH, pile: match.pile, first: event.first });
    case 'take': {
      const { mover, moves } = standingOf(match, rules);
      if (mover !== 'you' || !moves.includes(event.take)) return;
      return askingCode(withTurn(match, { side: 'you', take: event.take }));
    }
    case 'askCode':
      return askingCode(match);
  }
}
