// What is said of the piles: who wins, why, and what has just been played.
import { isNim } from '../../../lib/rules.js';
import { message } from '../../../text/speaker.js';
import { digitOf, placeName, placesOf, widthInBinary } from '../../drawing/columns.js';
import { pileName } from '../line.js';
import { misereEnding } from '../sum.js';
import { MOST_DRAWN } from './heaps.js';
import { chosenPile, marksWins } from './scene.js';

/** @import { Message } from '../../../text/speaker.js' */
/** @import { Move } from '../line.js' */
/** @import { Passing, PilesScene } from './scene.js' */

/** @param {PilesScene} scene @param {Move} move */
export function factsOf({ piles, players }, { pile, take }) {
  return { ...players, pile: pileName(pile), take, n: piles[pile], left: piles[pile] - take };
}

/** @param {PilesScene} scene */
export function verdictOf(scene) {
  const { open, winning, winningMoves, players } = scene;
  if (!open.length) return message(winning ? 'verdict.stuckWins' : 'verdict.stuckLoses', players);
  return winning
    ? message('piles.wins', factsOf(scene, winningMoves[0]))
    : message('verdict.loses', players);
}

/** Highest first. @param {PilesScene} scene */
export const oddPlaces = ({ nimSum }) =>
  placesOf({ count: widthInBinary(nimSum) }).filter((place) => digitOf(nimSum, place));

/** @param {PilesScene} scene @returns {Message[][]} */
function byColumns(scene) {
  const { judge, winning, winningMoves, players, settings } = scene;
  if (!winning) return [[message('piles.even')], [message('piles.thenEven', players)]];
  const [odd, facts] = [oddPlaces(scene), factsOf(scene, winningMoves[0])];
  const [value, next] = [facts.n, facts.left].map((size) => judge.nimValue(size));
  // Outside Nim a move may also even the columns by raising a value.
  const highest = message('piles.highest', { ...facts, place: placeName(odd[0]) });
  return [
    [message('piles.odd', { count: odd.length }), ...(next < value ? [highest] : [])],
    [
      message(isNim(settings) ? 'piles.evens' : 'piles.evensByValue', { ...facts, value, next }),
      message('piles.thenOdd', players),
    ],
  ];
}

/** In paragraphs. @param {PilesScene} scene @returns {Message[][]} */
export function reasonsFor(scene) {
  const { open, winning, settings } = scene;
  if (!open.length) return [[message(winning ? 'piles.stuckWins' : 'piles.stuckLoses')]];
  const ending = misereEnding(scene);
  if (ending) return [[ending]];
  return [
    ...(isNim(settings) ? [] : [[message('piles.values')]]),
    ...byColumns(scene),
    ...(settings.misere ? [[message('piles.misereLater')]] : []),
  ];
}

/** @param {PilesScene} scene @param {Passing} passing @returns {Message[]} */
export function commentary(scene, passing) {
  const { judge, piles, turns, players, winning, settings } = scene;
  const pile = pileName(chosenPile(scene, passing));
  if (passing.digits) return [message('piles.typing', { take: passing.digits, pile })];
  const turn = turns.at(-1);
  if (!turn) {
    const hasStones = piles.some((size) => size && size <= MOST_DRAWN);
    return scene.open.length ? [message(hasStones ? 'piles.press' : 'piles.type')] : [];
  }
  const before = piles.map((size, at) => (at === turn.pile ? size + turn.take : size));
  const slipped = marksWins(settings) && winning && judge.solvePiles(before).winning;
  return [
    message('piles.played', { ...players, ...turn, pile: pileName(turn.pile) }),
    ...(slipped ? [message('piles.slip')] : []),
  ];
}
