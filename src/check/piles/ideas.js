// The wrong ideas that learners have about several piles, each as the answers it gives.
import { pilesOf } from '../truth.js';
import { sum, xor } from './lists.js';

/** @import { Lists } from './lists.js' */

/**
 * @typedef {[name: string, answer: (piles: number[]) => boolean]} PilesIdea A name may have several
 *   forms. Where ideas agree, the earlier is the likelier.
 * @typedef {(lists: Lists) => PilesIdea[]} PilesIdeas
 */

/** @param {string} name @param {(piles: number[]) => number} countOf @returns {PilesIdea[]} */
const byParity = (name, countOf) =>
  [0, 1].map((odd) => [name, (piles) => countOf(piles) % 2 === odd]);

/** @type {PilesIdeas} */
function anyGameIdeas(lists) {
  /** @param {number[]} piles */
  const total = (piles) => xor(lists.valuesOf(piles));
  /** @param {number} from @param {number} [to] @returns {PilesIdea} */
  const only = (from, to) => ['some-piles', (piles) => total(piles.slice(from, to)) !== 0];
  return [
    ['inverted', (piles) => total(piles) === 0],
    ['always-false', () => false],
    ['any-pile', (piles) => lists.valuesOf(piles).some(Boolean)],
    ...byParity('sum-parity', sum),
    ...byParity('pile-count', (piles) => piles.length),
    ['last-column', (piles) => total(piles) % 2 === 1],
    ['last-column', (piles) => total(piles) === 1],
    ...[only(0, 1), only(0, 2), only(0, 3), only(0, -1), only(1), only(-1), only(-2)],
    ['no-repeats', (piles) => total([...new Set(piles)]) !== 0],
    ['pairs', (piles) => piles.some((size) => piles.filter((p) => p === size).length % 2)],
    ['and', (piles) => lists.valuesOf(piles).reduce((a, b) => a & b) !== 0],
    [
      'precedence',
      (piles) => (total(piles.slice(0, -1)) ^ Math.sign(total(piles.slice(-1)))) !== 0,
    ],
  ];
}

/** @type {PilesIdeas} */
export function nimIdeas(lists) {
  const misere = pilesOf({ ...lists.rules, misere: true }, lists.limit);
  return [...anyGameIdeas(lists), ['misere', misere.isWinning]];
}

/** @type {PilesIdeas} */
export function squarePilesIdeas(lists) {
  const heap = pilesOf(lists.rules, lists.limit * lists.mostPiles);
  /** @param {number[]} piles */
  const flags = (piles) => lists.valuesOf(piles).map(Math.sign);
  return [
    ...anyGameIdeas(lists),
    ['xor-of-sizes', (piles) => xor(piles) !== 0],
    ['xor-of-wins', (piles) => xor(flags(piles)) !== 0],
    ['every-pile', (piles) => flags(piles).every(Boolean)],
    ['one-heap', (piles) => heap.isWinning([sum(piles)])],
  ];
}
