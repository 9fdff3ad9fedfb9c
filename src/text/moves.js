// Reads the moves of a game as people type them: the name of a family, or a list.
import { checkRules, FAMILIES, MAX_LISTED_MOVES } from '../lib/rules.js';
import { InputError } from './input-error.js';
import { expand, parseRuns, withLeast } from './numbers.js';

/** A list comes back ascending, without repeats. @param {string} text */
export function parseMoves(text) {
  if (/^\s*\p{L}\P{Nd}*$/u.test(text)) {
    const family = FAMILIES.find((name) => name === text.trim().toLowerCase());
    if (!family) throw new InputError('unknownMoves', { text, names: FAMILIES });
    return family;
  }
  const typed = withLeast(1, () => parseRuns(text));
  // A move that is typed again does not count towards the limit.
  const runs = new Map(typed.map((run) => [Object.values(run).join(), run]));
  const moves = expand([...runs.values()], MAX_LISTED_MOVES);
  if (moves.includes(0)) throw new InputError('zeroMove');
  return checkRules({ moves }).moves;
}
