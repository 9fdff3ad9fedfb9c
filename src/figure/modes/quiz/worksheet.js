// Set questions with no answer yet make a worksheet, which shows no outcome at all.
import { message } from '../../../text/speaker.js';
import { lookOf } from '../../drawing/picture.js';
import { lastAround } from '../grid.js';

/** @import { Picture } from '../../drawing/picture.js' */
/** @import { Settings } from './attributes.js' */

/** A grid to work in is worth its paper up to here. */
const LARGEST_WORKED = 119;

/** @param {Settings} settings */
export const isWorksheet = ({ positions, answers }) => Boolean(positions && !answers?.length);

/** @param {{ settings: Settings }} scene @returns {Picture | undefined} */
export function worksheet({ settings }) {
  const { positions } = settings;
  if (!positions || !isWorksheet(settings)) return;
  const questions = { legend: [], notes: positions.map((n) => message('quiz.blank', { n })) };
  const largest = Math.max(...positions);
  if (largest > LARGEST_WORKED)
    return { ...questions, drawing: ({ room }) => ({ width: room.width, height: 0 }) };
  return {
    ...questions,
    legend: ['asked'],
    grid: {
      last: lastAround({ ...settings, limit: null, extent: null }, largest),
      selected: -1,
      arrows: [],
      look: () => lookOf(null),
      marksIn: (first, end) =>
        positions.filter((at) => at >= first && at <= end).map((at) => [at, { label: '?' }]),
    },
  };
}
