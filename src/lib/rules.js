// What a set of rules means: its moves, its name, and how large a table it allows.
import { ownRules } from './own-rules.js';
import {
  checkBoolean,
  checkName,
  checkPosition,
  entriesOf,
  isIterable,
  wrongType,
} from './validate.js';
import { KINDS } from './wasm-binary.js';

/**
 * @typedef {'squares' | 'cubes' | 'triangular' | 'primes' | 'fibonacci' | 'powers-of-two' | 'any'
 *   | 'half' | 'divisors'} Family
 * @typedef {(pile: number) => Iterable<number>} MoveFunction How many stones may be taken from a
 *   pile: whole numbers from 1 to the pile, in any order.
 *
 * @typedef {object} RuleOptions
 * @property {Family | (string & {}) | Iterable<number> | MoveFunction} [moves] How many stones a
 *   player may take: a family (by default `'squares'`), a name from `addRules`, positive integers
 *   in any order, or a function of the pile.
 * @property {boolean} [misere] Whether the player who cannot move wins.
 *
 * @typedef {{ moves: string | number[], misere: boolean }} Rules Checked; a list ascends. Text can
 *   hold these, as an attribute or a flag does.
 * @typedef {{ moves: Rules['moves'] | MoveFunction, misere: boolean }} AnyRules
 * @typedef {'solve' | 'analyze' | 'trace'} Task
 */

// The C lists the families, and then these two kinds of rules.
const [LISTED, BY_FUNCTION] = [KINDS.length - 2, KINDS.length - 1];
export const FAMILIES = /** @type {readonly Family[]} */ (
  KINDS.slice(0, LISTED).map(({ name }) => name)
);
export const RULE_OPTIONS = ['moves', 'misere'];
export const MAX_LISTED_MOVES = 10_000;

/** @param {Iterable<unknown>} list */
function checkMoveList(list) {
  /** @type {Set<number>} */
  const moves = new Set();
  for (const move of entriesOf('moves', list)) {
    if (typeof move !== 'number') throw wrongType('A move', 'a number', move);
    if (!Number.isSafeInteger(move) || move < 1)
      throw new RangeError(`A move must be a whole number from 1 to 2^53 - 1, not ${move}`);
    if (moves.add(move).size > MAX_LISTED_MOVES)
      throw new RangeError(`The list of moves is too long: the limit is ${MAX_LISTED_MOVES} moves`);
  }
  if (!moves.size) throw new RangeError('The list of moves is empty: it needs at least one move');
  return [...moves].sort((a, b) => a - b);
}

/** The families, and then the rules that have been added. */
export const ruleNames = () => [...FAMILIES, ...ownRules().keys()];

/** @template [Moves=undefined] @param {{ moves?: Moves, misere?: unknown }} options
 * @returns {{ moves: Rules['moves'] | Extract<Moves, MoveFunction>, misere: boolean }} */
export function checkRules({ moves, misere: given = false }) {
  const misere = checkBoolean('misere', given);
  if (moves === undefined) return { moves: FAMILIES[0], misere };
  if (typeof moves === 'string') return { moves: checkName('moves', moves, ruleNames()), misere };
  if (typeof moves === 'function')
    return { moves: /** @type {Extract<Moves, MoveFunction>} */ (moves), misere };
  if (isIterable(moves)) return { moves: checkMoveList(moves), misere };
  throw wrongType(
    'moves',
    `a list of numbers, a function or one of ${ruleNames().join(', ')}`,
    moves,
  );
}

/** The caller's function, whether it was given itself or by name. @param {AnyRules} rules */
export function functionOf({ moves }) {
  if (typeof moves === 'string') return ownRules().get(moves)?.moves;
  return typeof moves === 'function' ? moves : undefined;
}

/** Their place in the C's table of kinds. @param {AnyRules} rules */
export function kindIndexOf(rules) {
  if (Array.isArray(rules.moves)) return LISTED;
  return functionOf(rules) ? BY_FUNCTION : FAMILIES.indexOf(/** @type {Family} */ (rules.moves));
}

/** Finitely many moves, whose outcomes must repeat. @param {AnyRules} rules */
export const isListed = ({ moves }) => Array.isArray(moves);

/** Whether a move that fits in a pile may still be illegal there, or the pile sets the moves.
 * @param {AnyRules} rules */
export const dependsOnPile = (rules) => KINDS[kindIndexOf(rules)].dependsOnPile;

/** @param {AnyRules} rules */
export const isNim = ({ moves }) => moves === 'any';

/** Only a list has one. The others give Infinity. @param {AnyRules} rules */
export const largestMove = ({ moves }) =>
  Array.isArray(moves) ? moves[moves.length - 1] : Infinity;

/** As an error names them. @param {AnyRules} rules */
export const nameOf = (rules) =>
  typeof rules.moves === 'string' ? rules.moves : KINDS[kindIndexOf(rules)].name;

/** @param {Task} task @param {AnyRules} rules */
export const limitOf = (task, rules) => KINDS[kindIndexOf(rules)][task];

/** @param {unknown} n @param {Task} task @param {AnyRules} rules */
export const checkSize = (n, task, rules) =>
  checkPosition(
    'n',
    n,
    limitOf(task, rules),
    `${task === 'trace' ? 'trace and countProbes' : task} with ${nameOf(rules)}`,
  );
