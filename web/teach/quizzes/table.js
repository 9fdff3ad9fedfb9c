// The marks in words, for the page and for the spreadsheet.
import { scoreOf } from './marks.js';

/** @import { Speaker } from '../../../src/text/speaker.js' */
/** @import { QuizWork } from '../work.js' */
/** @import { Mark } from './marks.js' */

/** @param {Mark} mark @param {Speaker} say */
export const inWords = ({ name, notes, file, row }, say) => ({
  name: name || say('marks.noName'),
  note: notes.map(say.text).join(' '),
  source: say(file ? 'marks.fromFile' : 'marks.fromPaste', { file, row }),
});

/** The score and the total have a column each, because Excel takes 2/3 for a date.
 * @param {Mark[]} marks @param {QuizWork} quiz @param {Speaker} say */
export function spreadsheetOf(marks, { positions }, say) {
  const headings = [
    ...['name', 'score', 'outOf', 'note'].map((key) => say(`marks.${key}`)),
    ...positions.map((pile) => say('marks.pile', { pile })),
    ...['source', 'link'].map((key) => say(`marks.${key}`)),
  ];
  const rows = marks.map((mark) => {
    const { results, link } = mark;
    const { name, note, source } = inWords(mark, say);
    const points = positions.map((_, at) => (results && at < results.length ? +results[at] : null));
    return [
      name,
      results && scoreOf(results),
      positions.length,
      note,
      ...points,
      source,
      link?.href,
    ];
  });
  return [headings, ...rows];
}
