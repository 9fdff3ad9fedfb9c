// The shape of a function that takes a list of piles, and says whether Alice wins.
import { describeRules } from '../../../game/rules.js';
import { InputError } from '../../../text/input-error.js';
import { expand, parseRuns, withLeast } from '../../../text/numbers.js';
import { message } from '../../../text/speaker.js';
import { whoWins } from '../who-wins.js';
import { openingOf } from './cases.js';
import { ideaBehind } from './diagnosis.js';
import { sum } from './lists.js';
import { simplestFailure } from './simplest.js';
import { words } from './words.js';

/** @import { Exercise } from '../../exercises/exercise.js' */
/** @import { Shape } from '../shape.js' */
/** @import { PilesTruth } from './lists.js' */
/** @import { PilesFamily } from './mistakes.js' */

/**
 * @typedef {object} OfPiles
 * @property {number} mostPiles
 * @property {number} easyLists So many of the easiest lists are asked.
 * @property {number} listsOfEachLength So many that lose, and so many that win, are asked.
 * @property {PilesFamily[]} families The wrong solutions that `planLists` must expose.
 *
 * @typedef {Exercise & OfPiles} SeveralPiles
 */

/** Even brute force is quick with so few stones. */
const NEVER_SLOW = 8;

/** As code would write it, so that no comma is taken to group digits. @param {number[]} list */
const show = (list) => `[${list.join(', ')}]`;

/** @param {PilesTruth} truth @param {number[]} piles */
function reasonFor(truth, piles) {
  const { nimSum, winningMoves } = truth.solvePiles(piles);
  const values = piles.map((size) => truth.nimValue(size));
  const isSizes = values.every((value, at) => value === piles[at]);
  const total = message(isSizes ? 'list.sizes' : 'list.values', { values: show(values), nimSum });
  const facts = { n: show(piles), sum: total };
  if (!winningMoves.length) return message('list.loses', facts);
  const { pile, take } = winningMoves.reduce((a, b) => (b.take > a.take ? b : a));
  const left = show(piles.map((size, at) => (at === pile ? size - take : size)));
  return message('list.wins', { ...facts, take, size: piles[pile], left });
}

/** An example names the move alone, since the reason would give the method away.
 * @param {PilesTruth} truth @param {number[]} piles */
function remarkOn(truth, piles) {
  const [move] = truth.solvePiles(piles).winningMoves;
  return move
    ? message('list.exampleWins', { take: move.take, size: piles[move.pile] })
    : message('list.exampleLoses');
}

/** @type {Shape<number[], PilesTruth>} */
export const severalPiles = {
  ...whoWins,
  id: 'list',
  words,
  parameter: { name: 'piles', type: 'list' },
  otherNames: [],

  parse({ limit, mostPiles }, text) {
    const read = () => expand(parseRuns(text.replace(/^\s*piles\s*=/, ''), limit), mostPiles);
    const piles = withLeast(1, read).map(Number);
    if (piles.includes(0)) throw new InputError('outOfRange', { text: '0', low: 1, high: limit });
    return piles;
  },
  show,
  programInput: (piles) => `${piles.length}\n${piles.join(' ')}`,
  sizeOf: (piles) => Math.max(...piles),
  caseOfSize: (size) => [size],

  countCases: ({ limit, mostPiles }) => limit ** mostPiles,
  opening: openingOf,
  canBeSlow: (piles) => sum(piles) > NEVER_SLOW,
  simplify: simplestFailure,
  ideaBehind,

  statementOf: ({ functionName, limit, mostPiles, rules }) => ({
    rules: message('list.rules', describeRules(rules).facts),
    goal: message('list.goal', { functionName, limit, mostPiles }),
  }),
  remarkOn,
  reasonFor,
  factsOf: (_, piles) => ({ n: show(piles) }),
  figureOf: (piles) => ({ mode: 'piles', piles: piles.join(' ') }),
  truthOfPile: (truth, size) => ({ wins: truth.isWinning([size]), mark: truth.nimValue(size) }),
  marksNimValues: true,
  caseInKey: (piles, sizes, length) =>
    sizes.length === length && length <= piles.length ? sizes : undefined,
};
