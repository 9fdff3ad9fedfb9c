// What is said of a game: its headline, the sentence under the stones, and any longer remarks.

import { playersAfter } from '../../../game/explain.js';
import { dependsOnPile, isNim } from '../../../lib/rules.js';
import { message } from '../../../text/speaker.js';
import { pileName } from '../line.js';
import { columnsOf, misereEnding } from '../sum.js';
import { lastSlip, winningMove } from './game.js';
import { isYou, previewOf } from './scene.js';

/** @import { Message } from '../../../text/speaker.js' */
/** @import { Move } from '../line.js' */
/** @import { Passing, PlayScene } from './scene.js' */

const COUNTED_AT_A_GLANCE = 10;

/** @param {PlayScene} scene @param {Move} move */
export const moveName = ({ several }, { pile, take }) =>
  several ? message('play.fromPile', { take, pile: pileName(pile) }) : take;

/** A sentence about a player, in its form for "you" if that is the reader.
 * @param {PlayScene} scene @param {{ player: number }} who @param {string} key @param {Message['facts']} [facts] */
const about = ({ settings }, who, key, facts) =>
  message(`play.${key}${isYou(settings, who) ? 'You' : ''}`, { mover: who, ...facts });

/** @param {PlayScene} scene */
export function headline({ over, players, piles, several, settings }) {
  const { mover } = players;
  const isAmongFriends = settings.side === 'both';
  if (over) {
    const won = isYou(settings, mover) === settings.misere;
    const ending = isAmongFriends ? 'won' : won ? 'youWon' : 'youLost';
    return message(`play.${ending}${settings.misere ? 'Stuck' : ''}`, players);
  }
  const role = message(isYou(settings, mover) ? 'play.you' : 'play.solver', { player: mover });
  const player = isAmongFriends ? mover : role;
  return message(several ? 'play.turnWithPiles' : 'play.turn', { player, n: piles[0] });
}

/** @param {PlayScene} scene */
function advice(scene) {
  const { piles, players, judge } = scene;
  const move = winningMove(scene, piles);
  const verdict = move
    ? about(scene, players.mover, 'canWin', { take: moveName(scene, move) })
    : about(scene, players.mover, 'cannotWin');
  if (!judge) return [verdict];
  const ending = misereEnding(scene);
  if (ending) return [verdict, ending];
  const { rows, sum } = columnsOf({ ...scene, judge });
  const values = rows.map(({ value }) => value);
  const loses = scene.settings.misere ? 'play.xorLosesMisere' : 'play.xorLoses';
  return [message(sum ? 'play.xorWins' : loses, { values, sum }), verdict];
}

/** @param {PlayScene} scene */
const latestMove = (scene) =>
  scene.turns.slice(-1).map((turn) =>
    about(scene, scene.players.other, 'played', {
      ...scene.players,
      take: moveName(scene, turn),
      left: turn.left,
    }),
  );

/** @param {PlayScene} scene */
function review(scene) {
  const { piles, turns, players, settings } = scene;
  const slip = lastSlip(scene, piles, turns);
  const loser = settings.misere ? players.other : players.mover;
  const loserMoved = turns.length > loser.player;
  if (!slip) return loserMoved ? [about(scene, loser, 'hopeless')] : [];
  const [take, better] = [turns[slip.at], slip.better].map((move) => moveName(scene, move));
  return [about(scene, playersAfter(slip.at).mover, 'slip', { piles: slip.piles, take, better })];
}

/** What may run long, and so stands below the buttons. @param {PlayScene} scene @returns {Message[]} */
export function remarks(scene) {
  if (scene.over) return review(scene);
  return scene.settings.hints && !scene.reply ? advice(scene) : [];
}

/** Under some rules the game can end with stones left. @param {PlayScene} scene */
function goal({ settings, table, start }) {
  if (settings.misere) return message('play.avoidLastMove');
  const canTakeOne = Math.max(...start) > 0 && table.legalMoves(1).length > 0;
  const empties = isNim(settings) || (canTakeOne && !dependsOnPile(settings));
  return message(empties ? 'play.takeLastStone' : 'play.makeLastMove');
}

/** Only a full figure shows its headline, so in any other this says all that the reader needs.
 * @param {PlayScene} scene @param {Passing} passing @returns {Message[]} */
export function commentary(scene, passing) {
  const { over, reply, players, piles, turns, several, settings } = scene;
  const isAlone = settings.controls !== 'full' && !settings.hide?.includes('verdict');
  if (over) return isAlone ? [headline(scene)] : latestMove(scene);
  if (reply) return [message('play.taking', { ...players, take: moveName(scene, reply) })];
  if (passing.digits) return [message('play.typing', { take: passing.digits })];
  const preview = previewOf(scene, passing);
  if (preview) {
    const [take, left] = [moveName(scene, preview), piles[preview.pile] - preview.take];
    return [message('play.preview', { ...players, take, left })];
  }
  if (turns.length)
    return [...latestMove(scene), ...(isAlone ? [about(scene, players.mover, 'next')] : [])];
  if (several) return [goal(scene), message('play.chooseWithPiles')];
  const count =
    isAlone && piles[0] > COUNTED_AT_A_GLANCE ? [message('play.count', { n: piles[0] })] : [];
  return [...count, goal(scene), about(scene, players.mover, 'starts')];
}
