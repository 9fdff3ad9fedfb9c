// The shape of a function that takes one pile, n, and says whether Alice wins.
import { explain } from '../../../game/explain.js';
import { describeRules } from '../../../game/rules.js';
import { findingOutcomes } from '../../../lib/outcomes.js';
import { runAtOnce } from '../../../lib/slices.js';
import { InputError } from '../../../text/input-error.js';
import { minus, parseNumber, withLeast } from '../../../text/numbers.js';
import { message } from '../../../text/speaker.js';
import { whoWins } from '../who-wins.js';
import { openingOf } from './cases.js';
import { ideaBehind } from './diagnosis.js';
import { smallestFailure } from './smallest.js';
import { words } from './words.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */
/** @import { Rules } from '../../../lib/rules.js' */
/** @import { Table } from '../../../lib/table.js' */
/** @import { Exercise } from '../../exercises/exercise.js' */
/** @import { Shape } from '../shape.js' */
/** @import { Family, Mistake } from './mistakes.js' */

/**
 * @typedef {object} OfOnePile
 * @property {number} inTurn Every n up to this is asked of a function.
 * @property {Family[]} [families] The wrong solutions that `planCases` must expose.
 * @property {(members: Mistake[], table: Table) => Mistake[]} [mistakesFrom] More of them, which are
 *   built on the members of those families.
 *
 * @typedef {Exercise & OfOnePile} OnePile
 */

const MOVES_SPELLED_OUT = 5;
/** Even brute force is quick with so few stones. */
const NEVER_SLOW = 15;
/** How many cells a grid has. Only a number `below` this fits a small cell. */
const GRID = { small: 50, large: 20, below: 500 };

/** @param {{ rules: Rules, limit: number }} exercise @returns {Outcomes} */
export const tableOf = ({ rules, limit }) => runAtOnce(findingOutcomes('solve', rules, limit));

/** @param {import('../../../game/explain.js').Solved<any>} truth @param {number | bigint} n */
export function reasonFor(truth, n) {
  const { reasonKind, facts, moves } = explain(truth, n);
  if (reasonKind !== 'loses') return message(`pile.${reasonKind}`, facts);
  if (moves.length > MOVES_SPELLED_OUT)
    return message('pile.losesMany', { n, count: moves.length });
  const piles = moves.map((move) => message('pile.size', { n: minus(n, move) }));
  return message('pile.loses', { n, moves, piles });
}

/** @param {import('../../../game/explain.js').Solved<any>} truth @param {number | bigint} n */
export function factsOf(truth, n) {
  const take = truth.legalMoves(n).at(-1) ?? 0;
  return { n, take, left: minus(n, take) };
}

/** The neighbours of a small n, or else the cases that led up to it.
 * @param {number | undefined} n @param {number[]} asked */
function gridAround(n = 0, asked) {
  if (n < GRID.below)
    return Array.from({ length: GRID.small }, (_, at) => n - (n % GRID.small) + at);
  return [...asked.filter((other) => other < n), n].sort((a, b) => a - b).slice(-GRID.large);
}

/** @type {Shape<number, Outcomes>} */
export const onePile = {
  ...whoWins,
  id: 'pile',
  words,
  parameter: { name: 'n', type: 'number' },
  // Step through gives its listings this name under any rules.
  otherNames: ['winnerSquareGame'],

  parse({ limit }, text) {
    const n = withLeast(1, () => parseNumber(text, limit));
    if (!n) throw new InputError('outOfRange', { text: '0', low: 1, high: limit });
    return n;
  },
  show: (n) => n,
  programInput: (n) => `${n}`,
  sizeOf: (n) => n,
  caseOfSize: (n) => n,

  countCases: ({ limit }) => limit,
  opening: openingOf,
  canBeSlow: (n, hasSlowed) => n > NEVER_SLOW && hasSlowed,
  simplify: smallestFailure,
  isSmallest: ({ passed }, n) =>
    n > 1 ? passed.filter(({ input }) => Number(input) < n).length === n - 1 : undefined,
  ideaBehind,

  statementOf: ({ functionName, limit, rules }) => ({
    rules: describeRules(rules),
    goal: message('pile.goal', { functionName, limit }),
  }),
  remarkOn: reasonFor,
  reasonFor,
  factsOf,
  figureOf: (n) => ({ mode: 'tree', n: `${n}` }),
  gridAround,
  truthOfPile: (truth, n) => ({ wins: truth.isWinning(n), mark: n }),
  marksNimValues: false,
  caseInKey: (_, sizes) => (sizes.length === 1 ? sizes[0] : undefined),
};
