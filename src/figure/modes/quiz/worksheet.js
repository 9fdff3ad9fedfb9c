// Set questions that are not yet marked make a worksheet, which needs and shows no outcome at all.
import { playersAfter } from '../../../game/explain.js';
import { message } from '../../../text/speaker.js';
import { textWidth } from '../../drawing/pen.js';
import { lookOf } from '../../drawing/picture.js';
import { lastAround } from '../grid.js';
import { isSealed } from './attributes.js';

/** @import { Message } from '../../../text/speaker.js' */
/** @import { Drawing, Size } from '../../drawing/picture.js' */
/** @import { Printout } from '../mode.js' */
/** @import { Settings } from './attributes.js' */

/** A grid to work in is worth its paper up to here. */
const LARGEST_WORKED = 119;
const [FONT, LINE_HEIGHT, HEADING_HEIGHT] = [14, 25, 90];
const ROWS_A_PAGE = 35;
const PAGE = { width: 720, height: ROWS_A_PAGE * LINE_HEIGHT + HEADING_HEIGHT };

/** In as many columns as let the text be largest. @param {Message[]} blanks @param {Size} room
 * @returns {Drawing} */
const inColumns =
  (blanks, room) =>
  ({ pen, palette, say }) => {
    const lines = blanks.map(say.text);
    const width = Math.max(...lines.map((line) => textWidth(line, FONT)));
    /** @param {number} columns */
    const rowsOf = (columns) => Math.ceil(lines.length / columns);
    const scales = [1, 2, 3, 4, 5, 6].map((columns) => {
      const height = rowsOf(columns) * LINE_HEIGHT + HEADING_HEIGHT;
      return Math.min(1, room.width / (columns * width), room.height / height);
    });
    const columns = scales.indexOf(Math.max(...scales)) + 1;
    const rows = rowsOf(columns);
    for (const [at, line] of lines.entries())
      pen.text(
        line,
        { x: Math.floor(at / rows) * width, y: ((at % rows) + 0.5) * LINE_HEIGHT },
        { size: FONT, color: palette.text, align: 'start' },
      );
    return { width: Math.max(room.width, columns * width), height: rows * LINE_HEIGHT };
  };

/** @param {Settings} settings @param {Size} [frame] @returns {Printout | undefined} */
export function worksheet(settings, frame) {
  const { positions, answers } = settings;
  if (!positions || (answers?.length && !isSealed(settings))) return;
  const caption = message('quiz.worksheet', playersAfter(0));
  const blanks = positions.map((n) => message('quiz.blank', { n }));
  const largest = Math.max(...positions);
  // A frame cannot run on to another page, and a grid would leave the questions too small in it.
  const room = frame ? { ...frame, width: Math.min(frame.width, PAGE.width) } : PAGE;
  if (frame || largest > LARGEST_WORKED || blanks.length > ROWS_A_PAGE)
    return { caption, legend: [], drawing: inColumns(blanks, room) };
  return {
    caption,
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
