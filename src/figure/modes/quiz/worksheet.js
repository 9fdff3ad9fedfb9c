// Set questions with no answer yet make a worksheet, which shows no outcome at all.
import { message } from '../../../text/speaker.js';
import { textWidth } from '../../drawing/pen.js';
import { lookOf } from '../../drawing/picture.js';
import { lastAround } from '../grid.js';

/** @import { Message } from '../../../text/speaker.js' */
/** @import { Drawing, Picture } from '../../drawing/picture.js' */
/** @import { Settings } from './attributes.js' */

/** A grid to work in is worth its paper up to here. */
const LARGEST_WORKED = 119;
const [ROWS_A_PAGE, MOST_COLUMNS] = [35, 3];
const [FONT, LINE_HEIGHT] = [14, 25];

/** @param {Message[]} blanks @returns {Drawing} */
const inColumns =
  (blanks) =>
  ({ pen, room, palette, say }) => {
    const lines = blanks.map(say.text);
    const columns = Math.min(Math.ceil(lines.length / ROWS_A_PAGE), MOST_COLUMNS);
    const rows = Math.ceil(lines.length / columns);
    const width = Math.max(...lines.map((line) => textWidth(line, FONT)));
    for (const [at, line] of lines.entries())
      pen.text(
        line,
        { x: Math.floor(at / rows) * width, y: ((at % rows) + 0.5) * LINE_HEIGHT },
        { size: FONT, color: palette.text, align: 'start' },
      );
    return { width: Math.max(room.width, columns * width), height: rows * LINE_HEIGHT };
  };

/** @param {Settings} settings */
export const isWorksheet = ({ positions, answers }) => Boolean(positions && !answers?.length);

/** @param {{ settings: Settings }} scene @returns {Picture | undefined} */
export function worksheet({ settings }) {
  const { positions } = settings;
  if (!positions || !isWorksheet(settings)) return;
  const blanks = positions.map((n) => message('quiz.blank', { n }));
  const largest = Math.max(...positions);
  if (largest > LARGEST_WORKED || blanks.length > ROWS_A_PAGE)
    return { legend: [], drawing: inColumns(blanks) };
  return {
    notes: blanks,
    legend: ['asked'],
    grid: {
      last: lastAround({ ...settings, limit: null, extent: null }, largest),
      selected: -1,
      look: () => lookOf(null),
      marksIn: (first, end) =>
        positions.filter((at) => at >= first && at <= end).map((at) => [at, { label: '?' }]),
    },
  };
}
