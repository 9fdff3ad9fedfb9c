// Piles: who wins several piles and why, with moves to try.
import { canSolvePiles, largestOfPiles } from '../../../lib/piles.js';
import { InputError } from '../../../text/input-error.js';
import { parseNumber } from '../../../text/numbers.js';
import { message } from '../../../text/speaker.js';
import { largestPile, tooLarge } from '../../attributes/problems.js';
import { writeEntries } from '../../attributes/write.js';
import { questionOf, whyIllegal, writeMoves } from '../line.js';
import { judgeUpTo } from '../sum.js';
import { picture, printed } from './picture.js';
import { verdictOf } from './reasons.js';
import { attributes, chosenPile, sceneOf, startOf } from './scene.js';
import * as words from './words.js';

/** @import { LineSettings as Settings, Move } from '../line.js' */
/** @import { Actions, Mode, Reaction } from '../mode.js' */
/** @import { Choice, Passing, PilesScene } from './scene.js' */

/** @param {Settings} settings */
const largestIn = (settings) => Math.max(...startOf(settings));

/** The changes that make these the moves played. The example's piles become the reader's own.
 * @param {PilesScene} scene @param {Move[]} moves */
const lineOf = ({ settings, start }, moves) => ({
  ...(!settings.piles && { piles: writeEntries(start) }),
  played: writeMoves(moves, start.length > 1),
});

/** The whole game, for Play to go on with. @param {PilesScene} scene */
export const intoPlay = (scene) => ({
  ...lineOf(scene, scene.turns),
  ...questionOf(scene.settings),
  piles: writeEntries(scene.start),
});

/** @param {PilesScene} scene @param {Move} move @returns {Reaction<Choice>} */
function tryMove(scene, move) {
  const size = scene.piles[move.pile];
  if (!scene.open.length) return { refusal: message('play.over') };
  if (!scene.judge.allows(size, move.take))
    return { refusal: whyIllegal(size, move.take, scene.settings) };
  return {
    changes: lineOf(scene, [...scene.turns, move]),
    passing: { row: move.pile, entry: '' },
  };
}

/** @param {PilesScene} scene @param {number} take @param {{ passing: Passing }} state */
const take = (scene, take, { passing }) =>
  tryMove(scene, { pile: chosenPile(scene, passing), take });

/** @param {Settings} settings */
function conflictIn(settings) {
  const limit = largestOfPiles(settings, largestPile(settings));
  if (canSolvePiles(settings)) return tooLarge('piles', largestIn(settings), settings, limit);
  return {
    name: 'misere',
    said: message('piles.misere'),
    remedies: [
      { label: message('play.dropMisere'), changes: { misere: null } },
      { label: message('piles.useNim'), changes: { moves: 'any' } },
    ],
  };
}

/** @satisfies {Actions<PilesScene, Choice>} */
const actions = {
  move: tryMove,
  take,
  /** Takes what stands in the field. */
  enter(scene, /** @type {void} */ _, state) {
    try {
      return take(scene, parseNumber(state.passing.entry), state);
    } catch (error) {
      if (error instanceof InputError) return { refusal: error.said };
      throw error;
    }
  },
  choose: (_, /** @type {number} */ row) => ({ passing: { row } }),
  shift(scene, /** @type {number} */ by, { passing }) {
    const { open } = scene;
    const row = open.at((open.indexOf(chosenPile(scene, passing)) + by) % open.length) ?? 0;
    return { passing: { row } };
  },
  /** Keeps only so many of the moves; a negative count drops that many. */
  rewind: (scene, /** @type {number} */ count) =>
    scene.turns.length ? { changes: lineOf(scene, scene.turns.slice(0, count)) } : {},
  workOut: ({ piles }, /** @type {number} */ pile) => ({
    changes: { mode: 'explore', n: String(piles[pile]), color: 'nim-value' },
  }),
};

/** @satisfies {Mode<PilesScene, typeof actions, Choice>} */
export const piles = {
  attributes,
  words,
  passing: { row: 0, entry: '' },
  asksFor: 'piles',
  keepsGame: true,
  conflictIn,
  plan: (settings) => ({ judge: judgeUpTo(settings, largestIn(settings)) }),
  scene: sceneOf,
  headline: verdictOf,
  caption: (scene) => message('piles.caption', { piles: scene.piles, verdict: verdictOf(scene) }),
  picture,
  printed,
  // Nim's moves are too many to list, so digits wait whenever one more would still fit the pile.
  typable(scene, passing) {
    const longer = 10 * Number(passing.digits);
    return longer <= scene.piles[chosenPile(scene, passing)] ? [longer] : [];
  },
  actions,
  keys: () => ({ ArrowUp: ['shift', -1], ArrowDown: ['shift', 1], u: ['rewind', -1] }),
};
