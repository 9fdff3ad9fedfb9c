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
import { columnsOf, keysOf } from '../sum.js';
import { layoutHeaps, paintHeaps } from './heaps.js';
import { reasonsFor } from './reasons.js';
import { chosenPile, markedMove, marksWins } from './scene.js';

/** @import { Columns } from '../../drawing/columns.js' */
/** @import { Drawing, Easel, Picture } from '../../drawing/picture.js' */
/** @import { Board } from './heaps.js' */
/** @import { Passing, PilesScene } from './scene.js' */

/** @typedef {{ board: Board, columns?: Columns }} Shown */

const [HEADING, SUM, TABLE_ROW, TABLE_GAP] = [24, 42, 26, 6];
const [FONT, LEAST_FOR_STONES, SPARE_IN_COLUMN] = [19, 230, 10];

/** @param {number[]} numbers */
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** @param {Easel} easel @param {Shown & { columns: Columns }} shown @param {number} width The table's. */
function sideBySide(easel, { board, columns }, width) {
  const { pen, room, palette, say } = easel;
  const free = { width: room.width - width, height: room.height - HEADING - SUM };
  const layout = layoutHeaps(board, free);
  const heights = [HEADING, ...layout.heights, SUM];
  const frame = { x: free.width, y: 0, width, heights, font: FONT };
  const levels = levelsOf(frame).slice(1);
  paintBand(easel, columns, frame);
  paintRules(easel, { ...frame, x: 0, width: room.width });
  const foot = { x: 2, y: levels[board.piles.length] };
  pen.text(say('sum.meaning'), foot, { size: 13, color: palette.muted, align: 'start' });
  const targets = paintHeaps(easel, board, layout, levels);
  return { width: room.width, height: total(heights), targets, levels };
}

/** @param {Easel} easel @param {Shown} shown */
function stacked(easel, { board, columns }) {
  const { room } = easel;
  const layout = layoutHeaps(board, { ...room, height: room.height * (columns ? 0.4 : 1) });
  const levels = levelsOf({ y: 0, heights: layout.heights });
  const [targets, y] = [paintHeaps(easel, board, layout, levels), total(layout.heights)];
  if (!columns) return { width: room.width, height: y, targets, levels };
  const place = { y: y + TABLE_GAP, rowHeight: TABLE_ROW };
  const { width, height } = paintTable(easel, columns, place);
  return { width, height: place.y + height + 1, targets, levels };
}

/** @param {Shown} shown @returns {Drawing} */
const drawingOf = (shown) => (easel) => {
  const { columns, board } = shown;
  const { room, say } = easel;
  const width = columns ? widthInOneBand(columns, say, FONT) + columns.count * SPARE_IN_COLUMN : 0;
  const { levels, ...drawn } =
    columns && room.width - width >= LEAST_FOR_STONES
      ? sideBySide(easel, { ...shown, columns }, width)
      : stacked(easel, shown);
  return { ...drawn, focus: { x: 0, y: levels[board.chosen] ?? 0 } };
};

/** @param {PilesScene} scene @param {Passing} passing @param {boolean} onScreen @returns {Picture} */
function pictureOf(scene, passing, onScreen) {
  const { settings, open } = scene;
  const marked = markedMove(scene, passing);
  const columns = settings.hide?.includes('columns') ? undefined : columnsOf(scene, marked);
  const chosen = onScreen && open.length ? chosenPile(scene, passing) : -1;
  const board = { ...scene, marked, chosen, inBinary: isNim(settings) && Boolean(columns) };
  const legend = columns ? keysOf(columns) : [];
  // The stones of a move that is being typed need not win.
  if (marked && !passing.digits) legend.unshift('taking');
  return { drawing: drawingOf({ board, columns }), legend };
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
    notes: isExplained ? Object.values(reasonsFor(scene)).flat(2) : [],
  };
}
