// What is said under the stones.

import { playersAfter } from '../../../game/explain.js';
import { message } from '../../../text/speaker.js';
import { pileName } from '../line.js';
import { columnsOf, misereEnding } from '../sum.js';
import { lastSlip, winningMove } from './game.js';
import { previewOf } from './scene.js';

/** @import { Message } from '../../../text/speaker.js' */
/** @import { Move } from '../line.js' */
/** @import { Passing, PlayScene } from './scene.js' */

/** @param {PlayScene} scene @param {Move} move */
export const moveName = ({ several }, { pile, take }) =>
  several ? message('play.fromPile', { take, pile: pileName(pile) }) : take;

/** @param {PlayScene} scene */
function advice(scene) {
  const { piles, players, judge } = scene;
  const move = winningMove(scene, piles);
  const verdict = move
    ? message('play.canWin', { ...players, take: moveName(scene, move) })
    : message('play.cannotWin', players);
  if (!judge) return [verdict];
  const ending = misereEnding(scene);
  if (ending) return [verdict, ending];
  const { rows, sum } = columnsOf({ ...scene, judge });
  const values = rows.map(({ value }) => value).join(' ⊕ ');
  const loses = scene.settings.misere ? 'play.xorLosesMisere' : 'play.xorLoses';
  return [message(sum ? 'play.xorWins' : loses, { values, sum }), verdict];
}

/** @param {PlayScene} scene */
const latestMove = (scene) =>
  scene.turns
    .slice(-1)
    .map((turn) =>
      message('play.played', { ...scene.players, take: moveName(scene, turn), left: turn.left }),
    );

/** @param {PlayScene} scene */
function review(scene) {
  const { piles, turns, players, settings } = scene;
  const slip = lastSlip(scene, piles, turns);
  const loser = settings.misere ? players.other : players.mover;
  const loserMoved = turns.length > loser.player;
  if (!slip) return loserMoved ? [message('play.hopeless', { mover: loser })] : latestMove(scene);
  const [take, better] = [turns[slip.at], slip.better].map((move) => moveName(scene, move));
  return [message('play.slip', { ...playersAfter(slip.at), piles: slip.piles, take, better })];
}

/** @param {PlayScene} scene @param {Passing} passing @returns {Message[]} */
export function commentary(scene, passing) {
  const { over, reply, players, piles, several, settings } = scene;
  if (over) return review(scene);
  if (reply) return [message('play.taking', { ...players, take: moveName(scene, reply) })];
  if (passing.digits) return [message('play.typing', { take: passing.digits })];
  const preview = previewOf(scene, passing);
  if (preview)
    return [
      message('play.preview', {
        ...players,
        take: moveName(scene, preview),
        left: piles[preview.pile] - preview.take,
      }),
    ];
  const latest = latestMove(scene);
  if (settings.hints) return [...(several ? [] : latest), ...advice(scene)];
  if (latest.length) return latest;
  return [message(several ? 'play.chooseWithPiles' : 'play.choose')];
}
