// Chooses the lists of piles that a solution must answer, and those on which spare time is spent.
import { range } from '../cases.js';
import { powersOf } from '../edges.js';
import { distinct, easiestFirst, positionsFrom } from './lists.js';

/** @import { Asking } from '../cases.js' */
/** @import { SeveralPiles } from '../exercises.js' */
/** @import { Lists } from './lists.js' */
/** @import { PilesMistake } from './mistakes.js' */

/** So many of the easiest lists are quick even by brute force. */
const NEVER_SLOW = 60;
const SPARE_OF_EACH_LENGTH = 150;
/** Large values are rare, so a list of small piles is drawn now and then. */
const SMALL_PILES = 40;

/** Lists of each length, by turns one that loses and one that wins by a single column.
 * @param {Lists} lists @param {number} rounds @param {(piles: number[]) => boolean} [accepts] */
function ofEachLength(lists, rounds, accepts) {
  const bits = [1, ...powersOf(2, lists.largestValue)];
  return range(0, rounds - 1).flatMap((round) =>
    range(1, lists.mostPiles).flatMap((length) => {
      const largest = round % 4 === 3 ? Math.min(SMALL_PILES, lists.limit) : lists.limit;
      const targets = [0, bits[(round + length) % bits.length]];
      return targets.flatMap((target) => lists.drawn(length, target, { largest, accepts }));
    }),
  );
}

/** Lists that lose, and between them hold all these piles. One wrong value makes such a list win.
 * @param {Lists} lists @param {number[]} sizes @param {(piles: number[]) => boolean} [accepts] */
function holding(lists, sizes, accepts) {
  const each = lists.mostPiles - 3;
  return range(0, Math.ceil(sizes.length / each) - 1).flatMap((at) => {
    const given = sizes.slice(at * each, (at + 1) * each);
    return lists.drawn(lists.mostPiles, 0, { given, accepts });
  });
}

/** Equal piles, alone and beside one other. @param {Lists} lists */
const repeats = ({ mostPiles, limit }) =>
  range(2, mostPiles).flatMap((length) =>
    [1, limit].flatMap((size) => [
      Array(length).fill(size),
      [...Array(length - 1).fill(size), Math.min(3, limit)],
    ]),
  );

/** The piles at which a table or a loop is likeliest to end too soon. @param {Lists} lists */
function edgesOf({ limit, values, largestValue }) {
  const root = Math.floor(Math.sqrt(limit));
  const marks = [limit, root ** 2, (root - 1) ** 2, ...powersOf(2, limit).slice(-3)];
  const sizes = [values.indexOf(largestValue), ...marks.flatMap((n) => [n, n - 1, n + 1])];
  return [...new Set(sizes)].filter((size) => size > 0 && size <= limit);
}

/** A few of the candidates that expose the mistakes which `asked` does not.
 * @param {Lists} lists @param {PilesMistake[]} mistakes @param {number[][]} asked
 * @param {number[][]} candidates */
function exposing(lists, mistakes, asked, candidates) {
  /** @param {number[]} piles */
  const exposedBy = (piles) => {
    const wins = lists.truth.isWinning(piles);
    return (/** @type {PilesMistake} */ { answer }) => answer(piles) !== wins;
  };
  const tests = asked.map(exposedBy);
  const left = new Set(mistakes.filter((mistake) => !tests.some((exposes) => exposes(mistake))));
  const own = [...left].flatMap(({ firstWrong }) =>
    firstWrong ? lists.losingWith(firstWrong) : [],
  );
  const offers = [...own, ...candidates].map((piles) => ({
    piles,
    exposed: [...left].filter(exposedBy(piles)),
  }));
  const chosen = [];
  for (;;) {
    for (const offer of offers) offer.exposed = offer.exposed.filter((one) => left.has(one));
    const best = offers.reduce((a, b) => (b.exposed.length > a.exposed.length ? b : a));
    if (!best.exposed.length) return chosen;
    chosen.push(best.piles);
    for (const mistake of best.exposed) left.delete(mistake);
  }
}

/** The first lists to ask. @param {SeveralPiles} exercise @param {Lists} lists @param {Asking} asking */
export function openingLists({ easyLists }, lists, { small }) {
  const easy = lists.easy().slice(0, Math.min(easyLists, small));
  // A search with no cache fails this at once, and would take minutes to slow down by degrees.
  const hopeless = Array(4).fill(Math.min(7, lists.limit));
  return [...easy.slice(0, NEVER_SLOW), hopeless, ...easy.slice(NEVER_SLOW)];
}

/**
 * @typedef {object} PilesPlan
 * @property {number[][]} required The same on every machine.
 * @property {number[][]} spare
 * @property {number[][]} heavy They lead to so many positions that a right search may not finish.
 * @property {PilesMistake[]} mistakes
 */

/** @param {SeveralPiles} exercise @param {Lists} lists @param {number[][]} opening
 * @returns {PilesPlan} */
export function planLists({ families, listsOfEachLength, mostPositions }, lists, opening) {
  /** @param {number[]} piles */
  const isLight = (piles) => positionsFrom(piles) <= mostPositions;
  const { limit, mostPiles } = lists;
  const mistakes = families.flatMap((family) => family(lists));
  const always = [
    ...ofEachLength(lists, listsOfEachLength, isLight),
    ...holding(lists, edgesOf(lists), isLight),
    ...[[limit], ...lists.losingWith(limit), Array(mostPiles).fill(limit)].filter(isLight),
  ];
  const drawn = ofEachLength(lists, SPARE_OF_EACH_LENGTH);
  const everyPile = holding(lists, range(1, limit).reverse());
  const rest = distinct([...repeats(lists), ...takingTurns([drawn, everyPile, lists.easy()])]);
  const spare = rest.filter(isLight);
  const chosen = exposing(lists, mistakes, [...opening, ...always], spare.slice(0, 600));
  return {
    // A table that is kept between cases must serve small piles again once it has grown.
    required: [...easiestFirst([...always, ...chosen]), ...opening.slice(0, 3)],
    spare,
    heavy: rest
      .filter((piles) => !isLight(piles))
      .sort((a, b) => positionsFrom(a) - positionsFrom(b)),
    mistakes,
  };
}

/** @param {number[][][]} kinds */
const takingTurns = (kinds) =>
  range(0, Math.max(...kinds.map(({ length }) => length))).flatMap((at) =>
    kinds.flatMap((kind) => kind.slice(at, at + 1)),
  );
