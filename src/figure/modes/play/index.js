// Play: against the solver or another person, on one pile or several.
import { canSolvePiles } from '../../../lib/piles.js';
import { limitOf } from '../../../lib/rules.js';
import { message } from '../../../text/speaker.js';
import { tooLarge } from '../../attributes/problems.js';
import { outcomesUpTo, tableUpTo } from '../../work/needs.js';
import { whyIllegal, writeMoves } from '../line.js';
import { judgeUpTo } from '../sum.js';
import { headline } from './commentary.js';
import { after, isOver, isWinning } from './game.js';
import { picture, printed } from './picture.js';
import { attributes, chosenPile, isReader, sceneOf, startOf } from './scene.js';
import * as words from './words.js';

/** @import { Conflict } from '../../attributes/problems.js' */
/** @import { Emit } from '../../events.js' */
/** @import { Move } from '../line.js' */
/** @import { Actions, Mode, Reaction } from '../mode.js' */
/** @import { Choice, Passing, PlayScene, Settings } from './scene.js' */

// Long enough to see one's own move land, and the solver's hand on its stones.
const SOLVER_MS = 1100;
// One pile is analysed only for the lengths in its hints.
const WORTH_ANALYSING_SECONDS = 0.5;
/** In events, whatever the players are called on screen. */
const EVENT_NAMES = ['Alice', 'Bob'];

/** @param {Settings} settings @returns {Conflict | undefined} */
function conflictIn(settings) {
  const start = startOf(settings);
  const size = Math.max(...start);
  if (start.length === 1) return tooLarge('piles', size, settings);
  const onePile = { label: message('play.dropPiles'), changes: { piles: null } };
  const normal = { label: message('play.dropMisere'), changes: { misere: null } };
  if (!canSolvePiles(settings))
    return { name: 'misere', said: message('play.miserePiles'), remedies: [normal, onePile] };
  const limit = limitOf('analyze', settings);
  if (size > limit)
    return {
      name: 'piles',
      said: message('play.pileTooLarge', { size, limit }),
      remedies: [onePile],
    };
}

/** @param {Settings} settings */
function plan(settings) {
  const start = startOf(settings);
  const analysis = tableUpTo('analyze', settings, Math.max(...start));
  const cheap =
    analysis.size <= limitOf('analyze', settings) && analysis.seconds < WORTH_ANALYSING_SECONDS;
  return {
    table: outcomesUpTo(settings, analysis.size),
    analysis: cheap && start.length === 1 && analysis,
    judge: start.length > 1 && judgeUpTo(settings, analysis.size),
  };
}

/** @param {PlayScene} scene @param {Move} move @returns {Reaction} */
function makeMove(scene, move) {
  const { mover, other } = scene.players;
  const piles = after(scene.piles, move);
  /** @type {Emit[]} */
  const emits = [
    { type: 'emit', name: 'move', detail: { player: EVENT_NAMES[mover.player], ...move, piles } },
  ];
  if (isOver(scene, piles)) {
    const winner = EVENT_NAMES[(isWinning(scene, piles) ? other : mover).player];
    emits.push({ type: 'emit', name: 'end', detail: { winner } });
  }
  return { changes: { played: writeMoves([...scene.turns, move], scene.several) }, emits };
}

/** @param {PlayScene} scene @param {Move} move @returns {Reaction} */
function tryMove(scene, { pile, take }) {
  if (scene.over || scene.reply)
    return { refusal: message(scene.over ? 'play.over' : 'play.wait') };
  return scene.movesIn[pile].includes(take)
    ? makeMove(scene, { pile, take })
    : { refusal: whyIllegal(scene.piles[pile], take, scene.settings) };
}

/** @param {PlayScene} scene @param {number} take @param {{ passing: Passing }} state */
const take = (scene, take, { passing }) =>
  tryMove(scene, { pile: chosenPile(scene, passing), take });

/** @satisfies {Actions<PlayScene, Choice>} */
const actions = {
  take,
  move: (scene, /** @type {Move} */ move) => ({
    ...tryMove(scene, move),
    passing: { pile: move.pile },
  }),
  pick: (scene, /** @type {number} */ position, state) =>
    position < scene.piles[0] ? take(scene, scene.piles[0] - position, state) : {},
  choose: (_scene, /** @type {number} */ pile) => ({ passing: { pile, page: null } }),
  shift(scene, /** @type {number} */ by, { passing }) {
    const open = [...scene.piles.keys()].filter((pile) => scene.movesIn[pile].length);
    const pile = open.at((open.indexOf(chosenPile(scene, passing)) + by) % open.length) ?? 0;
    return { passing: { pile, page: null } };
  },
  /** Takes back the reader's last move, and the solver's reply with it. */
  undo({ settings, turns, several }) {
    const last = turns.findLastIndex((_, turn) => isReader(settings, turn % 2));
    return last < 0 ? {} : { changes: { played: writeMoves(turns.slice(0, last), several) } };
  },
  restart: () => ({ changes: { played: null } }),
};

/** @type {Record<string, ['shift', number]>} */
const PILE_KEYS = { ArrowLeft: ['shift', -1], ArrowRight: ['shift', 1] };

/** @satisfies {Mode<PlayScene, typeof actions, Choice>} */
export const play = {
  attributes,
  words,
  passing: { pile: 0 },
  keepsGame: true,
  conflictIn,
  plan,
  scene: sceneOf,
  headline,
  picture,
  typable: (scene, passing) => (scene.reply ? [] : scene.movesIn[chosenPile(scene, passing)]),
  printed,
  actions,
  keys: ({ several }) => ({ u: ['undo'], ...(several && PILE_KEYS) }),
  timer(scene) {
    const { reply } = scene;
    return reply ? { ms: SOLVER_MS, reaction: () => makeMove(scene, reply) } : undefined;
  },
};
