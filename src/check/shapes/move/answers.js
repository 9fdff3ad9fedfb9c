// What counts as a move, and which moves are right.
import { largestWinningMove } from '../../../game/explain.js';
import { dependsOnPile } from '../../../lib/rules.js';
import { message } from '../../../text/speaker.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */
/** @import { Reply } from '../../asking/inbox.js' */
/** @import { Exercise } from '../../exercises/exercise.js' */

/** The kinds of reply from code that came to its end and gave something. */
const GIVEN = ['true', 'false', 'number', 'none', 'value'];
/** Many languages square a number as a float. */
const WHOLE = /^-?\d+(\.0+)?$/;
/** A program's number may follow a prompt, or end a sentence such as "Take 4 stones." */
const LAST_NUMBER = /(?:^|[\s:=>?])(-?\d+(?:\.\d+)?)(?: stones?)?[.!]?$/i;

/** What is said of each thing that is often given in place of a move. @type {[string, RegExp][]} */
const NOT_MOVES = [
  ['move.boolean', /^(true|false)$/i],
  ['move.nothing', /^(None|undefined|null)$/],
  ['move.fraction', /^-?\d*\.\d+$/],
  ['move.text', /^["']/],
];

/** @param {Reply} reply @returns {{ reply: Reply, answer?: number }} */
function read(reply) {
  if (!GIVEN.includes(reply.kind)) return { reply };
  const { lastLine } = reply;
  const text = lastLine?.match(LAST_NUMBER)?.[1] ?? lastLine ?? (reply.text || reply.kind);
  if (WHOLE.test(text) && Number.isSafeInteger(Number(text)))
    return { reply: { ...reply, kind: 'number', text }, answer: Number(text) || 0 };
  const [key = 'move.other'] = NOT_MOVES.find(([, pattern]) => pattern.test(text)) ?? [];
  return { reply: { ...reply, kind: 'value', text, advice: message(key) } };
}

/** @param {Outcomes} truth @param {number} n */
export const bestMove = (truth, n) => largestWinningMove(truth, n) ?? 0;

/** Listing thousands of moves for each of 100,000 piles would take minutes.
 * @type {WeakMap<Outcomes, Set<number>>} */
const allMoves = new WeakMap();

/** @param {Exercise} exercise @param {Outcomes} truth @param {number} n @param {number} take */
function isLegal({ rules, limit }, truth, n, take) {
  if (dependsOnPile(rules)) return truth.legalMoves(n).includes(take);
  if (!allMoves.has(truth)) allMoves.set(truth, new Set(truth.legalMoves(limit)));
  return take <= n && Boolean(allMoves.get(truth)?.has(take));
}

/** @type {import('../shape.js').Answers} */
export const anyWinningMove = {
  returns: 'number',
  read,
  expectedAt: bestMove,
  isRight: ({ exercise, truth }, n, take) =>
    take ? isLegal(exercise, truth, n, take) && !truth.isWinning(n - take) : !bestMove(truth, n),
};
