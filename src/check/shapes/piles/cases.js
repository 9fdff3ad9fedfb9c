// Chooses the lists of piles that are asked. They are the same on every machine.
import { powersOf, range } from '../../numbers.js';
import { distinct, easiestFirst, Lists, positionsFrom } from './lists.js';

/** @import { Plan } from '../../exercises/exercise.js' */
/** @import { Mode } from '../../languages/language.js' */
/** @import { SeveralPiles } from './index.js' */
/** @import { PilesTruth } from './lists.js' */
/** @import { PilesMistake } from './mistakes.js' */

const SMALL_LISTS = 12;
/** So many of the easiest lists are quick even by brute force. */
const NEVER_SLOW = 60;
/** Starting a program costs far more than calling a function. */
const EASY_LISTS_OF_PROGRAM = 100;
const EXTRA_OF_EACH_LENGTH = { usual: 150, thorough: 750 };
const CANDIDATES = 600;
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

/** @param {SeveralPiles} exercise @param {PilesTruth} truth @param {Mode} mode
 * @returns {[number[][], number[][]]} */
export function openingOf(exercise, truth, mode) {
  const count = Math.min(exercise.easyLists, mode === 'program' ? EASY_LISTS_OF_PROGRAM : Infinity);
  const easy = new Lists({ exercise, truth }).easy().slice(0, count);
  // A search with no cache fails this at once, and would take minutes to slow down by degrees.
  const hopeless = Array(4).fill(Math.min(7, exercise.limit));
  const medium = [...easy.slice(SMALL_LISTS, NEVER_SLOW), hopeless, ...easy.slice(NEVER_SLOW)];
  return [easy.slice(0, SMALL_LISTS), medium];
}

/** @param {SeveralPiles} exercise @param {PilesTruth} truth @param {Mode} mode
 * @returns {Plan<number[], PilesMistake>} */
export function planLists(exercise, truth, mode) {
  const { limit, mostPiles, families, listsOfEachLength, mayBeSlowAt } = exercise;
  const lists = new Lists({ exercise, truth });
  /** @param {number[]} piles */
  const isLight = (piles) => !mayBeSlowAt?.(piles);
  const mistakes = families.flatMap((family) => family(lists));
  const always = [
    ...ofEachLength(lists, listsOfEachLength, isLight),
    ...holding(lists, edgesOf(lists), isLight),
    ...[[limit], ...lists.losingWith(limit), Array(mostPiles).fill(limit)].filter(isLight),
  ];
  const drawn = ofEachLength(lists, EXTRA_OF_EACH_LENGTH.usual);
  const everyPile = holding(lists, range(1, limit).reverse());
  const others = distinct([...repeats(lists), ...takingTurns([drawn, everyPile, lists.easy()])]);
  const asked = [...openingOf(exercise, truth, mode).flat(), ...always];
  const chosen = exposing(lists, mistakes, asked, others.filter(isLight).slice(0, CANDIDATES));
  return {
    large: easiestFirst([...always, ...chosen]),
    extra(isThorough) {
      const more = isThorough ? ofEachLength(lists, EXTRA_OF_EACH_LENGTH.thorough) : [];
      return distinct([...others, ...more]).sort((a, b) => positionsFrom(a) - positionsFrom(b));
    },
    mistakes,
  };
}

/** @param {number[][][]} kinds */
const takingTurns = (kinds) =>
  range(0, Math.max(...kinds.map(({ length }) => length))).flatMap((at) =>
    kinds.flatMap((kind) => kind.slice(at, at + 1)),
  );
