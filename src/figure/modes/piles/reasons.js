// What is said of the piles: who wins, why, and what has just been played.
import { isNim } from '../../../lib/rules.js';
import { message } from '../../../text/speaker.js';
import { digitOf, placesOf, widthInBinary } from '../../drawing/columns.js';
import { pileName } from '../line.js';
import { columnsOf, misereEnding } from '../sum.js';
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

/** How to find the first winning move, step by step. @param {PilesScene} scene @returns {Message[][]} */
function stepsFor(scene) {
  const { judge, winningMoves, settings } = scene;
  const [odd, move] = [oddPlaces(scene), factsOf(scene, winningMoves[0])];
  const [value, next] = [move.n, move.left].map((size) => judge.nimValue(size));
  const { count } = columnsOf(scene);
  const [before, after] = [value, next].map((number) => number.toString(2).padStart(count, '0'));
  const facts = { ...move, next, before, after };
  return [
    [message('piles.odd', { count: odd.length })],
    // Outside Nim a move may also even the columns by raising a value.
    [message(next < value ? 'piles.highest' : 'piles.raises', facts)],
    [
      message('piles.flip', facts),
      message(isNim(settings) ? 'piles.evens' : 'piles.evensByValue', facts),
    ],
  ];
}

/** Paragraphs, round any numbered steps.
 * @param {PilesScene} scene @returns {Record<'lead' | 'steps' | 'close', Message[][]>} */
export function reasonsFor(scene) {
  const { open, winning, players, settings } = scene;
  const stuck = message(winning ? 'piles.stuckWins' : 'piles.stuckLoses');
  const ending = open.length ? misereEnding(scene) : stuck;
  if (ending) return { lead: [[ending]], steps: [], close: [] };
  const even = [message('piles.even', players), message('piles.thenEven', players)];
  return {
    lead: isNim(settings) ? [] : [[message('piles.values')]],
    steps: winning ? stepsFor(scene) : [],
    close: [
      winning ? [message('piles.thenOdd', players)] : even,
      ...(settings.misere ? [[message('piles.misereLater')]] : []),
    ],
  };
}

/** A loss that the last move brought about is that move's success. @param {PilesScene} scene */
export function titleOf({ open, winning, turns, players }) {
  if (winning) return message(open.length ? 'piles.winTitle' : 'piles.stuckTitle', players);
  return message(turns.length ? 'piles.movedTitle' : 'piles.lossTitle', players);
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
    ...(winning ? [] : [message('piles.praise')]),
    message('piles.played', { ...players, ...turn, pile: pileName(turn.pile) }),
    ...(slipped ? [message('piles.slip')] : []),
  ];
}
