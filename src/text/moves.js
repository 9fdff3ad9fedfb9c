// Reads the moves of a game as people type them: a name, or a list.
import { RULES_NAME } from '../lib/add-rules.js';
import { checkRules, MAX_LISTED_MOVES, ruleNames } from '../lib/rules.js';
import { InputError } from './input-error.js';
import { expand, parseRuns, withLeast } from './numbers.js';

/** A list comes back ascending, without repeats. @param {string} text */
export function parseMoves(text) {
  if (/^\s*\p{L}\P{Nd}*$/u.test(text) || RULES_NAME.test(text.trim())) {
    const [name, names] = [text.trim().toLowerCase(), ruleNames()];
    if (!names.includes(name)) throw new InputError('unknownMoves', { text, names });
    return name;
  }
  const typed = withLeast(1, () => parseRuns(text));
  // A move that is typed again does not count towards the limit.
  const runs = new Map(typed.map((run) => [Object.values(run).join(), run]));
  const moves = expand([...runs.values()], MAX_LISTED_MOVES);
  if (moves.includes(0)) throw new InputError('zeroMove');
  return checkRules({ moves }).moves;
}
