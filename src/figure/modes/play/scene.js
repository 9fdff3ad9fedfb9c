// A game as it stands, and the move that the mover's hand is on.
import { playersAfter } from '../../../game/explain.js';
import { attribute, choice, onOrOff } from '../../attributes/kinds.js';
import { LINE, refereeOf, replay } from '../line.js';
import { largestOpenPile, solverMove } from './game.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */
/** @import { Analysis } from '../../../lib/analysis.js' */
/** @import { PilesJudge } from '../../../lib/piles.js' */
/** @import { SettingsWith } from '../../attributes/common.js' */

export const attributes = {
  ...LINE,
  side: attribute(choice(['alice', 'bob', 'both']), { description: 'Whom the reader plays.' }),
  hints: attribute(onOrOff, { description: 'A game shows which moves win.' }),
};

/**
 * @typedef {SettingsWith<typeof attributes>} Settings
 * @typedef {ReturnType<typeof sceneOf>} PlayScene
 * @typedef {{ pile: number }} Choice The pile that the next move will take from.
 * @typedef {import('../mode.js').Passing<Choice>} Passing
 */

/** @param {Settings} settings */
export const startOf = ({ piles, n }) => piles ?? [n];

/** @param {Settings} settings @param {number} player */
export const isReader = ({ side }, player) => side !== (player ? 'alice' : 'bob');

/** @param {Settings} settings @param {{ table: Outcomes, analysis?: Analysis, judge?: PilesJudge }} data */
export function sceneOf(settings, { table, analysis, judge }) {
  const start = startOf(settings);
  const game = { table, analysis, judge, ...replay(refereeOf(table), start, settings.played) };
  const players = playersAfter(game.turns.length);
  const movesIn = game.piles.map((size) => table.legalMoves(size));
  const over = movesIn.every((moves) => !moves.length);
  const solversTurn = !over && !isReader(settings, players.mover.player);
  return {
    ...game,
    settings,
    start,
    players,
    over,
    /** The legal moves of each pile. */
    movesIn,
    several: start.length > 1,
    /** The move that the solver is about to make. */
    reply: solversTurn ? solverMove(game, game.piles) : null,
    canUndo: game.turns.some((_, turn) => isReader(settings, turn % 2)),
  };
}

/** The pile that the reader chose, unless it has no move left. @param {PlayScene} scene @param {Passing} passing */
export const chosenPile = ({ table, piles, movesIn }, { pile }) =>
  movesIn[pile]?.length ? pile : largestOpenPile({ table }, piles);

/** The move that the mover's hand is on. @param {PlayScene} scene @param {Passing} passing */
export function previewOf(scene, passing) {
  const move = { pile: chosenPile(scene, passing), take: Number(passing.digits || passing.hover) };
  return scene.reply ?? (scene.movesIn[move.pile].includes(move.take) ? move : null);
}

/** Whether a player is spoken to as "you". @param {Settings} settings @param {{ player: number }} who */
export const isYou = (settings, { player }) =>
  settings.side !== 'both' && isReader(settings, player);
