// A game as a picture: its stones, and its moves on a number line or its values in binary.
import { paintTable } from '../../drawing/columns.js';
import { DECIDED, lookOf } from '../../drawing/picture.js';
import { stripDrawing } from '../../drawing/strip.js';
import { storyOf } from '../line.js';
import { columnsOf } from '../sum.js';
import { withChips } from './players.js';
import { chosenPile, previewOf } from './scene.js';
import { stonesDrawing } from './stones.js';

/** @import { Columns } from '../../drawing/columns.js' */
/** @import { Drawing, Picture } from '../../drawing/picture.js' */
/** @import { Move } from '../line.js' */
/** @import { Passing, PlayScene } from './scene.js' */

// In less height than this its numbers could not be read, and it is left out.
const LEAST_TRACK = 46;
const [LEAST_ROW, MOST_ROW] = [14, 26];

/** The game on a number line. Outcomes would give it away, so they show only with hints.
 * @param {PlayScene} scene @param {Move | null} preview @returns {Drawing} */
function track({ settings, table, start, piles: [size], turns, movesIn: [moves] }, preview) {
  const arcs = turns.map(({ left, take }, turn) => ({
    from: left + take,
    to: left,
    player: turn % 2,
    dashed: false,
  }));
  const stops = arcs.map(({ from }) => from).reverse();
  if (preview)
    arcs.push({ from: size, to: size - preview.take, player: turns.length % 2, dashed: true });
  const line = stripDrawing({
    last: start[0],
    choose(count) {
      const ahead = moves.slice(0, count).map((take) => size - take);
      const first = [size, ...stops.slice(0, 2), ...ahead, ...stops];
      const chosen = [...new Set(first)].slice(0, count);
      return preview && !chosen.includes(size - preview.take)
        ? [...chosen.slice(0, -1), size - preview.take]
        : chosen;
    },
    look: (position) => lookOf(settings.hints ? table.isWinning(position) : null),
    selected: size,
    arcs,
  });
  return (easel) => (easel.room.height < LEAST_TRACK ? easel.room : line(easel));
}

/** The piles' values in binary, as hints show them. @param {PlayScene} scene @param {Move | null} [move] */
export function hintedColumns(scene, move) {
  const { judge, settings } = scene;
  const isShown = judge && settings.hints && !settings.hide?.includes('columns');
  return isShown ? columnsOf({ ...scene, judge }, move) : undefined;
}

/** On screen its rows shrink to fit, and if they cannot it is left out.
 * @param {Columns} columns @param {boolean} onScreen @returns {Drawing} */
const tableOf = (columns, onScreen) => (easel) => {
  const fitting = onScreen ? easel.room.height / (columns.rows.length + 2) : MOST_ROW;
  if (fitting < LEAST_ROW) return { ...easel.room, height: 0 };
  return paintTable(easel, columns, { y: 0, rowHeight: Math.min(fitting, MOST_ROW) });
};

/** @param {PlayScene} scene @param {Move | null} preview @param {boolean} onScreen @returns {Picture} */
function surroundings(scene, preview, onScreen) {
  const columns = hintedColumns(scene, preview);
  if (columns) return { strip: tableOf(columns, onScreen), legend: ['odd', 'changing'] };
  if (scene.several) return { legend: [] };
  return {
    strip: track(scene, preview),
    legend: [...(scene.settings.hints ? DECIDED : []), 'first', 'second'],
  };
}

/** @param {PlayScene} scene @param {Passing} passing @returns {Picture} */
export function picture(scene, passing) {
  const preview = previewOf(scene, passing);
  return {
    drawing: stonesDrawing({
      ...scene,
      preview,
      chosen: scene.over ? -1 : (preview?.pile ?? chosenPile(scene, passing)),
    }),
    ...surroundings(scene, preview, true),
  };
}

/** On its own, the picture draws the chips that the screen has above it, and no hand is on a pile.
 * @param {PlayScene} scene @returns {Picture} */
export function printed(scene) {
  const stones = stonesDrawing({ ...scene, preview: null, chosen: -1 });
  const hasChips = !scene.settings.hide?.some((part) => part === 'players' || part === 'panel');
  const story = storyOf(
    scene.several ? scene.start : scene.start[0],
    scene.turns.map(({ take }) => take),
  );
  return {
    ...surroundings(scene, null, false),
    story,
    drawing: hasChips ? withChips(scene, stones) : stones,
  };
}
