// The piles beside their values in binary, or above them where there is less room.

import { isNim } from '../../../lib/rules.js';
import { message } from '../../../text/speaker.js';
import {
  levelsOf,
  paintBand,
  paintRules,
  paintTable,
  widthInOneBand,
} from '../../drawing/columns.js';
import { pileName, storyOf } from '../line.js';
import { EMPTY_HAND } from '../mode.js';
import { columnsOf } from '../sum.js';
import { layoutHeaps, paintHeaps } from './heaps.js';
import { reasonsFor } from './reasons.js';
import { chosenPile, hasWorking, markedMove, marksWins } from './scene.js';

/** @import { Columns } from '../../drawing/columns.js' */
/** @import { Key } from '../../drawing/legend.js' */
/** @import { Point } from '../../drawing/pen.js' */
/** @import { Drawing, Easel, Picture, Target } from '../../drawing/picture.js' */
/** @import { Board } from './heaps.js' */
/** @import { Passing, PilesScene } from './scene.js' */

/** @typedef {{ board: Board, columns?: Columns, linked: boolean }} Shown */

const [HEADING, SUM, TALLEST_ROW, TABLE_ROW, TABLE_GAP] = [24, 42, 84, 26, 6];
const [FONT, LEAST_FOR_STONES, TABLE_SHARE] = [19, 230, 0.4];

/** @param {number[]} numbers */
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** @param {Point[]} values @returns {Target[]} */
const linksFrom = (values) =>
  values.map((at, pile) => ({ ...at, reach: 22, action: ['workOut', pile] }));

/** @param {Easel} easel @param {Shown & { columns: Columns }} shown @param {number} width The table's. */
function sideBySide(easel, { board, columns, linked }, width) {
  const { pen, room, palette, say } = easel;
  const free = { width: room.width - width, height: room.height - HEADING - SUM };
  const layout = layoutHeaps(board, free);
  const spare = Math.max(0, free.height - total(layout.heights)) / board.piles.length;
  const rows = layout.heights.map((least) => Math.max(least, Math.min(least + spare, TALLEST_ROW)));
  const heights = [HEADING, ...rows, SUM];
  const frame = { x: free.width, y: 0, width, heights, font: FONT, linked };
  const levels = levelsOf(frame).slice(1);
  const x = paintBand(easel, columns, frame);
  paintRules(easel, { ...frame, x: 0, width: room.width });
  const foot = { x: 2, y: levels[rows.length] };
  pen.text(say('sum.meaning'), foot, { size: 13, color: palette.muted, align: 'start' });
  const links = linked ? linksFrom(rows.map((_, pile) => ({ x, y: levels[pile] }))) : [];
  const targets = [...paintHeaps(easel, board, layout, levels), ...links];
  return { width: room.width, height: total(heights), targets, levels };
}

/** @param {Easel} easel @param {Shown} shown */
function stacked(easel, { board, columns, linked }) {
  const { room } = easel;
  const layout = layoutHeaps(board, { ...room, height: room.height * (columns ? 0.4 : 1) });
  const levels = levelsOf({ y: 0, heights: layout.heights });
  const [targets, y] = [paintHeaps(easel, board, layout, levels), total(layout.heights)];
  if (!columns) return { width: room.width, height: y, targets, levels };
  const place = { y: y + TABLE_GAP, rowHeight: TABLE_ROW, linked };
  const { width, height, values } = paintTable(easel, columns, place);
  if (linked) targets.push(...linksFrom(values));
  return { width, height: place.y + height + 1, targets, levels };
}

/** @param {Shown} shown @returns {Drawing} */
const drawingOf = (shown) => (easel) => {
  const { columns, board } = shown;
  const { room, say } = easel;
  const least = columns ? widthInOneBand(columns, say, FONT) : room.width;
  const width = Math.max(least, room.width * TABLE_SHARE);
  const { levels, ...drawn } =
    columns && room.width - width >= LEAST_FOR_STONES
      ? sideBySide(easel, { ...shown, columns }, width)
      : stacked(easel, shown);
  return { ...drawn, focus: { x: 0, y: levels[board.chosen] ?? 0 } };
};

/** @param {PilesScene} scene @param {Passing} passing @param {boolean} onScreen @returns {Picture} */
function pictureOf(scene, passing, onScreen) {
  const { settings, piles, open } = scene;
  const marked = markedMove(scene, passing);
  const columns = settings.hide?.includes('columns') ? undefined : columnsOf(scene, marked);
  const chosen = onScreen && open.length ? chosenPile(scene, passing) : -1;
  const board = { ...scene, marked, chosen, inBinary: isNim(settings) && Boolean(columns) };
  const linked = onScreen && hasWorking(scene, Math.max(...piles));
  /** @type {[Key, unknown][]} */
  const keys = [
    ['odd', columns],
    ['taking', marksWins(settings)],
    ['changing', columns && marksWins(settings)],
    ['gone', true],
  ];
  return {
    drawing: drawingOf({ board, columns, linked }),
    legend: keys.flatMap(([key, isDrawn]) => (isDrawn ? [key] : [])),
  };
}

/** @param {PilesScene} scene @param {Passing} passing @returns {Picture} */
export const picture = (scene, passing) => pictureOf(scene, passing, true);

/** On its own, the picture has the panel's reasons under it. @param {PilesScene} scene */
export function printed(scene) {
  const { settings, start, turns } = scene;
  const isHidden = settings.hide?.some((part) => part === 'panel' || part === 'columns');
  const isExplained = marksWins(settings) && settings.controls !== 'none' && !isHidden;
  const takes = turns.map(({ take, pile }) =>
    message('play.fromPile', { take, pile: pileName(pile) }),
  );
  return {
    ...pictureOf(scene, { ...EMPTY_HAND, row: 0, entry: '' }, false),
    story: storyOf(start, takes),
    notes: isExplained ? reasonsFor(scene).flat() : [],
  };
}
