// A game as a picture: its stones, and with hints the piles that win or their values in binary.

import { paintTable } from '../../drawing/columns.js';
import { DECIDED, lookOf } from '../../drawing/picture.js';
import { stripDrawing } from '../../drawing/strip.js';
import { storyOf } from '../line.js';
import { columnsOf, keysOf } from '../sum.js';
import { moveName } from './commentary.js';
import { chosenPile, previewOf } from './scene.js';
import { stonesDrawing } from './stones.js';

/** @import { Columns } from '../../drawing/columns.js' */
/** @import { Drawing, Picture } from '../../drawing/picture.js' */
/** @import { Move } from '../line.js' */
/** @import { Passing, PlayScene } from './scene.js' */

const [LEAST_ROW, MOST_ROW] = [14, 26];

/** The pile as it stands, among those that it leads to and came from. @param {PlayScene} scene */
const outcomes = ({ table, start, piles: [size], turns, movesIn: [moves] }) =>
  stripDrawing({
    last: start[0],
    choose(count) {
      // The piles that a winning move leaves come first.
      const ahead = moves.map((take) => size - take);
      ahead.sort((a, b) => Number(table.isWinning(a)) - Number(table.isWinning(b)));
      const behind = turns.map(({ left, take }) => left + take).reverse();
      return [size, ...ahead, ...behind].slice(0, count);
    },
    look: (pile) => lookOf(table.isWinning(pile)),
    selected: size,
  });

/** On screen its rows shrink to fit, and if they cannot it is left out.
 * @param {Columns} columns @param {boolean} onScreen @returns {Drawing} */
const tableOf = (columns, onScreen) => (easel) => {
  const fitting = onScreen ? easel.room.height / (columns.rows.length + 2) : MOST_ROW;
  if (fitting < LEAST_ROW) return { ...easel.room, height: 0 };
  return paintTable(easel, columns, { y: 0, rowHeight: Math.min(fitting, MOST_ROW) });
};

/** @param {PlayScene} scene @param {Move | null} preview @param {boolean} onScreen @returns {Picture} */
function hints(scene, preview, onScreen) {
  const { judge, settings } = scene;
  if (!settings.hints || settings.hide?.includes(judge ? 'columns' : 'strip'))
    return { legend: [] };
  if (!judge) return { strip: outcomes(scene), legend: DECIDED };
  const columns = columnsOf({ ...scene, judge }, preview);
  return { strip: tableOf(columns, onScreen), legend: keysOf(columns) };
}

/** @param {PlayScene} scene @param {Passing} passing @returns {Picture} */
export function picture(scene, passing) {
  const preview = previewOf(scene, passing);
  const chosen = scene.over ? -1 : (preview?.pile ?? chosenPile(scene, passing));
  return { drawing: stonesDrawing({ ...scene, preview, chosen }), ...hints(scene, preview, true) };
}

/** On its own, the picture tells the moves so far, and no hand is on a pile.
 * @param {PlayScene} scene @returns {Picture} */
export const printed = (scene) => ({
  ...hints(scene, null, false),
  drawing: stonesDrawing({ ...scene, preview: null, chosen: -1 }),
  story: storyOf(
    scene.several ? scene.start : scene.start[0],
    scene.turns.map((turn) => moveName(scene, turn)),
  ),
});
